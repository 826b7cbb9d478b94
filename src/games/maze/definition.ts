import type { GameDefinition } from '../../core/definition.js';
import { randomSeed } from '../../core/ids.js';
import { lazyPart } from '../../core/loading.js';
import { andThen } from '../../core/maybe-promise.js';
import type { SavedView } from '../../core/saved-game.js';
import type { Picture } from '../../pictures/model/picture.js';
import { mazeError } from './rules/errors.js';
import { prepareMaze } from './rules/maze.js';
import { mazeParsers, planFrom, type MazePuzzle } from './rules/options.js';
import { isRevealSource } from './rules/reveal/option.js';
import { rules, type Walk } from './rules/rules.js';

/** What the player can turn on and off. It is saved as the game's `SavedView`. */
export type Show = { hint: boolean; breadcrumbs: boolean; path: boolean; score: boolean };

const FIRST_SHOW: Show = { hint: false, breadcrumbs: true, path: false, score: true };
export const TOGGLES = Object.keys(FIRST_SHOW) as (keyof Show)[];

export const isHelp = (name: keyof Show): boolean => name === 'hint' || name === 'path';

export function showOf({ view }: { view: SavedView }): Readonly<Show> {
  const { hint, breadcrumbs, path, score } = view as Show;
  return { hint, breadcrumbs, path, score };
}

/** Text that only begins as a `Picture` does is no picture. */
function pictureIn(json: string): Picture {
  try {
    return JSON.parse(json) as Picture;
  } catch {
    throw mazeError('bad-reveal', { value: '{…' });
  }
}

export const createDefinition = (): GameDefinition<MazePuzzle, Walk, number> => ({
  rules,
  parsers: mazeParsers,
  createPuzzle(options, run) {
    const puzzle = planFrom({ seed: randomSeed(), ...options });
    return andThen(prepareMaze(puzzle, run), () => puzzle);
  },
  placeholder: planFrom({ seed: '' }),
  source: {
    names: ['reveal'],
    isUsed: ({ reveal }) => isRevealSource(reveal),
    async resolve({ reveal }) {
      const { revealOf } = await lazyPart(import('./rules/reveal/pictures.js'));
      return { reveal: revealOf(pictureIn(reveal!)) };
    },
  },
  optionalOptions: ['size', 'difficulty', 'loops', 'bridges', 'outline', 'reveal', 'fog'],
  pausePolicy: () => 'strict',

  openView(_, saved, previous) {
    const show = { ...FIRST_SHOW };
    for (const name of TOGGLES) {
      // Help that was on in the last maze would mark this one as assisted before it has begun.
      const wanted = saved[name] ?? (isHelp(name) ? false : previous[name]);
      if (typeof wanted === 'boolean') show[name] = wanted;
    }
    return show;
  },
});
