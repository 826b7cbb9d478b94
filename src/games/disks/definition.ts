import type { GameDefinition } from '../../core/definition.js';
import type { Point } from '../../core/geometry.js';
import { randomSeed } from '../../core/ids.js';
import { andThen } from '../../core/maybe-promise.js';
import { BOARD } from './rules/disks.js';
import { prepareFit } from './rules/load-fit.js';
import { diskParsers, puzzleFrom, type DiskPuzzle } from './rules/options.js';
import { rules, type DiskMove, type Table } from './rules/rules.js';

export const MIDDLE: Point = { x: BOARD.width / 2, y: BOARD.height / 2 };

export const createDefinition = (): GameDefinition<DiskPuzzle, Table, DiskMove> => ({
  rules,
  parsers: diskParsers,
  createPuzzle(options, run) {
    const puzzle = puzzleFrom({ seed: randomSeed(), ...options });
    return andThen(prepareFit(puzzle, run), () => puzzle);
  },
  placeholder: puzzleFrom({}),
  pausePolicy: ({ mode }) => (mode === 'pop' ? 'relaxed' : 'strict'),
  /** The view holds where the keyboard last left the aim, and in Pop the chosen disk. Neither carries over. */
  openView: () => ({}),
});
