import { isList, isWhole } from '../../../core/checks.js';
import type { Rules } from '../../../core/rules.js';
import { saveError } from '../../../core/saved-game.js';
import { areaAround } from '../../../pictures/cells.js';
import { checkPicture } from '../../../pictures/check-picture.js';
import { isOwnId } from '../../../pictures/own-id.js';
import {
  BLANK,
  countByColor,
  MAX_COLORS,
  MAX_SIDE_CELLS,
  UNPAINTED,
} from '../../../pictures/picture.js';
import { MODES } from './choices.js';
import type { ColorPuzzle } from './options.js';

/** A trailing 1 fills the cell's whole area. */
export type Fill = [cell: number, color: number] | [cell: number, color: number, area: 1];

export interface Painting {
  readonly puzzle: ColorPuzzle;
  /** A palette index for each cell. */
  readonly filled: Int8Array;
  readonly totalByColor: readonly number[];
  readonly remainingByColor: number[];
  readonly total: number;
  remaining: number;
  wrongFills: number;
  /** Every change that still stands, oldest first. */
  readonly changes: { cell: number; before: number; color: number }[];
  /** Where in `changes` each move begins. */
  readonly moveStarts: number[];
}

/** Whether a cell needs nothing more. A blank one never does. */
export function isDone({ puzzle, filled }: Painting, cell: number): boolean {
  const wanted = puzzle.picture.cells[cell];
  return filled[cell] === wanted || (puzzle.mode === 'free' && filled[cell] !== UNPAINTED);
}

/** Rounded down, so that 100 means finished, but never down to 0 once a cell is done. */
export function percentDone({ total, remaining }: Painting): number {
  return Math.max(remaining < total ? 1 : 0, Math.floor((100 * (total - remaining)) / total));
}

function paint(painting: Painting, cell: number, color: number): void {
  const wasDone = isDone(painting, cell);
  painting.filled[cell] = color;
  const progress = Number(isDone(painting, cell)) - Number(wasDone);
  painting.remaining -= progress;
  painting.remainingByColor[painting.puzzle.picture.cells[cell]!]! -= progress;
}

export const rules: Rules<ColorPuzzle, Painting, Fill> = {
  game: 'color',

  start(puzzle) {
    const totalByColor = countByColor(puzzle.picture);
    const total = totalByColor.reduce((sum, count) => sum + count);
    return {
      puzzle,
      filled: new Int8Array(puzzle.picture.cells.length).fill(UNPAINTED),
      totalByColor,
      remainingByColor: [...totalByColor],
      total,
      remaining: total,
      wrongFills: 0,
      changes: [],
      moveStarts: [],
    };
  },

  apply(painting, [cell, color, isArea], { isRedo }) {
    const { picture, mode } = painting.puzzle;
    const wanted = picture.cells[cell] ?? BLANK;
    if (wanted === BLANK || color >= picture.palette.length) return false;
    const isWrong = mode !== 'free' && color !== wanted;
    // A stray tap cannot spoil a finished cell, and a wrong one cannot spoil a whole area.
    if (isWrong && (mode === 'auto' || isDone(painting, cell))) return false;
    const reached = isArea && !isWrong ? areaAround(picture, cell) : [cell];
    const cells = reached.filter((each) => painting.filled[each] !== color);
    if (cells.length === 0) return false;
    painting.moveStarts.push(painting.changes.length);
    for (const each of cells) {
      painting.changes.push({ cell: each, before: painting.filled[each]!, color });
      paint(painting, each, color);
    }
    if (isWrong && !isRedo) painting.wrongFills++;
    return true;
  },

  allowsUndo: () => true,

  revert(painting) {
    const undone = painting.changes.splice(painting.moveStarts.pop()!);
    for (const { cell, before } of undone) paint(painting, cell, before);
  },

  outcome: ({ remaining }) => (remaining === 0 ? 'solved' : undefined),
  score: ({ total, remaining, wrongFills }) => Math.max(0, total - remaining - wrongFills),
  variant: ({ id, mode }) => (mode === 'free' ? `${id}/free` : id),
  options: ({ id, mode }) => ({ picture: id, mode }),
  isRanked: ({ mode }) => mode !== 'free',
  progress: percentDone,
  isWorthKeeping: ({ puzzle, remaining }) => remaining === 0 || isOwnId(puzzle.id),

  readPuzzle({ id, mode, picture }) {
    const knownMode = MODES.find((each) => each === mode);
    if (typeof id !== 'string' || !knownMode) throw saveError('damaged-save');
    return { id, mode: knownMode, picture: checkPicture(picture) };
  },

  isMove: (value): value is Fill =>
    isList(value) &&
    isWhole(value[0], 0, MAX_SIDE_CELLS ** 2) &&
    isWhole(value[1], 0, MAX_COLORS) &&
    (value.length === 2 || (value.length === 3 && value[2] === 1)),
};
