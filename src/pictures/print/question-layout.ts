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

/** Where the questions stand, and the size of their type. All versions follow one plan. */
export interface Plan {
  place: 'beside' | 'beneath' | 'apart';
  size: number;
}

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
/** The shares of a page's width that are tried for questions beside the grid. */
const SIDE_SHARES = [0.3, 0.35, 0.4, 0.45, 0.5, 0.6, 0.8];
/** Beside the grid, questions take up to this share of the width before they break into lines. */
const MOST_UNBROKEN_SHARE = 0.45;
const FILE_WIDTH_MM = 186;

export const leastCellMm = (quiz: LetteredQuiz): number => LEAST_LETTER_MM / letterShare(quiz);

/** The rows of questions and key, and the room that they leave for the grid. */
function divide(panel: Panel, { place, size }: Plan, { width, height }: Size) {
  const words = panel.text('instruction');
  const lines = [paragraph(words, Math.min(size, POINTS[11]), width), space(width, GAP_MM)];
  const instruction = stack(lines, 0, hasRightToLeft(words));
  const below = height - instruction.height;
  if (place !== 'beside') {
    const rows = panelRows(panel, size, width);
    const taken = place === 'beneath' ? stack(rows).height + GAP_MM : 0;
    return { instruction, rows, gridRoom: { width, height: below - taken } };
  }
  const least = Math.min(entryWidth(panel.quiz, size), MOST_UNBROKEN_SHARE * width);
  const sides = [
    least,
    ...SIDE_SHARES.map((share) => share * width).filter((each) => each > least),
  ];
  const side = sides.find((each) => stack(panelRows(panel, size, each)).height <= below) ?? width;
  const gridRoom = { width: width - side - GAP_MM, height: below };
  return { instruction, rows: panelRows(panel, size, side), gridRoom };
}

const cellMmIn = ({ columns, rows }: Picture, { width, height }: Size) =>
  Math.min(LARGEST_CELL_MM, width / columns, height / rows);

export const cellMmOf = (panel: Panel, plan: Plan, room: Size): number =>
  cellMmIn(panel.quiz.grid, divide(panel, plan, room).gridRoom);

/** The largest type that leaves the grid its room, in the place that gives the larger cells. */
export function planOf(panel: Panel, room: Size): Plan {
  for (const [size, share] of TRIES) {
    const leastSide = share * Math.min(room.width, room.height);
    const [best] = (['beside', 'beneath'] as const)
      .map((place) => ({ place, ...divide(panel, { place, size }, room).gridRoom }))
      .filter(({ width, height }) => Math.min(width, height) >= leastSide)
      .sort((a, b) => cellMmIn(panel.quiz.grid, b) - cellMmIn(panel.quiz.grid, a));
    if (best) return { place: best.place, size };
  }
  return { place: 'apart', size: POINTS[11] };
}

export const letterGrid = (quiz: LetteredQuiz, grid = quiz.grid): SvgNode[] =>
  labelledGrid(grid, wholeOf(grid), letterShare(quiz));

/** The content of each page, which is one unless the questions stand apart. */
export function arrange(panel: Panel, plan: Plan, room: Size, drawGrid: () => SvgNode[]) {
  const { grid } = panel.quiz;
  const { instruction, rows, gridRoom } = divide(panel, plan, room);
  const cellMm = cellMmIn(grid, gridRoom);
  const picture = (): Piece => {
    const nodes = [placed(0, 0, cellMm / CELL, drawGrid())];
    const drawn = { width: grid.columns * cellMm, height: grid.rows * cellMm, nodes };
    return padded(drawn, (gridRoom.width - drawn.width) / 2, 0);
  };
  if (plan.place === 'apart') {
    const rest = batches(rows, 'height', room.height).map((some) => () => stack(some));
    return [() => stack([instruction, picture()]), ...rest];
  }
  const join = plan.place === 'beside' ? row : stack;
  return [() => stack([instruction, join([picture(), stack(rows)], GAP_MM)])];
}

/** For a file, which has no page to fit. */
export function wholeSheet(panel: Panel): Piece {
  const { quiz } = panel;
  const width = Math.max(FILE_WIDTH_MM, quiz.grid.columns * leastCellMm(quiz));
  const plan = { place: 'beneath', size: POINTS[12] } as const;
  return arrange(panel, plan, { width, height: Infinity }, () => letterGrid(quiz))[0]!();
}
