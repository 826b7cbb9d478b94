import { isList, isWhole } from '../../../core/checks.js';
import type { Rules } from '../../../core/rules.js';
import { saveError } from '../../../core/saved-game.js';
import { dealFrom, type Deal } from './deal.js';
import { faultOf, type Circle } from './disks.js';
import type { FitMove, FitTable } from './fit/table.js';
import { fitCode, prepareFit } from './load-fit.js';
import {
  isFitPuzzle,
  LEAST_TICKS,
  optionsOf,
  savedPuzzleFrom,
  TICK_MS,
  timeLimitOf,
  type DiskPuzzle,
} from './options.js';
import { pointsFor, popDealFrom, poppedBy, TRAY_SIZE } from './pop.js';
import { firstFreeSpot, parOf } from './room.js';
import type { Table } from './table.js';

/** In Pop, a move also names the disk's place in the tray. */
type Placing = [x: number, y: number, choice?: number];
export type DiskMove = Placing | 'timeout' | FitMove;

export type { Table };

export const isFit = (table: Table): table is FitTable => isFitPuzzle(table.puzzle);

/** After each move, the search for room tries every disk against every row of the board. */
const EFFORT_A_DISK = 1500;
/** A move of Fit only checks its disks against the stones and each other. */
const EFFORT_IN_FIT = 2000;

/** The scores in Pop that earn a second and a third star. */
export const POP_STARS = { two: 200, three: 400 };

export function nextDisk({ deal, disks, tray }: Table, choice = 0): ReturnType<Deal> {
  return tray[choice] ?? deal(disks.length);
}

export const nextRadius = (table: Table): number => nextDisk(table).radius;

function placeInPop(table: Table, [x, y, choice = -1]: Placing): boolean {
  const { tray, disks } = table;
  const chosen = tray[choice];
  if (!chosen || faultOf({ x, y, ...chosen }, disks)) return false;
  const disk = { x, y, ...chosen };
  const popped = (table.popped = poppedBy(disks, disk));
  table.disks = [...disks, disk].filter((each) => !popped.includes(each));
  table.points += pointsFor(popped.length);
  tray[choice] = table.deal(TRAY_SIZE + table.turns++);
  if (!firstFreeSpot(table.disks, Math.min(...tray.map(({ radius }) => radius))))
    table.outcome = 'no-room';
  return true;
}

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

  start(puzzle) {
    const isPop = puzzle.mode === 'pop';
    const deal = (isPop ? popDealFrom : dealFrom)(puzzle.seed);
    const tray = Array.from({ length: isPop ? TRAY_SIZE : 0 }, (_, turn) => deal(turn));
    const table: Table = {
      puzzle,
      deal,
      disks: [],
      tray,
      turns: 0,
      points: 0,
      popped: [],
      isTimed: puzzle.ticks > 0,
      isAssisted: false,
      lastPlacedAtMs: 0,
    };
    return isFitPuzzle(puzzle)
      ? fitCode.loaded.start(table, fitCode.loaded.layoutOf(puzzle))
      : table;
  },

  apply(table, move, { atMs, isRedo }) {
    if (timeLeftMs(table, atMs) === 0) {
      table.outcome = 'timeout';
      return true;
    }
    if (move === 'timeout') return false;
    if (!Array.isArray(move)) return isFit(table) && fitCode.loaded.apply(table, move, isRedo);
    if (isFit(table)) return false;
    if (table.puzzle.mode === 'pop') return placeInPop(table, move);
    if (move.length > 2) return false;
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

  effort: (table) => (isFit(table) ? EFFORT_IN_FIT : table.disks.length * EFFORT_A_DISK),

  allowsUndo: ({ mode }) => mode === 'zen' || mode === 'fit',
  revert: (table) => (isFit(table) ? fitCode.loaded.revert(table) : void table.disks.pop()),

  assist(table) {
    table.isAssisted = true;
    // Someone who needs the free-spot search cannot also race a clock.
    table.isTimed = false;
  },

  // A hint lays a disk where the solution has it.
  showsSolution: (_, table) => isFit(table) && table.hints > 0,

  outcome: (table) => table.outcome,
  score: ({ puzzle, disks, points }) => (puzzle.mode === 'pop' ? points : disks.length),
  stars(table) {
    if (isFit(table)) return fitCode.loaded.stars(table);
    const { puzzle, points, disks, deal } = table;
    if (puzzle.mode === 'pop')
      return 1 + Object.values(POP_STARS).filter((least) => points >= least).length;
    const par = parOf(deal);
    if (disks.length >= par) return 3;
    return 2 * disks.length >= par ? 2 : 1;
  },
  recordsStars: isFitPuzzle,
  variant({ mode, ticks, difficulty }) {
    const detail = mode === 'classic' ? timeLimitOf(ticks) : difficulty;
    return detail ? `${mode}/${detail}` : mode;
  },
  options: optionsOf,

  *buildAhead(puzzle) {
    if (isFitPuzzle(puzzle)) yield* fitCode.loaded.makeLayout(puzzle);
  },
  prepare: (value) => prepareFit(savedPuzzleFrom(value)),
  prepareAll: fitCode.load,

  readPuzzle(value) {
    const puzzle = savedPuzzleFrom(value);
    if (!puzzle) throw saveError('damaged-save');
    return puzzle;
  },

  isMove: (value): value is DiskMove =>
    value === 'timeout' ||
    (isList(value) && isWhole(value.length, 2, 3) && value.every(Number.isSafeInteger)) ||
    Boolean(fitCode.value?.isMove(value)),

  packing: { fields: ['mode', 'ticks', 'seed', 'difficulty'], mostEntries: 5000 },
};
