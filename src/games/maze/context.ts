import type { ViewContext } from '../../element/game-view.js';
import type { Translate } from '../../i18n/messages.js';
import type { PictureLibrary } from '../../pictures/library.js';
import type { MazeMessages } from './messages.js';
import type { MazePuzzle } from './rules/options.js';
import type { Walk } from './rules/rules.js';

export interface MazeContext extends ViewContext<MazePuzzle, Walk, number, MazeMessages> {
  /** For choosing a picture to paint, and for naming it. */
  readonly pictures: {
    stores(): PictureLibrary['stores'];
    /** A language pack has the texts about pictures in a section of their own. */
    translator<Texts>(english: Texts): Translate<Texts>;
  };
}
