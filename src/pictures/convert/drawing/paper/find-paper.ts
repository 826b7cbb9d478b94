// Finds a sheet of paper in a photo, and how each part of it would look with nothing drawn on it.
import type { Size } from '../../../../core/geometry.js';
import { quantile } from '../../../../core/statistics.js';
import { stage, type Work } from '../../../../core/work.js';
import type { Rgb } from '../../../model/colors.js';
import type { WorkingImage } from '../../working-image.js';
import { carryLight } from './light.js';
import { findSurroundings } from './surroundings.js';
import { LEAST_STREAKS, lookOf, LOOKS, mayBePaper, paperAmong } from './looks.js';
import {
  close,
  dilate,
  erode,
  isOnBorder,
  mapChannels,
  piecesOf,
  planeOf,
  type Channels,
  type Plane,
} from '../../planes.js';

/** Light changes slowly, so it is measured in square blocks of pixels. */
const MOST_SIDE_BLOCKS = 200;
/** Half the width of the widest stroke. Anything wider is a fill, a shadow or the table. */
const STROKE_BLOCKS = 3;
/** A drawn patch has a rim at which the light falls by this factor within this many blocks. A soft shadow has none. */
const RIM = { factor: 1.1, reach: 2 };
/** A soft shadow has streaks in at most this share of its blocks, where lines cross it. */
const MOST_STREAKY_SHARE = 0.4;
/** Crayon may be a little lighter than paper in one channel, and a few blocks may shine. */
const OUTSHINING = { factor: 1.2, leastShare: 0.01 };
/** In flat art, a few exact levels make up this share of what looks like paper. */
const FLAT = { levels: 2, leastShare: 0.8 };

/** A photo in blocks of `blockPx` pixels a side. Its planes have one value for each. */
export interface Paper extends Size {
  blockPx: number;
  /** The red, green and blue of bare paper. */
  light: Channels;
  /** 1 on the sheet, and 0 on a table or a thumb. */
  isInside: Plane;
  /** 1 where the paper shows, with at most lines on it. */
  isPaper: Plane;
  /** The paper has the grain or the uneven light that only a camera or a scanner gives. */
  isPhotographed: boolean;
}

const rgbAt = ([reds, greens, blues]: Channels, block: number): Rgb => [
  reds[block]!,
  greens[block]!,
  blues[block]!,
];

function* meansOf(image: WorkingImage, size: Size, blockPx: number): Work<Channels> {
  const means = mapChannels(() => new Uint8Array(size.width * size.height));
  const { data } = image;
  for (let row = 0, block = 0; row < size.height; row++) {
    const bottom = Math.min((row + 1) * blockPx, image.height);
    for (let left = 0; left < image.width; left += blockPx, block++) {
      const across = Math.min(blockPx, image.width - left);
      let [red, green, blue, count] = [0, 0, 0, 0];
      for (let y = row * blockPx; y < bottom; y++, count += across) {
        for (let at = 4 * (y * image.width + left), end = at + 4 * across; at < end; at += 4) {
          red += data[at]!;
          green += data[at + 1]!;
          blue += data[at + 2]!;
        }
      }
      means[0][block] = red / count;
      means[1][block] = green / count;
      means[2][block] = blue / count;
    }
    yield row / size.height;
  }
  return means;
}

/** The paper's color, judged away from the border, where the table may be. */
function usualPaper(ground: Channels, { width, height }: Size): Rgb {
  const middle: Rgb[] = [];
  for (let y = height >> 3; y < height - (height >> 3); y += 3)
    for (let x = width >> 3; x < width - (width >> 3); x += 3)
      middle.push(rgbAt(ground, y * width + x));
  return paperAmong(middle);
}

/** Whether a part of the sheet is lighter than all its paper. No pen makes that, so it shows a photo. */
function outshines(means: Channels, isPaper: Plane, isInside: Plane): boolean {
  const [reds, greens, blues] = means;
  const [red, green, blue] = means.map(
    (plane) =>
      OUTSHINING.factor *
      quantile(
        plane.filter((_, block) => isPaper[block]),
        0.98,
      ),
  ) as Rgb;
  const lighter = isInside.filter(
    (is, block) => is && (reds[block]! > red || greens[block]! > green || blues[block]! > blue),
  );
  return lighter.length > OUTSHINING.leastShare * isInside.length;
}

function isUneven(levels: Plane): boolean {
  const counts = new Uint32Array(256);
  for (const level of levels) counts[level]!++;
  const commonest = counts.sort().slice(-FLAT.levels);
  return commonest.reduce((sum, count) => sum + count) < FLAT.leastShare * levels.length;
}

/** Gives nothing if no color of the photo could be paper. */
export function* findPaper(image: WorkingImage): Work<Paper | undefined> {
  const blockPx = Math.ceil(Math.max(image.width, image.height) / MOST_SIDE_BLOCKS);
  const size = {
    width: Math.ceil(image.width / blockPx),
    height: Math.ceil(image.height / blockPx),
  };
  const means = yield* stage(0, 0.4, meansOf(image, size, blockPx));
  // The photo without its strokes. Unlike a blur, this keeps the edge of a shadow sharp.
  const ground = mapChannels((at) => close(means[at], size, STROKE_BLOCKS));
  yield 0.5;
  const paper = usualPaper(ground, size);
  if (!mayBePaper(paper)) return undefined;
  const streaks = planeOf(
    size,
    (block) =>
      100 *
      Math.max(0, ...means.map((plane, at) => 1 - plane[block]! / (ground[at]![block]! || 1))),
  );
  const isStreaky = planeOf(size, (block) => streaks[block]! > LEAST_STREAKS.crayon);
  const looks = planeOf(size, (block) =>
    lookOf(rgbAt(ground, block), paper, isStreaky[block] === 1),
  );
  const isAround = yield* stage(0.6, 0.6, findSurroundings(looks, streaks, size));
  const rest = yield* stage(
    0.7,
    0.7,
    piecesOf(
      planeOf(size, (block) => !isAround[block]),
      size,
    ),
  );
  const isInside = new Uint8Array(looks.length);
  for (const block of rest.sort((a, b) => b.length - a.length)[0] ?? []) isInside[block] = 1;

  // A shadow falls in from outside, or else is soft. Any other gray patch was drawn.
  const lightest = dilate(ground[1], size, RIM.reach);
  const isOnRim = (block: number) => lightest[block]! > RIM.factor * ground[1][block]!;
  const isPaper = planeOf(size, (block) => looks[block] === LOOKS.bare);
  const isShaded = planeOf(
    size,
    (block) => looks[block] === LOOKS.dim || looks[block] === LOOKS.dark,
  );
  for (const piece of yield* stage(0.8, 0.8, piecesOf(isShaded, size))) {
    const isSoft =
      piece.filter(isOnRim).length < Math.sqrt(piece.length) &&
      piece.filter((block) => isStreaky[block]).length <= MOST_STREAKY_SHARE * piece.length;
    const isShadow = isSoft || piece.some((block) => isAround[block] || isOnBorder(size, block));
    for (const block of piece) if (isShadow || ground[1][block]! > paper[1]) isPaper[block] = 1;
  }

  if (outshines(means, isPaper, isInside)) return undefined;

  // A fill is wider than a stroke. Its rim is partly paper, and would tint the light carried in from it.
  const isClear = erode(close(isPaper, size, 2), size, 1).map((is, block) => is & isInside[block]!);
  yield* stage(0.9, 1, carryLight(ground, isClear, dilate(isInside, size, 1), size));
  // Beside a shadow's edge the darker side counts, so that the edge is never taken for a line.
  const light = mapChannels((at) => erode(ground[at], size, 1));
  const bare = means[1].filter((_, block) => looks[block] === LOOKS.bare && !isStreaky[block]);

  return { ...size, blockPx, light, isInside, isPaper, isPhotographed: isUneven(bare) };
}
