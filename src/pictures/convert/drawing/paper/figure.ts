// Picks the marks that were drawn from among grain, ruled lines, creases and the edges of the sheet.
import { gapBetween, unite, type Box, type Size } from '../../../../core/geometry.js';
import { stage, type Work } from '../../../../core/work.js';
import { blockOf, grainOf, type Marks } from './marks.js';
import { erode, isInMiddle, isOnBorder, piecesOf, planeOf } from '../../planes.js';
import type { Paper } from './find-paper.js';

/** A mark has some pixels that are `sure`, and goes on for as long as it is `faint`. */
const LEAST_DEPTH = { faint: 12, sure: 36 };
const TIMES_GRAIN = { faint: 1.25, sure: 1.9 };
/** Some of a mark is at least this share as deep as the figure. A crease or a smudge is not. */
const LEAST_SHARE_OF_FIGURE = 0.3;
/** A `speck` has less than this share of the ink. Far from the rest, so has a `stray` mark. */
const INK_SHARE = { speck: 0.0002, stray: 0.01 };
/** Lengths, as shares of the photo's side. */
const LENGTHS = { thin: 0.025, rim: 0.04, far: 0.06, long: 0.6 };

interface Mark {
  pixels: number[];
  box: Box;
  ink: number;
  deepest: number;
}

function measure(pixels: number[], { width, depths }: Marks, faint: number): Mark {
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  let [ink, deepest] = [0, 0];
  for (const pixel of pixels) {
    const y = Math.floor(pixel / width);
    box.left = Math.min(box.left, pixel - y * width);
    box.right = Math.max(box.right, pixel - y * width + 1);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y + 1);
    ink += depths[pixel]! - faint;
    deepest = Math.max(deepest, depths[pixel]!);
  }
  return { pixels, box, ink, deepest };
}

/** The edge of a sheet on a white table, or its margin line, is long and thin and avoids the middle. */
function isEdge({ pixels, box }: Mark, size: Size): boolean {
  const [across, down] = [box.right - box.left, box.bottom - box.top];
  const isLong = Math.max(across / size.width, down / size.height) > LENGTHS.long;
  const isThin = pixels.length / (across + down) < LENGTHS.thin * Math.max(size.width, size.height);
  return isLong && isThin && !pixels.some((pixel) => isInMiddle(size, pixel));
}

/** The marks that are deeper than the paper's own and not just on its rim, the heaviest first. */
function* listMarks(marks: Marks, sheet: Paper): Work<Mark[]> {
  const { width, depths } = marks;
  const grain = yield* stage(0, 0.3, grainOf(marks, sheet));
  const faint = Math.max(LEAST_DEPTH.faint, TIMES_GRAIN.faint * grain);
  const sure = Math.max(LEAST_DEPTH.sure, TIMES_GRAIN.sure * grain);
  const isMark = new Uint8Array(depths.length);
  for (let pixel = 0; pixel < depths.length; pixel++)
    if (depths[pixel]! >= faint) isMark[pixel] = 1;

  const isInside = planeOf(sheet, (block) => sheet.isInside[block]! && !isOnBorder(sheet, block));
  const isOffRim = erode(
    isInside,
    sheet,
    Math.floor(LENGTHS.rim * Math.min(sheet.width, sheet.height)),
  );
  const leavesRim = ({ pixels }: Mark) =>
    pixels.some((pixel) => isOffRim[blockOf(sheet, pixel % width, pixel / width)]);
  const found: Mark[] = [];
  for (const pixels of yield* stage(
    0.3,
    1,
    piecesOf(isMark, marks, { isSeed: (pixel) => depths[pixel]! >= sure }),
  )) {
    const mark = measure(pixels, marks, faint);
    if (leavesRim(mark) && !isEdge(mark, marks)) found.push(mark);
    yield 1;
  }
  return found.sort((a, b) => b.ink - a.ink);
}

/** Wipes out all marks but the figure's, and gives the box around it and its greatest depth. */
export function* keepFigure(
  marks: Marks,
  sheet: Paper,
): Work<{ box: Box; depth: number } | undefined> {
  const found = yield* listMarks(marks, sheet);
  const [main] = found;
  if (!main) return undefined;
  const allInk = found.reduce((sum, { ink }) => sum + ink, 0);
  const far = LENGTHS.far * Math.max(marks.width, marks.height);
  const kept = new Uint8Array(marks.depths.length);
  let { box } = main;
  for (const mark of found) {
    const least = INK_SHARE[gapBetween(box, mark.box) > far ? 'stray' : 'speck'];
    if (mark.ink < least * allInk || mark.deepest < LEAST_SHARE_OF_FIGURE * main.deepest) continue;
    box = unite(box, mark.box);
    for (const pixel of mark.pixels) kept[pixel] = marks.depths[pixel]!;
  }
  marks.depths = kept;
  return { box, depth: main.deepest };
}
