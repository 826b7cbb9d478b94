import { isList, isWhole } from '../../../core/checks.js';
import type { Rules } from '../../../core/rules.js';
import { saveError } from '../../../core/saved-game.js';
import { MODES } from './choices.js';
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
import { pointsFor, popDealFrom, poppedBy, TRAY_SIZE, type ColoredDisk } from './pop.js';
import { firstFreeSpot, parOf } from './room.js';

/** In Pop, a move also names the disk's place in the tray. */
export type DiskMove = [x: number, y: number, choice?: number] | 'timeout';
export type DiskOutcome = Fault | 'timeout' | 'no-room';

export interface Table {
  readonly puzzle: DiskPuzzle;
  readonly deal: Deal;
  /** Each `color` is an index into the theme's palette. */
  disks: ColoredDisk[];
  /** In Pop, the disks to choose from. In the other modes it is empty. */
  readonly tray: ReturnType<Deal>[];
  /** In Pop: the moves so far, their points, and the disks that the last one popped. */
  turns: number;
  points: number;
  popped: ColoredDisk[];
  isTimed: boolean;
  lastPlacedAtMs: number;
  outcome?: DiskOutcome;
  /** The disk that ended the game by overlapping or sticking out. */
  offender?: Circle;
}

/** After each move, the search for room tries every disk against every row of the board. */
const EFFORT_A_DISK = 1500;

/** The scores in Pop that earn a second and a third star. */
export const POP_STARS = { two: 200, three: 400 };

export function nextDisk({ deal, disks, tray }: Table, choice = 0): ReturnType<Deal> {
  return tray[choice] ?? deal(disks.length);
}

export const nextRadius = (table: Table): number => nextDisk(table).radius;

function placeInPop(table: Table, [x, y, choice = -1]: Exclude<DiskMove, string>): boolean {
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
    return {
      puzzle,
      deal,
      disks: [],
      tray,
      turns: 0,
      points: 0,
      popped: [],
      isTimed: puzzle.ticks > 0,
      lastPlacedAtMs: 0,
    };
  },

  apply(table, move, { atMs }) {
    if (timeLeftMs(table, atMs) === 0) {
      table.outcome = 'timeout';
      return true;
    }
    if (move === 'timeout') return false;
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

  effort: ({ disks }) => disks.length * EFFORT_A_DISK,

  allowsUndo: ({ mode }) => mode === 'zen',
  revert: ({ disks }) => void disks.pop(),

  // Someone who needs the free-spot search cannot also race a clock.
  assist: (table) => void (table.isTimed = false),

  outcome: (table) => table.outcome,
  score: ({ puzzle, disks, points }) => (puzzle.mode === 'pop' ? points : disks.length),
  stars({ puzzle, points, disks, deal }) {
    if (puzzle.mode === 'pop')
      return 1 + Object.values(POP_STARS).filter((least) => points >= least).length;
    const par = parOf(deal);
    if (disks.length >= par) return 3;
    return 2 * disks.length >= par ? 2 : 1;
  },
  variant: ({ mode, ticks }) => (mode !== 'classic' ? mode : `${mode}/${timeLimitOf(ticks)}`),
  options: optionsOf,

  readPuzzle({ seed, mode, ticks }) {
    const knownMode = MODES.find((each) => each === mode);
    const hasTicks = ticks === 0 || (mode === 'classic' && isWhole(ticks, LEAST_TICKS, MOST_TICKS));
    if (typeof seed !== 'string' || !knownMode || !hasTicks) throw saveError('damaged-save');
    return { seed, mode: knownMode, ticks };
  },

  isMove: (value): value is DiskMove =>
    value === 'timeout' ||
    (isList(value) && isWhole(value.length, 2, 3) && value.every(Number.isSafeInteger)),

  packing: { fields: ['mode', 'ticks', 'seed'], mostEntries: 5000 },
};
