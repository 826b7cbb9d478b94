import { isList, isWhole } from '../../../core/checks.js';
import type { Rules } from '../../../core/rules.js';
import { saveError } from '../../../core/saved-game.js';
import { dealFrom, type Deal } from './deal.js';
import { faultOf, type Circle, type Fault } from './disks.js';
import {
  LEAST_TICKS,
  MOST_TICKS,
  optionsOf,
  TICK_MS,
  timeLimitOf,
  type DiskPuzzle,
} from './options.js';
import { firstFreeSpot, parOf } from './room.js';

export type DiskMove = [x: number, y: number] | 'timeout';
export type DiskOutcome = Fault | 'timeout' | 'no-room';

export interface Table {
  readonly puzzle: DiskPuzzle;
  readonly deal: Deal;
  /** Each `color` is an index into the theme's palette. */
  readonly disks: (Circle & { color: number })[];
  isTimed: boolean;
  lastPlacedAtMs: number;
  outcome?: DiskOutcome;
  /** The disk that ended the game by overlapping or sticking out. */
  offender?: Circle;
}

export const nextRadius = ({ deal, disks }: Table): number => deal(disks.length).radius;

/** Right after a placement the aim lies on the new disk, which is nobody's mistake. */
export function isOnLatest({ disks }: Table, aim: Circle): boolean {
  return disks.at(-1)?.x === aim.x && disks.at(-1)?.y === aim.y;
}

export function allowanceMs({ puzzle, disks }: Table): number {
  return Math.max(LEAST_TICKS, puzzle.ticks - disks.length) * TICK_MS;
}

/** In whole ticks, so that it is the same at any frame rate. */
export function timeLeftMs(table: Table, atMs: number): number {
  if (!table.isTimed) return Infinity;
  const usedMs = table.disks.length === 0 ? 0 : atMs - table.lastPlacedAtMs;
  return Math.max(0, allowanceMs(table) - Math.floor(usedMs / TICK_MS) * TICK_MS);
}

export const rules: Rules<DiskPuzzle, Table, DiskMove> = {
  game: 'disks',

  start: (puzzle) => ({
    puzzle,
    deal: dealFrom(puzzle.seed),
    disks: [],
    isTimed: puzzle.ticks > 0,
    lastPlacedAtMs: 0,
  }),

  apply(table, move, { atMs }) {
    if (timeLeftMs(table, atMs) === 0) {
      table.outcome = 'timeout';
      return true;
    }
    if (move === 'timeout') return false;
    const [x, y] = move;
    const disk = { x, y, ...table.deal(table.disks.length) };
    const fault = faultOf(disk, table.disks);
    if (fault && table.puzzle.mode === 'zen') return false;
    if (fault) {
      table.outcome = fault;
      table.offender = disk;
      return true;
    }
    table.disks.push(disk);
    table.lastPlacedAtMs = atMs;
    if (!firstFreeSpot(table.disks, nextRadius(table))) table.outcome = 'no-room';
    return true;
  },

  allowsUndo: ({ mode }) => mode === 'zen',
  revert: ({ disks }) => void disks.pop(),

  // Someone who needs the free-spot search cannot also race a clock.
  assist: (table) => void (table.isTimed = false),

  outcome: (table) => table.outcome,
  score: ({ disks }) => disks.length,
  stars({ disks, deal }) {
    const par = parOf(deal);
    if (disks.length >= par) return 3;
    return 2 * disks.length >= par ? 2 : 1;
  },
  variant: ({ mode, ticks }) => (mode === 'zen' ? mode : `${mode}/${timeLimitOf(ticks)}`),
  options: optionsOf,

  readPuzzle({ seed, mode, ticks }) {
    if (typeof seed === 'string') {
      if (ticks === 0 && (mode === 'zen' || mode === 'classic')) return { seed, mode, ticks };
      if (isWhole(ticks, LEAST_TICKS, MOST_TICKS) && mode === 'classic')
        return { seed, mode, ticks };
    }
    throw saveError('damaged-save');
  },

  isMove: (value): value is DiskMove =>
    value === 'timeout' ||
    (isList(value) && value.length === 2 && value.every(Number.isSafeInteger)),
};
