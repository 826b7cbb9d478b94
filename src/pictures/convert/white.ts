// White stays paper: with a box that has no white, white parts are left blank.
import { mapInSteps, type Work } from '../../core/work.js';
import { cellsBeside } from '../model/cells.js';
import { borderOf } from '../model/enclosure.js';
import { BLANK } from '../model/picture.js';
import type { GridSize } from './raster.js';
import { difference, shadeOf, type CellShades, type Shade } from './shade.js';

const WHITE = /* @__PURE__ */ shadeOf([255, 255, 255]);
const LEAST_WHITE_LIGHTNESS = 88;
/** With more chroma than this it is a pale color, such as skin or sky, and deserves a crayon. */
const MOST_WHITE_CHROMA = 16;
/** In a picture with this share of paper, a step of this ΔE00 within the paper is the edge of a figure. */
const OUTLINE = { leastPaperShare: 0.6, leastStep: 3.5 };

export const isWhite = ({ lightness, chroma }: Shade) =>
  lightness >= LEAST_WHITE_LIGHTNESS && chroma <= MOST_WHITE_CHROMA;

/** Tells the shades that a box has nothing better for than bare paper: white, and white in shadow. */
export function paperTest(box: readonly Shade[]): (shade: Shade) => boolean {
  const hasWhite = box.some(isWhite);
  return (shade) => {
    if (hasWhite || shade.chroma > MOST_WHITE_CHROMA) return false;
    const error = difference(shade, WHITE);
    return box.every((crayon) => difference(shade, crayon, error) > error);
  };
}

/** Blanks the cells that a box leaves as paper, unless nothing would be left. */
export function* withoutPaper(shades: CellShades, box: readonly Shade[]): Work<CellShades> {
  const isPaper = paperTest(box);
  const left = yield* mapInSteps(shades, (shade) => (shade && !isPaper(shade) ? shade : undefined));
  return left.some(Boolean) ? left : shades;
}

/**
 * The cells of a pale background that touch a white figure, such as a snowman under a winter sky.
 * Both stay paper, so without an outline the figure would vanish.
 */
export function paperOutline(grid: GridSize, shades: CellShades, cells: number[]): number[] {
  const isPaper = (cell: number) => cells[cell] === BLANK && shades[cell] !== undefined;
  if ([...cells.keys()].filter(isPaper).length < OUTLINE.leastPaperShare * cells.length) return [];
  const isSmooth = (one: number, other: number) =>
    difference(shades[one]!, shades[other]!) < OUTLINE.leastStep;
  const background = new Set(borderOf(grid).filter(isPaper));
  for (const cell of background)
    for (const side of cellsBeside(grid, cell))
      if (isPaper(side) && isSmooth(cell, side)) background.add(side);
  const isFigure = (cell: number) =>
    isPaper(cell) && !background.has(cell) && isWhite(shades[cell]!);
  return [...background].filter((cell) => cellsBeside(grid, cell).some(isFigure));
}
