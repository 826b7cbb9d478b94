// Shares a page between the instruction, the grid of letters, and the questions with their key.
import { hasRightToLeft } from '../../core/bidi.js';
import type { Size } from '../../core/geometry.js';
import { placed, type SvgNode } from '../../core/svg.js';
import type { Picture } from '../model/picture.js';
import { CELL, labelledGrid, wholeOf } from './grids.js';
import { letterShare, type LetteredQuiz } from './lettering.js';
import { entryWidth, panelRows, type Panel } from './question-panel.js';
import { batches, padded, paragraph, row, space, stack, type Piece } from './typeset.js';
import { LARGEST_CELL_MM } from './worksheets.js';

/** Where the questions stand, the size of their type, and what they leave. All versions follow one plan. */
export interface Plan {
  place: 'beside' | 'beneath' | 'apart';
  size: number;
  gridRoom: Size;
}

type Placing = Omit<Plan, 'gridRoom'>;

/** In millimetres. */
const POINTS = { 12: 4.2, 11: 3.9, 10: 3.5 };
/** In order: a size of type, and the share of the page's shorter side that it must leave the grid. */
const TRIES = [
  [POINTS[12], 0.6],
  [POINTS[11], 0.55],
  [POINTS[10], 0.35],
] as const;
/** A child can read a capital of 9 points. */
const LEAST_LETTER_MM = 3.15;
const GAP_MM = 4;
const ROUNDING_MM = 0.01;
/** The shares of a page's width that are tried for questions beside the grid. */
const SIDE_SHARES = [0.3, 0.35, 0.4, 0.45, 0.5, 0.6, 0.8];
/** Beside the grid, questions take up to this share of the width before they break into lines. */
const MOST_UNBROKEN_SHARE = 0.45;
/** For a version whose key is longer than the first one's. */
const SMALLER_TYPES = [0.98, 0.96, 0.94, 0.92, 0.9, 0.85, 0.8];
const FILE_WIDTH_MM = 186;

export const leastCellMm = (quiz: LetteredQuiz): number => LEAST_LETTER_MM / letterShare(quiz);

function instructionOf({ text }: Panel, size: number, width: number): Piece {
  const words = text('instruction');
  const lines = [paragraph(words, Math.min(size, POINTS[11]), width), space(width, GAP_MM)];
  return stack(lines, 0, hasRightToLeft(words));
}

/** The room that the questions and the key leave for the grid. */
function gridRoomOf(panel: Panel, { place, size }: Placing, { width, height }: Size): Size {
  const below = height - instructionOf(panel, size, width).height;
  const heightAt = (side: number) => stack(panelRows(panel, size, side)).height;
  if (place === 'apart') return { width, height: below };
  if (place === 'beneath') return { width, height: below - heightAt(width) - GAP_MM };
  const least = Math.min(entryWidth(panel.quiz, size), MOST_UNBROKEN_SHARE * width);
  const sides = [
    least,
    ...SIDE_SHARES.map((share) => share * width).filter((each) => each > least),
  ];
  const side = sides.find((each) => heightAt(each) <= below) ?? width;
  return { width: width - side - GAP_MM, height: below };
}

/** The questions and the key, in the largest type that fits the room. */
function fitted(panel: Panel, size: number, { width, height }: Size): Piece {
  let piece = stack(panelRows(panel, size, width));
  for (const share of SMALLER_TYPES)
    if (piece.height > height + ROUNDING_MM) piece = stack(panelRows(panel, share * size, width));
  return piece;
}

const cellMmIn = ({ columns, rows }: Picture, { width, height }: Size) =>
  Math.min(LARGEST_CELL_MM, width / columns, height / rows);

export const cellMmOf = ({ quiz }: Panel, { gridRoom }: Plan): number =>
  cellMmIn(quiz.grid, gridRoom);

const planFor = (panel: Panel, placing: Placing, room: Size): Plan => ({
  ...placing,
  gridRoom: gridRoomOf(panel, placing, room),
});

/** The largest type that leaves the grid its room, in the place that gives the larger cells. */
export function planOf(panel: Panel, room: Size): Plan {
  for (const [size, share] of TRIES) {
    const leastSide = share * Math.min(room.width, room.height);
    const [best] = (['beside', 'beneath'] as const)
      .map((place) => planFor(panel, { place, size }, room))
      .filter(({ gridRoom }) => Math.min(gridRoom.width, gridRoom.height) >= leastSide)
      .sort((a, b) => cellMmOf(panel, b) - cellMmOf(panel, a));
    if (best) return best;
  }
  return planFor(panel, { place: 'apart', size: POINTS[11] }, room);
}

export const letterGrid = (quiz: LetteredQuiz, grid = quiz.grid): SvgNode[] =>
  labelledGrid(grid, wholeOf(grid), letterShare(quiz));

/** The content of each page, which is one unless the questions stand apart. */
export function arrange(panel: Panel, plan: Plan, room: Size, drawGrid: () => SvgNode[]) {
  const { grid } = panel.quiz;
  const { place, size, gridRoom } = plan;
  const instruction = instructionOf(panel, size, room.width);
  const cellMm = cellMmIn(grid, gridRoom);
  const picture = (): Piece => {
    const nodes = [placed(0, 0, cellMm / CELL, drawGrid())];
    const drawn = { width: grid.columns * cellMm, height: grid.rows * cellMm, nodes };
    return padded(drawn, (gridRoom.width - drawn.width) / 2, 0);
  };
  if (place === 'apart') {
    const rows = panelRows(panel, size, room.width);
    const rest = batches(rows, 'height', room.height).map((some) => () => stack(some));
    return [() => stack([instruction, picture()]), ...rest];
  }
  const below = room.height - instruction.height;
  const [join, left] =
    place === 'beside'
      ? [row, { width: room.width - gridRoom.width - GAP_MM + ROUNDING_MM, height: below }]
      : [stack, { width: room.width, height: below - grid.rows * cellMm - GAP_MM }];
  return [() => stack([instruction, join([picture(), fitted(panel, size, left)], GAP_MM)])];
}

/** For a file, which has no page to fit. */
export function wholeSheet(panel: Panel): Piece {
  const { quiz } = panel;
  const width = Math.max(FILE_WIDTH_MM, quiz.grid.columns * leastCellMm(quiz));
  const room = { width, height: Infinity };
  const plan = { place: 'beneath', size: POINTS[12], gridRoom: room } as const;
  return arrange(panel, plan, room, () => letterGrid(quiz))[0]!();
}
