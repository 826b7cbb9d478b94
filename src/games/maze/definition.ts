import { randomSeed } from '../../core/ids.js';
import type { Game } from '../../element/game.js';
import { Loader } from '../../element/loader.js';
import type { Text } from '../../element/messages.js';
import type { Play } from '../../element/play.js';
import { mazeMessages, type MazeMessages } from './messages.js';
import type { Shape } from './rules/choices.js';
import type { MazePlan } from './rules/maze.js';
import { mazeParsers, planFrom } from './rules/options.js';
import { mazeRules, type Walk } from './rules/rules.js';

export type MazePlay = Play<MazePlan, Walk, number, MazeMessages>;

export function sizeLabel(
  { columns = 0, rows = 0, rings }: MazePlan,
  text: Text<MazeMessages>,
): string {
  return rings ? text('ringSize', { rings }) : text('gridSize', { columns, rows });
}

export const mazeGame: Game<MazePlan, Walk, number, MazeMessages> = {
  rules: mazeRules,
  messages: mazeMessages,
  parsers: mazeParsers,
  make: (options) => planFrom({ seed: randomSeed(), ...options }),
  loader: (owner) => new Loader(owner),
  label: (plan, text) =>
    text('variant', { shape: text(plan.shape as Shape), size: sizeLabel(plan, text) }),
};

/** What the player can turn on and off. */
export interface Show {
  hint: boolean;
  breadcrumbs: boolean;
  path: boolean;
  score: boolean;
}
export const FIRST_SHOW: Show = { hint: false, breadcrumbs: true, path: false, score: true };
export const SHOW_KEYS: Record<keyof Show, string> = {
  hint: 'h',
  breadcrumbs: 'b',
  path: 'p',
  score: 'y',
};
