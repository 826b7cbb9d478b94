// Finds the figures of a sheet: rows of them, of about one size, with plain gutters between.
import { gapBetween, type Box } from '../../../core/geometry.js';
import { quantile } from '../../../core/statistics.js';
import type { Work } from '../../../core/work.js';
import { runsOf } from '../../model/cells.js';
import { toneAt, toneGap, type WorkingImage } from '../working-image.js';

/** A tone within this of the background's is noise on it. */
const GUTTER_TOLERANCE = 32;
/** A part that is shorter than this share of the usual length is a loose piece of a figure. */
const LOOSE_SHARE = 0.35;
/** Most figures are within this factor of the usual width and height. */
const ALIKE = { factor: 1.6, leastShare: 0.7, leastCount: 3 };
/** A crop takes in this share of a figure's side, so that the figure's own edge is not taken for the background. */
const MARGIN_SHARE = 1 / 8;

type Span = [from: number, to: number];

/** Its boxes are in fractions of the image. */
export interface SpriteSheet {
  /** The crop that picks each figure, in reading order. */
  crops(): Box[];
  /** The box of a figure of the usual size, with no margin. */
  sample: Box;
  /** That figure's outline does not fade into the background, as a reduced drawing's would. */
  hasHardEdges: boolean;
}

const lengthOf = ([from, to]: Span) => to - from;
const widthOf = ({ left, right }: Box) => right - left;
const heightOf = ({ top, bottom }: Box) => bottom - top;
const median = (values: number[]) => quantile(values, 0.5);

/** The stretches of positions that are filled. A loose piece, such as a shadow, joins the nearer one. */
function spansOf(from: number, to: number, isFilled: (at: number) => boolean): Span[] {
  const spans = [...runsOf(from, to, isFilled)]
    .filter(([isSpan]) => isSpan)
    .map(([, start, length]): Span => [start, start + length]);
  const usual = median(spans.flatMap((span) => Array<number>(lengthOf(span)).fill(lengthOf(span))));
  for (let at = spans.length - 1; at >= 0; at--) {
    const [before, span, after] = [spans[at - 1], spans[at]!, spans[at + 1]];
    if (lengthOf(span) >= LOOSE_SHARE * usual) continue;
    if (before && (!after || span[0] - before[1] <= after[0] - span[1])) before[1] = span[1];
    else if (after) after[0] = span[0];
    spans.splice(at, 1);
  }
  return spans;
}

/** Cuts the image at its empty rows, and each band between them at its empty columns. */
function* cutOut({ width, height, data }: WorkingImage): Work<Box[]> {
  const isFigure = (x: number, y: number) => {
    let squares = 0;
    for (let channel = 0; channel < 4; channel++)
      squares += (data[4 * (y * width + x) + channel]! - data[channel]!) ** 2;
    return squares > GUTTER_TOLERANCE ** 2;
  };
  const isFilled = (left: number, top: number, right: number, bottom: number) => {
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) if (isFigure(x, y)) return true;
    return false;
  };
  const boxes: Box[] = [];
  for (const [from, to] of spansOf(0, height, (y) => isFilled(0, y, width, y + 1))) {
    yield from / height;
    for (const [left, right] of spansOf(0, width, (x) => isFilled(x, from, x + 1, to))) {
      const rows = spansOf(from, to, (y) => isFilled(left, y, right, y + 1));
      boxes.push({ left, top: rows[0]![0], right, bottom: rows.at(-1)![1] });
    }
  }
  return boxes;
}

function hasHardEdges(image: WorkingImage, { left, top, right, bottom }: Box): boolean {
  const background = toneAt(image, 0);
  let softCount = 0;
  for (let y = top; y < bottom; y++) {
    const row = Array.from({ length: right - left }, (_, x) =>
      toneAt(image, y * image.width + left + x),
    );
    const [outer, inner] = row.filter((tone) => toneGap(tone, background) > GUTTER_TOLERANCE);
    if (!outer || !inner || toneGap(outer, inner) === 0) continue;
    const detour = toneGap(background, outer) + toneGap(outer, inner) - toneGap(background, inner);
    if (detour < 2) softCount++;
  }
  return softCount < (bottom - top) / 3;
}

/** Widens a box, but not into another. */
function withMargin(box: Box, others: Box[]): Box {
  const wanted = Math.ceil(MARGIN_SHARE * Math.max(widthOf(box), heightOf(box)));
  const margin = others.reduce(
    (most, other) => (other === box ? most : Math.min(most, gapBetween(box, other))),
    wanted,
  );
  return {
    left: box.left - margin,
    top: box.top - margin,
    right: box.right + margin,
    bottom: box.bottom + margin,
  };
}

export function* findSpriteSheet(image: WorkingImage): Work<SpriteSheet | undefined> {
  const boxes = yield* cutOut(image);
  const [width, height] = [median(boxes.map(widthOf)), median(boxes.map(heightOf))];
  const isNear = (a: number, b: number) => Math.max(a / b, b / a) <= ALIKE.factor;
  const alike = boxes.filter((box) => isNear(widthOf(box), width) && isNear(heightOf(box), height));
  if (alike.length < Math.max(ALIKE.leastCount, ALIKE.leastShare * boxes.length)) return undefined;

  const inFractions = ({ left, top, right, bottom }: Box) => ({
    left: Math.max(0, left / image.width),
    top: Math.max(0, top / image.height),
    right: Math.min(1, right / image.width),
    bottom: Math.min(1, bottom / image.height),
  });
  return {
    crops: () => boxes.map((box) => inFractions(withMargin(box, boxes))),
    sample: inFractions(alike[0]!),
    hasHardEdges: hasHardEdges(image, alike[0]!),
  };
}
