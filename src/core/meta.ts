import type { Options } from './options.js';

/** An attribute that a link may carry and that the embed page offers. */
export interface Field {
  /** A few values for radio buttons. A field with neither these nor a `menu` takes any text. */
  choices?: readonly string[];
  /** Too many values for radio buttons. */
  menu?: readonly string[];
  /** It changes how a puzzle is shown, and is no part of `state.options`. */
  isSetting?: boolean;
  /** It has no effect in the game's other modes. */
  onlyInMode?: string;
  /** What the game takes without the attribute. */
  default?: string;
}

/**
 * What the app, the build and the docs know of a game without loading it. Each folder in
 * `src/games/` exports one from its `meta.ts`.
 */
export interface GameMeta {
  /** The folder's name, the route, and the game's name in saves and results. */
  id: string;
  tag: string;
  name: string;
  blurb: string;
  /** Its place among the games, from 1. */
  order: number;
  accent: readonly [light: string, dark: string];
  /** A Lit `svg` template that fills a square of 60 units. */
  art: unknown;
  fields: Record<string, Field>;
  /** What the app opens for someone who has never played this game. */
  first?: Options;
  /** Everyone must get the same puzzle on a date, whichever release they have. */
  daily: (date: string) => Options;
  /** A new puzzle like the present one, given the `kept` games. By default only the seed changes. */
  another?(options: Options, kept: Options[]): Options;
}

const DAY_MS = 86_400_000;

/** Counts the days to a date such as `2031-04-09`, for choosing daily puzzles. */
export const dayNumber = (date: string): number => Math.abs(Date.parse(date) / DAY_MS);

/** Up to this date, the daily puzzles are those that the first release gives. */
export const LAST_FIRST_RELEASE_DATE = '2026-12-31';
