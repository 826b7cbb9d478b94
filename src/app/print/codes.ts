import { placed } from '../../core/svg.js';
import { optionsOf } from '../../games/maze/rules/options.js';
import type { MazePlan } from '../../games/maze/rules/plan.js';
import type { LabelKind } from '../../pictures/model/label-kinds.js';
import { ownIdOf } from '../../pictures/model/own-id.js';
import type { Picture } from '../../pictures/model/picture.js';
import type { Code } from '../../print/sheet.js';
import { urlOf } from '../links.js';
import { pictureField } from '../pictures/link-field.js';
import { qrCode } from '../share/qr.js';

/** A phone reads modules of this size from an ordinary printer. */
const MODULE_MM = 0.45;

function codeOf(url: string): Code | undefined {
  const code = qrCode(url);
  return code && { side: code.modules * MODULE_MM, node: placed(0, 0, MODULE_MM, [code.node]) };
}

/** The QR codes of a pack. An own picture must be packed first, so its code comes a moment later. */
export class Codes {
  /** Some puzzle is too large for a code. */
  hasOverflow = false;
  readonly #onReady: () => void;
  readonly #ofPictures = new Map<string, Code | 'none' | 'coming'>();

  constructor(onReady: () => void) {
    this.#onReady = onReady;
  }

  readonly ofMaze = (plan: MazePlan): Code | undefined => codeOf(urlOf('maze', optionsOf(plan)));

  readonly ofPicture = (picture: Picture, labels: LabelKind): Code | undefined => {
    const key = `${ownIdOf(picture)} ${labels}`;
    if (!this.#ofPictures.has(key)) {
      this.#ofPictures.set(key, 'coming');
      void pictureField(picture).then((packed) => {
        const url = urlOf('color', { picture: packed, ...(labels !== 'numbers' && { labels }) });
        this.#ofPictures.set(key, codeOf(url) ?? 'none');
        this.#onReady();
      });
    }
    const code = this.#ofPictures.get(key);
    this.hasOverflow ||= code === 'none';
    return typeof code === 'object' ? code : undefined;
  };
}
