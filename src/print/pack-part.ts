import type { MaybePromise } from '../core/maybe-promise.js';
import type { Options } from '../core/options.js';
import type { Stores } from '../storage/stores.js';
import type { DialogContext } from '../ui/dialogs.js';
import type { Code, Page, Paper, UprightPaper } from './sheet.js';

/** All that a pack keeps of a part. It comes back from storage, so each game checks its values. */
export interface PartContent {
  /** Those of its first puzzle. */
  options: Options;
  /** What else decides which puzzles it gives, such as their `count`. */
  series?: Options;
  /** The choices that matter only on paper. */
  printing?: Options;
}

/** The seed of one of a puzzle's versions. Version 0 is the puzzle itself. */
export const versionSeed = (seed: string, version: number): string =>
  version === 0 ? seed : `${seed}-v${version}`;

/** What a game needs in order to make a part. With empty `options` it makes its usual one. */
export interface PartRequest extends PartContent {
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

/** A part that can be played, but not printed. */
export interface ScreenPart {
  readonly title: string;
  /** What would make this part again. Throws a `GameError` if its choices make no sense. */
  readonly content: PartContent;
  /** Why what is in its fields cannot be used yet. */
  readonly problem?: string | undefined;
  fields(onChange: () => void): unknown;
}

/** The choices that carry over from one printing to the next. */
export interface PrintLayout {
  paper: UprightPaper;
  /** Without a choice, there are answers if any part `hasAnswersAtFirst`. */
  hasAnswers?: boolean;
  perPage?: string;
  title?: string;
  isBook?: boolean;
}

export interface PrintSetup {
  title: string;
  paper: Paper;
  /** The number of the part's first puzzle in the pack. */
  firstNumber: number;
  /** Other parts are printed with it, so even a lone picture needs its number. */
  isPack: boolean;
}

/** One picture or one set of mazes in a pack. */
export interface PrintPart extends Omit<ScreenPart, 'fields'> {
  readonly puzzleCount: number;
  readonly hasAnswersAtFirst: boolean;
  /** `onChange` is for after a field has changed the part or the layout. */
  fields(paper: Paper, onChange: () => void): unknown;
  rareFields?(onChange: () => void): unknown;
  /** How well it fits a paper, in any measure that grows with its cells. */
  fitOn(paper: Paper): number;
  /** Throws a `GameError` if its choices make no sense. */
  pages(setup: PrintSetup): { puzzles: Page[]; answers: Page[] };
  /** Called when its answers go to the printer. */
  onAnswersPrinted?(): void;
}

export interface PackPart<Form = PrintPart> {
  /** A later part with the same key takes this one's place. */
  key: string;
  part: Form;
}
