import { andThen, type MaybePromise } from '../../../core/maybe-promise.js';
import type { Options } from '../../../core/options.js';
import { placed } from '../../../core/svg.js';
import { linkTo } from '../../../player/links.js';
import type { Code } from '../../../print/sheet.js';
import { qrCode } from '../../dialogs/share/qr.js';
import { urlOf } from '../../dialogs/share/url.js';

/** A phone reads modules of this size from an ordinary printer. */
const MODULE_MM = 0.45;

function codeOf(link: string): Code | undefined {
  const code = qrCode(urlOf(link));
  return code && { side: code.modules * MODULE_MM, node: placed(0, 0, MODULE_MM, [code.node]) };
}

/** The QR codes of a pack. A picture must be packed first, so its code comes a moment later. */
export class Codes {
  /** Some puzzle is too large for a code. */
  hasOverflow = false;
  readonly #onReady: () => void;
  readonly #known = new Map<string, Code | 'too-large' | 'coming'>();

  constructor(onReady: () => void) {
    this.#onReady = onReady;
  }

  get(game: string, key: string, fields: () => MaybePromise<Options>): Code | undefined {
    if (!this.#known.has(key)) {
      this.#known.set(key, 'coming');
      const making = andThen(fields(), (each) => {
        this.#known.set(key, codeOf(linkTo(game, each)) ?? 'too-large');
      });
      if (making instanceof Promise) void making.then(this.#onReady);
    }
    const code = this.#known.get(key);
    this.hasOverflow ||= code === 'too-large';
    return typeof code === 'object' ? code : undefined;
  }
}
