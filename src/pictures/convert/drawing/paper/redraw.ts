// Draws marks again as clean art: one color for each pen, crisp strokes and solid fills.
import { clamp } from '../../../../core/checks.js';
import { quantile } from '../../../../core/statistics.js';
import { stage, type Work } from '../../../../core/work.js';
import type { Rgb } from '../../../model/colors.js';
import { difference, nearest, shadeOf, type Shade } from '../../shade.js';
import { findFills } from './fills.js';
import type { Marks } from './marks.js';
import { findPens } from './pens.js';
import { dilate, piecesOf, planeOf, type Plane } from '../../planes.js';

/** A pen's color shows where it was pressed hardest: in this darkest share of a part. */
const TRUE_SHARE = { stroke: 0.25, fill: 0.5 };
const MOST_SAMPLES = 2000;
/** Even a faint stroke gets a color this deep, and no gray is deeper than this black. */
const [STROKE_DEPTH, BLACK_DEPTH] = [205, 235];
/** A murky color takes away this share of the figure's greatest depth in every channel. */
const LEAST_MURKY = 0.33;
/** A photo dulls every color by about this factor, and tints a gray by up to this share. */
const [DULLING, MOST_GRAY_TINT] = [1.15, 0.2];
/** A part gets an ink of its own if it is this far from the others in ΔE00, and has this share of the marks. */
const NEW_INK = { leastGap: 13, leastShare: 0.004, leastPaleShare: 0.15 };
const MOST_INKS = 16;
/** A crumb of color that clings to a stroke is part of it. */
const MOST_CRUMB_PIXELS = 40;

export interface Redrawing {
  inks: Rgb[];
  /** For each pixel the number of its ink, from 1, or 0 for paper. */
  pixels: Plane;
  /** The share of the marks that are fills with much black in their color. */
  murkyShare: number;
}

/** One colored area, or all the strokes of one pen. */
interface Part {
  kind: 'stroke' | 'fill';
  pixels: number[];
}

/** What a part takes away of each channel, where it is darkest. */
function absorptionOf({ channels }: Marks, { kind, pixels }: Part): number[] {
  const step = Math.ceil(pixels.length / MOST_SAMPLES);
  const sample = pixels.filter((_, at) => at % step === 0);
  const darkness = sample.map(
    (pixel) => channels[0][pixel]! + channels[1][pixel]! + channels[2][pixel]!,
  );
  const least = quantile(darkness, 1 - TRUE_SHARE[kind]);
  const darkest = sample.filter((_, at) => darkness[at]! >= least);
  return channels.map(
    (plane) => darkest.reduce((sum, pixel) => sum + plane[pixel]!, 0) / darkest.length,
  );
}

function cleanShade(absorption: number[], leastDepth: number): Shade {
  const deepest = Math.max(1, ...absorption);
  const isGray = Math.min(...absorption) >= (1 - MOST_GRAY_TINT) * deepest;
  const depth = clamp(DULLING * deepest, leastDepth, isGray ? BLACK_DEPTH : 255);
  const shareOf = (taken: number) =>
    isGray ? 1 : Math.max(0, 1 - DULLING * (1 - taken / deepest));
  return shadeOf(absorption.map((taken) => Math.round(255 - depth * shareOf(taken))) as Rgb);
}

function* partsOf(marks: Marks): Work<Part[]> {
  const { pens, count } = yield* stage(0, 0.3, findPens(marks));
  const fills = yield* stage(0.3, 0.7, findFills(marks, pens, count));
  // A little wider, a stroke has no pinholes through which two fills would join.
  const strokes = dilate(
    planeOf(marks, (pixel) => !fills[pixel] && pens[pixel]!),
    marks,
    1,
  );
  const parts = Array.from({ length: count }, (): Part => ({ kind: 'stroke', pixels: [] }));
  for (let pixel = 0; pixel < pens.length; pixel++) {
    const pen = fills[pixel] ? strokes[pixel] : pens[pixel];
    if (!pen) continue;
    parts[pen - 1]!.pixels.push(pixel);
    fills[pixel] = 0;
  }
  const nearStroke = dilate(strokes, marks, 1);
  for (const pixels of yield* stage(0.7, 1, piecesOf(fills, marks))) {
    const beside = pixels.length <= MOST_CRUMB_PIXELS && nearStroke[pixels[0]!];
    if (beside) parts[beside - 1]!.pixels.push(...pixels);
    else parts.push({ kind: 'fill', pixels });
  }
  return parts.filter(({ pixels }) => pixels.length > 0);
}

export function* redraw(marks: Marks, figureDepth: number): Work<Redrawing> {
  const parts = yield* stage(0, 0.9, partsOf(marks));
  parts.sort((a, b) => b.pixels.length - a.pixels.length);
  const total = parts.reduce((sum, { pixels }) => sum + pixels.length, 0);
  const inks: Shade[] = [];
  const pixels = new Uint8Array(marks.depths.length);
  let murkyShare = 0;
  const isKnown = (shade: Shade) => inks.some((ink) => difference(ink, shade) < NEW_INK.leastGap);
  for (const part of parts) {
    const share = part.pixels.length / total;
    const absorption = absorptionOf(marks, part);
    const [own, pressed] = [cleanShade(absorption, 0), cleanShade(absorption, STROKE_DEPTH)];
    // A small patch in a known pen's hue is that pen, used lightly, unless it is a known pale color.
    const isPale = Math.max(...absorption) < STROKE_DEPTH / 2 && isKnown(own);
    const isLightTouch = share < NEW_INK.leastPaleShare && !isPale && isKnown(pressed);
    const shade = part.kind === 'stroke' || isLightTouch ? pressed : own;
    const hasRoom = inks.length === 0 || (share >= NEW_INK.leastShare && inks.length < MOST_INKS);
    if (hasRoom && !isKnown(shade)) inks.push(shade);
    const ink = 1 + nearest(shade, inks);
    for (const pixel of part.pixels) pixels[pixel] = ink;
    if (part.kind === 'fill' && Math.min(...absorption) > LEAST_MURKY * figureDepth)
      murkyShare += share;
    yield 1;
  }
  return { inks: inks.map(({ rgb }) => rgb), pixels, murkyShare };
}
