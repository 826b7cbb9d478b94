import type { MaybePromise } from '../core/maybe-promise.js';
import type { Options } from '../core/options.js';
import type { Stores } from '../storage/stores.js';
import type { DialogContext } from '../ui/dialogs.js';
import type { PrintLayout, PrintPart } from './print-form.js';
import type { Code } from './sheet.js';

/** What a game needs in order to add a puzzle to a pack. */
export interface PartRequest {
  /** Empty for the game's usual puzzle. */
  options: Options;
  /** Neither its name nor its answer may be shown. */
  isMystery: boolean;
  /** It is being played, so its solution would be help that nothing records. */
  isInPlay: boolean;
  layout: PrintLayout;
  stores: Stores;
  contextFor: <Texts extends Record<string, string>>(messages: Texts) => DialogContext<Texts>;
  /** The QR code of a link with these fields, if codes are wanted. `key` stands for the fields. */
  codeOf: (key: string, fields: () => MaybePromise<Options>) => Code | undefined;
}

export interface PackPart {
  /** A later part with the same key takes this one's place. */
  key: string;
  /** For a puzzle that can change after it was added: this changes when it does. */
  version?: string;
  part: PrintPart;
}
