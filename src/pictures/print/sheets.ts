import type { Options } from '../../core/options.js';
import type { Translate } from '../../i18n/messages.js';
import type { PrintPart } from '../../print/pack-part.js';
import type { Code } from '../../print/sheet.js';
import type { PictureMessages } from '../messages.js';
import type { Picture } from '../model/picture.js';

/** A picture to print, and what has been chosen for it. */
export interface Subject {
  readonly picture: Picture;
  readonly text: Translate<PictureMessages>;
  /** Those of the puzzle on screen. */
  options: Options;
  /** The choices that matter only on paper. */
  printing: Options;
  /** No answer shows the picture, and the preview hides its outlines. */
  readonly isMystery: boolean;
  /** Someone may be answering its questions, so the preview hides their answers. */
  readonly isInPlay: boolean;
  /** The code that opens these options on screen, once it is ready. A `coarse` picture takes this one's place. */
  codeFor?(options: Options, coarse?: Picture): Code | undefined;
}

/** One way to print a picture: with labels, or with questions. */
export type Sheets = Pick<PrintPart, 'fields' | 'fitOn' | 'pages' | 'problem'>;
