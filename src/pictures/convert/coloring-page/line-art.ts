// Tells a line drawing from other drawings, and finds its lines and areas.
import { stage, type Work } from '../../../core/work.js';
import type { Separation } from '../drawing/separate.js';
import type { GridSize, Packed } from '../raster.js';
import { colorOf, type Tone } from '../working-image.js';
import { divide, type Division } from './areas.js';
import { bridgeGaps } from './gaps.js';
import { newSheet, numberParts, placeOf, type Sheet } from './sheet.js';
import { skeletonOf } from './skeleton.js';

/** A larger drawing is reduced, as the grid could not show the difference. */
const MOST_SIDE_PIXELS = 800;
/** The mean width of lines, as a share of the drawing's longer side. A silhouette is wider. */
const WIDEST_LINE = 0.035;
/** A drawing in which the other inks cover more than this share of the main pen's has its colors. */
const MOST_OTHER_INK = 0.35;
/** The areas must cover this share of the drawing, or there is nothing to color. */
const LEAST_CLOSED_SHARE = 0.02;
/** A hole that is smaller than a square with this share of the longer side is no area. */
const PINHOLE_SIDE = 0.012;
const LEAST_PAPER_CHANNEL = 225;

export interface LineArt extends Division {
  /** In pixels. */
  shape: GridSize;
  /** The paper's color, and then those of the pens. */
  colors: Packed[];
  /** Each mark is an index into `colors`. */
  ink: Sheet;
  /** The marks of the lines' middles, and of the bridges over their gaps. */
  middles: Uint8Array;
  /** For each pixel of ink, about how far it is from the paper. */
  depths: Uint16Array;
  /** The depth of the usual line's middle. */
  lineDepth: number;
  /** How much of the drawing its areas cover. */
  closedShare: number;
}

const isPaper = (ink: Tone) => Math.min(...ink.slice(0, 3)) >= LEAST_PAPER_CHANNEL;

/** Whether nearly all ink comes from one pen, and lies in thin lines. */
function* isOnePen({ width, height, pixels }: Separation, pens: number[]): Work<boolean> {
  const counts = pens.map(() => 0);
  let edgeLength = 0;
  for (let pixel = width; pixel < pixels.length; pixel++) {
    if (pixel % width === 0) yield pixel / pixels.length;
    const pen = pens[pixels[pixel]!]!;
    counts[pen]!++;
    if (!pen !== !pens[pixels[pixel - 1]!] || !pen !== !pens[pixels[pixel - width]!]) edgeLength++;
  }
  const [paper = 0, ...penCounts] = counts;
  const inked = penCounts.reduce((sum, count) => sum + count, 0);
  return (
    paper > inked &&
    inked <= (1 + MOST_OTHER_INK) * Math.max(...penCounts) &&
    (2 * inked) / edgeLength <= WIDEST_LINE * Math.max(width, height)
  );
}

function* inkOf({ width, height, pixels }: Separation, pens: number[]) {
  const factor = Math.ceil(Math.max(width, height) / MOST_SIDE_PIXELS);
  const shape = { columns: Math.ceil(width / factor), rows: Math.ceil(height / factor) };
  const ink = newSheet(shape.columns, shape.rows);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pen = pens[pixels[y * width + x]!];
      if (pen) ink.marks[placeOf(ink, Math.floor(x / factor), Math.floor(y / factor))] = pen;
    }
    yield y / height;
  }
  return { shape, ink };
}

/** Inks over tiny holes, such as the glint in a pupil, which would else be thinned to a ring. */
function* fillPinholes(ink: Sheet): Work<void> {
  const { parts, sizes } = yield* numberParts(ink);
  const least = (PINHOLE_SIDE * Math.max(ink.width, ink.height)) ** 2;
  for (let place = 0; place < parts.length; place++)
    if (!ink.marks[place] && sizes[parts[place]!]! < least)
      ink.marks[place] = ink.marks[place - 1]!;
}

/** Gives nothing for a drawing that has colors of its own, is a silhouette or encloses nothing. */
export function* findLineArt(drawing: Separation): Work<LineArt | undefined> {
  // A page on nothing may have white areas, and so two kinds of paper. Both are pen 0.
  const tones = drawing.inks.filter((tone, index) => index === 0 || !isPaper(tone));
  const pens = drawing.inks.map((tone) => Math.max(0, tones.indexOf(tone)));
  if (!isPaper(tones[0]!) || !(yield* stage(0, 0.1, isOnePen(drawing, pens)))) return undefined;
  const { shape, ink } = yield* stage(0.1, 0.2, inkOf(drawing, pens));
  yield* stage(0.2, 0.3, fillPinholes(ink));
  const skeleton = yield* stage(0.3, 0.3, skeletonOf(ink));
  yield* stage(0.5, 0.5, bridgeGaps(skeleton));
  const division = yield* stage(0.7, 0.7, divide(skeleton));
  const closed = division.areas.slice(1).reduce((sum, { size }) => sum + size, 0);
  const closedShare = closed / (shape.columns * shape.rows);
  if (closedShare < LEAST_CLOSED_SHARE) return undefined;
  const { marks: middles, depths } = skeleton;
  const lineDepths = Uint16Array.from(division.lines, ({ place }) => depths[place]!).sort();
  const lineDepth = lineDepths[lineDepths.length >> 1]!;
  return {
    ...division,
    shape,
    colors: tones.map(colorOf),
    ink,
    middles,
    depths,
    lineDepth,
    closedShare,
  };
}
