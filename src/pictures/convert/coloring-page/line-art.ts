// Tells a line drawing from other drawings, and finds its lines and areas.
import type { Box, Size } from '../../../core/geometry.js';
import { quantile, sum } from '../../../core/statistics.js';
import { stage, type Work } from '../../../core/work.js';
import type { Rgb } from '../../model/colors.js';
import { isLineWork } from '../../model/enclosure.js';
import type { Separation } from '../drawing/separate.js';
import { planeOf, type Plane } from '../planes.js';
import type { GridSize, Packed } from '../raster.js';
import { shadeOf } from '../shade.js';
import { padded } from '../subject.js';
import { isWhite } from '../white.js';
import { colorOf, type Tone } from '../working-image.js';
import { findAreas, type Division } from './areas.js';
import { bridgeGaps } from './gaps.js';
import { clearMargins } from './margins.js';
import { skeletonOf } from './skeleton.js';
import { emptyParts, newStencil, placeOf, type Stencil } from './stencil.js';

/** A larger drawing is reduced, as the grid could not show the difference. */
const MOST_SIDE_PIXELS = 800;
/** A drawing in which the other inks cover more than this share of the main pen's has its colors. */
const MOST_OTHER_INK = 0.35;
/** The areas must cover this share of the drawing, or there is nothing to color. */
const LEAST_CLOSED_SHARE = 0.02;
/** A hole that is smaller than a square with this share of the longer side is no area. */
const PINHOLE_SIDE = 0.012;

export interface LineArt extends Division {
  /** In pixels. */
  shape: GridSize;
  /** A page on nothing may have white areas too, and so two kinds of paper. */
  papers: Packed[];
  pens: Packed[];
  /** The index of the pen that drew the outlines. */
  mainPen: number;
  /** Each mark is the number of a pen, from 1. */
  ink: Stencil;
  /** The marks of the lines' middles, and of the bridges over their gaps. */
  middles: Uint8Array;
  /** For each pixel of ink, about how far it is from the paper. */
  depths: Uint16Array;
  /** The depth of the usual line's middle. */
  lineDepth: number;
  /** How much of the drawing its areas cover. */
  closedShare: number;
}

const isPaper = (ink: Tone) => isWhite(shadeOf(ink.slice(0, 3).map(Math.round) as Rgb));

/** The index of the pen that nearly all ink comes from, if there is one and the ink lies in thin lines. */
function* findMainPen(ink: Plane, { width, height }: Size, penCount: number) {
  const counts = Array<number>(penCount + 1).fill(0);
  let edgeLength = 0;
  for (let pixel = width; pixel < ink.length; pixel++) {
    if (pixel % width === 0) yield pixel / ink.length;
    const pen = ink[pixel]!;
    counts[pen]!++;
    if (!pen !== !ink[pixel - 1] || !pen !== !ink[pixel - width]) edgeLength++;
  }
  const [paper = 0, ...penCounts] = counts;
  const [inked, most] = [sum(penCounts), Math.max(...penCounts)];
  const isOnePen = paper > inked && inked <= (1 + MOST_OTHER_INK) * most;
  const isThin = isLineWork(inked, edgeLength, Math.max(width, height));
  return isOnePen && isThin ? penCounts.indexOf(most) : undefined;
}

/** Copies a box of the ink to a stencil, which is reduced if the box is large. */
function* toStencil(ink: Plane, { width }: Size, { left, top, right, bottom }: Box) {
  const [across, down] = [right - left, bottom - top];
  const factor = Math.ceil(Math.max(across, down) / MOST_SIDE_PIXELS);
  const shape = { columns: Math.ceil(across / factor), rows: Math.ceil(down / factor) };
  const stencil = newStencil(shape.columns, shape.rows);
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      const pen = ink[(top + y) * width + left + x];
      if (pen)
        stencil.marks[placeOf(stencil, Math.floor(x / factor), Math.floor(y / factor))] = pen;
    }
    yield y / down;
  }
  return { shape, stencil };
}

/** Inks over tiny holes, such as the glint in a pupil, which would else be thinned to a ring. */
function* fillPinholes(ink: Stencil): Work<void> {
  const least = (PINHOLE_SIDE * Math.max(ink.width, ink.height)) ** 2;
  for (const hole of yield* emptyParts(ink)) {
    // A part begins at its top left, so the place before that has the pen round it.
    if (hole.length < least) for (const place of hole) ink.marks[place] = ink.marks[hole[0]! - 1]!;
  }
}

/** Gives nothing for a drawing that has colors of its own, is a silhouette or encloses nothing. */
export function* findLineArt(
  drawing: Separation,
  cropsToSubject: boolean,
): Work<LineArt | undefined> {
  const { width, height, inks, pixels } = drawing;
  if (!isPaper(inks[0]!)) return undefined;
  const penTones = inks.filter((tone) => !isPaper(tone));
  const numbers = inks.map((tone) => penTones.indexOf(tone) + 1);
  const inked = planeOf(drawing, (pixel) => numbers[pixels[pixel]!]!);
  const mainPen = yield* stage(0, 0.1, findMainPen(inked, drawing, penTones.length));
  if (mainPen === undefined) return undefined;

  const figure = cropsToSubject && (yield* stage(0.1, 0.15, clearMargins(inked, drawing)));
  const box = figure ? padded(figure, drawing) : { left: 0, top: 0, right: width, bottom: height };
  const { shape, stencil: ink } = yield* stage(0.15, 0.2, toStencil(inked, drawing, box));
  yield* stage(0.2, 0.3, fillPinholes(ink));
  const skeleton = yield* stage(0.3, 0.3, skeletonOf(ink));
  yield* stage(0.5, 0.5, bridgeGaps(skeleton));
  const division = yield* stage(0.7, 0.7, findAreas(skeleton));
  const closed = sum(division.areas.slice(1).map(({ size }) => size));
  const closedShare = closed / (shape.columns * shape.rows);
  if (closedShare < LEAST_CLOSED_SHARE) return undefined;

  const { marks: middles, depths } = skeleton;
  const lineDepths = division.lines.map(({ place }) => depths[place]!);
  return {
    ...division,
    shape,
    papers: inks.filter(isPaper).map(colorOf),
    pens: penTones.map(colorOf),
    mainPen,
    ink,
    middles,
    depths,
    lineDepth: quantile(lineDepths, 0.5),
    closedShare,
  };
}
