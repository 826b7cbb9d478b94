import type { AnyDefinition } from '../core/definition.js';
import type { Options } from '../core/options.js';
import type { GameResult } from '../core/result.js';
import type { AnyRules } from '../core/rules.js';
import type { SavedView } from '../core/saved-game.js';
import type { Phrase } from '../i18n/messages.js';
import type { Picture } from '../pictures/model/picture.js';
import type { PackPart, PartContent, PartRequest, ScreenPart } from '../print/pack-part.js';
import type { Stores } from '../storage/stores.js';

/** An attribute that a link may carry and that the embed page offers. */
export interface Field {
  /** A few values for radio buttons. */
  choices?: readonly string[];
  /** Too many values for radio buttons. */
  menu?: readonly string[];
  /** The gallery or the form for questions, where no list of values will do. */
  control?: 'picture' | 'questions';
  /** It has no effect in the game's other modes. */
  onlyInMode?: string;
  /** It is not offered beside this other field, which decides it or rules it out. */
  notWith?: string;
  /** It has no effect without one of these other fields. */
  onlyWith?: readonly string[];
  /** What the game takes without the attribute. */
  default?: string;
}

export interface Chapter {
  /** Its place in the journey, among the chapters of all games. New chapters go only at the end. */
  number: number;
  title: string;
  text: string;
  /** Each level's options, as `state.options` has them. */
  levels: Options[];
  /** It does not wait for the chapter before, but opens after this level, or with 0 from the start. */
  opensAfter?: number;
}

/**
 * Draws a game in a square of `side` pixels. For a puzzle that the player has done, the `view` has
 * `isFinished`, `isMastered` after three stars, and in the journey its chapter's `color`.
 */
export type DrawThumbnail = (
  context: CanvasRenderingContext2D,
  side: number,
  state: never,
  view: SavedView,
) => void;

export interface PrintRequest extends PartRequest {
  /** Opens the gallery, for a part that lets the player change its picture. */
  pickPicture: (onPick: (pick: { id: string; picture: Picture }) => void) => void;
}

/** What a game can do. The app, the build and the docs read this without loading the game. */
export interface GameMeta {
  /** The folder's name, the route, and the game's name in saves and results. */
  id: string;
  tag: string;
  /** What the app says of the game. A language pack has these in the game's own section. */
  messages: { name: string; blurb: string } & Record<string, Phrase>;
  accent: readonly [light: string, dark: string];
  /** A Lit `svg` template that fills a square of 60 units. */
  art: unknown;
  fields: Record<string, Field>;
  /** What the app opens for someone who has never played this game, and after a daily or a level. */
  first?: Options;
  /** A new puzzle like the present one, given the `kept` games. By default only the seed changes. */
  another?(options: Options, kept: Options[]): Options;
  /** Whether the game is hard to play without its buttons. `messages.withoutButtons` says why. */
  needsButtons?(options: Options): boolean;

  /** Whether a result is shown as its time or its score. `messages.scoreInWords` words a score. */
  measure(options: Options): 'time' | 'score';
  /** Its tag takes a `rival`. */
  canRace?: boolean;
  /** Whether an ended run is worth a challenge. By default each is. */
  isWorthRacing?(run: { options: Options; score: number; assisted: boolean }): boolean;
  /** If `messages.afterDaily` exists, it labels a button after the daily that leads to a new puzzle. */
  daily: {
    /** Everyone gets the same puzzle on a date, and a day that has come keeps its puzzle. */
    optionsOn(date: string): Options;
    /**
     * The second release's puzzle, which differs from `FIRST_ENDLESS_DATE` on. A day played with
     * it still counts.
     */
    formerOptionsOn?(date: string): Options;
    /** Whether a game with these options is that daily puzzle. By default they must be the same. */
    accepts?(options: Options, daily: Options): boolean;
    /**
     * The first release stored a result's variant but not its options. Without this, those count
     * for no day.
     */
    variantOf?(daily: Options): string | undefined;
    /** The key in `messages` of a word that marks an unusual day's puzzle. */
    noteOn?(date: string): string | undefined;
    /** The puzzle is not shown until it is finished. */
    isMystery?: boolean;
  };
  journey?: { chapters: Chapter[]; starsOf(result: GameResult): number };

  /** Defines the tag, and gives its class. */
  loadTag(): Promise<{ defaultMessages: Readonly<Record<string, string>> }>;
  loadRules(): Promise<AnyRules>;
  loadDefinition(stores: Stores): Promise<AnyDefinition>;
  loadThumbnail(): Promise<DrawThumbnail>;
  /** For a game that can be printed. `messages.addToPack` labels its button. */
  createPrintPart?(request: PrintRequest): Promise<PackPart>;
  /** For a game that can be in a pack, but only on screen. It needs `messages.addToPack` too. */
  createScreenPart?(request: PartRequest): Promise<PackPart<ScreenPart>>;
  /** The complete options of a part's puzzles. Each version but 0 has others that are as hard. */
  puzzlesOf?(part: PartContent, version: number): Promise<Options[]>;
  /** For a game that can take a picture's shape: the values to `open` for that. */
  withOutline?(options: Options, picture: Picture): Promise<Record<string, unknown>>;
}
