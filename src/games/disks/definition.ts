import type { GameDefinition } from '../../core/definition.js';
import type { Point } from '../../core/geometry.js';
import { randomSeed } from '../../core/ids.js';
import { BOARD } from './rules/disks.js';
import { diskParsers, puzzleFrom, type DiskPuzzle } from './rules/options.js';
import { rules, type DiskMove, type Table } from './rules/rules.js';

export const MIDDLE: Point = { x: BOARD.width / 2, y: BOARD.height / 2 };

export const createDefinition = (): GameDefinition<DiskPuzzle, Table, DiskMove> => ({
  rules,
  parsers: diskParsers,
  createPuzzle: (options) => puzzleFrom({ seed: randomSeed(), ...options }),
  placeholder: puzzleFrom({}),
  pausePolicy: ({ mode }) => (mode === 'pop' ? 'relaxed' : 'strict'),
  /** The view holds where the keyboard last left the aim, and in Pop the chosen disk. Neither carries over. */
  openView: () => ({}),
});
