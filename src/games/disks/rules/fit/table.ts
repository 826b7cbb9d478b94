// A game of Fit: the board, and the moves that change it.
import { isList, isRecord } from '../../../../core/checks.js';
import type { Point } from '../../../../core/geometry.js';
import { faultOf, type Circle } from '../disks.js';
import type { Table } from '../table.js';
import { apart } from './gaps.js';
import type { FitLayout } from './pack.js';
import { RADII } from './sizes.js';

/** A disk that shifts by no more than this has been nudged or straightened, which is not a try. */
export const MOST_NUDGE = 18;

export interface Piece {
  /** Its place in the full tray, where the largest come first. */
  slot: number;
  radius: number;
  /** Its size, as an index of `RADII`. */
  color: number;
}

export type FitDisk = Piece & Point;

/** It all happens at once. A disk is placed from the tray, or from wherever it lies. */
export interface FitMove {
  place?: [slot: number, x: number, y: number][];
  lift?: number[];
  hint?: true;
}

export interface FitTable extends Table {
  readonly stones: readonly Circle[];
  /** By slot. */
  readonly solution: readonly Circle[];
  readonly deal: (slot: number) => Piece;
  /** The latest comes last. */
  disks: FitDisk[];
  tray: Piece[];
  /** The disks as they lay before each move. */
  readonly history: FitDisk[][];
  /** How often a disk was put somewhere new, and how many hints there were. Undo lowers neither. */
  tries: number;
  hints: number;
}

export function start(table: Table, { stones, solution }: FitLayout): FitTable {
  const tray = solution.map(({ radius }, slot) => ({ slot, radius, color: RADII.indexOf(radius) }));
  const deal = (slot: number) => tray[slot]!;
  return { ...table, stones, solution, deal, disks: [], tray, history: [], tries: 0, hints: 0 };
}

export function isMove(value: unknown): value is FitMove {
  if (!isRecord(value)) return false;
  const { place = [], lift = [], hint = true, ...unknown } = value;
  const isWholes = (list: unknown): list is number[] =>
    isList(list) && list.every(Number.isSafeInteger);
  const isPlacing = isList(place) && place.every((each) => isWholes(each) && each.length === 3);
  return isPlacing && isWholes(lift) && hint === true && Object.keys(unknown).length === 0;
}

function lay(table: FitTable, disks: FitDisk[]): void {
  table.disks = disks;
  table.tray = table.solution
    .map((_, slot) => table.deal(slot))
    .filter(({ slot }) => !disks.some((disk) => disk.slot === slot));
  if (table.tray.length === 0) table.outcome = 'fitted';
}

/** Refuses a move that leaves an overlap, or that changes nothing. */
export function apply(table: FitTable, move: FitMove, isRedo: boolean): boolean {
  const { place = [], lift = [], hint } = move;
  const { stones, solution, disks } = table;
  const lying = (slot: number) => disks.find((disk) => disk.slot === slot);
  const slots = [...place.map(([slot]) => slot), ...lift];
  const isNamedOnce = (slot: number, index: number) => slots.indexOf(slot) === index;
  if (!slots.every((slot, index) => solution[slot] && isNamedOnce(slot, index))) return false;
  if (!lift.every(lying) || (hint && !table.isAssisted)) return false;

  const placed = place.map(([slot, x, y]) => ({ ...table.deal(slot), x, y }));
  const shifts = placed.map((disk) => {
    const before = lying(disk.slot);
    return before ? apart(before, disk) : Infinity;
  });
  if (lift.length === 0 && shifts.every((shift) => shift === 0)) return false;
  const after = disks.filter(({ slot }) => !slots.includes(slot));
  // The first is the disk in the hand, which then is the latest.
  for (const disk of placed.reverse()) {
    if (faultOf(disk, [...stones, ...after])) return false;
    after.push(disk);
  }

  table.history.push(disks);
  lay(table, after);
  if (isRedo) return true;
  if (hint) table.hints++;
  table.tries += shifts.filter((shift) => shift > MOST_NUDGE).length;
  return true;
}

export function revert(table: FitTable): void {
  lay(table, table.history.pop()!);
}
