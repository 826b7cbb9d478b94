import type { CSSResult } from 'lit';
import { fits, without, type Options } from '../core/options.js';
import type { Rules } from '../core/rules.js';
import type { GameState, SavedGame } from '../element/public-types.js';
import { colorAccent } from '../games/color/accent.js';
import { picturesAfter } from '../games/color/daily.js';
import { meta as color } from '../games/color/meta.js';
import { MODES as COLOR_MODES } from '../games/color/rules/choices.js';
import { diskAccent } from '../games/disks/accent.js';
import { meta as disks } from '../games/disks/meta.js';
import { MODES as DISK_MODES, TIME_LIMITS } from '../games/disks/rules/choices.js';
import { mazeAccent } from '../games/maze/accent.js';
import { meta as maze } from '../games/maze/meta.js';
import { ALGORITHMS, CLASSIC_SIDES, SHAPES } from '../games/maze/rules/choices.js';

/** The app keeps all its games and scores under this `storage-key`. */
export const STORAGE_KEY = 'app';

/** As much of a game's tag as the app uses. */
export interface GameTag extends HTMLElement {
  readonly state: GameState;
  whenReady(): Promise<void>;
  pause(): void;
  save(): SavedGame;
  load(saved: unknown): Promise<void>;
}

export interface GameEntry {
  /** Its route, and its name in saves and results. */
  id: string;
  tag: string;
  name: string;
  blurb: string;
  art: unknown;
  accent: CSSResult;
  /** The attributes that a link may carry, with the values that the embed page offers. */
  attributes: Record<string, readonly string[]>;
  daily: (date: string) => Options;
  /** The options for a new puzzle of the same kind, given those of the games that are `kept`. */
  another(options: Options, kept: Options[]): Options;
  define(): Promise<unknown>;
  /** For checking backups. */
  rules(): Promise<Rules<unknown, unknown, unknown>>;
}

const withoutSeed = (options: Options) => without(options, 'seed');

/** The next gallery picture with no progress in this mode, for as long as there is one. */
function anotherPicture(options: Options, kept: Options[]): Options {
  const others = picturesAfter(options.picture).map((picture) => ({ ...options, picture }));
  return others.find((other) => !kept.some((each) => fits(each, other))) ?? others[0]!;
}

export const GAMES: GameEntry[] = [
  {
    id: 'maze',
    tag: 'maze-game',
    name: 'Maze',
    blurb: 'Find your way through squares, hexagons, triangles or rings.',
    art: maze.art,
    accent: mazeAccent,
    attributes: {
      shape: SHAPES,
      size: [...CLASSIC_SIDES.map(String), '30x20'],
      algorithm: ALGORITHMS,
      seed: [],
    },
    daily: maze.daily,
    another: withoutSeed,
    define: () => import('../games/maze/index.js'),
    rules: async () => (await import('../games/maze/rules/rules.js')).mazeRules,
  },
  {
    id: 'disks',
    tag: 'disk-game',
    name: 'Disks',
    blurb: 'Pack the board before time runs out, or take it slowly in Zen.',
    art: disks.art,
    accent: diskAccent,
    attributes: { mode: DISK_MODES, 'time-limit': TIME_LIMITS, seed: [] },
    daily: disks.daily,
    another: withoutSeed,
    define: () => import('../games/disks/index.js'),
    rules: async () => (await import('../games/disks/rules/rules.js')).diskRules,
  },
  {
    id: 'color',
    tag: 'color-by-number',
    name: 'Color by number',
    blurb: 'Paint a picture from the gallery, or one of your own photos.',
    art: color.art,
    accent: colorAccent,
    attributes: { picture: [], mode: COLOR_MODES },
    daily: color.daily,
    another: anotherPicture,
    define: () => import('../games/color/index.js'),
    rules: async () => (await import('../games/color/rules/rules.js')).colorRules,
  },
];
