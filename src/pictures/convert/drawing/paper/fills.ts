// Tells the areas that were colored in from the strokes around and across them.
import type { Size } from '../../../../core/geometry.js';
import type { Work } from '../../../../core/work.js';
import { ECHO_PX, type Marks } from './marks.js';
import { blur, dilate, piecesOf, planeOf, type Plane } from '../../planes.js';

/** As shares of the figure's side: the reach over which a fill shows, and that of the gaps in it. */
const REACH = { fill: 0.022, gap: 0.011 };
/** Marks that cover this much of an area were meant to fill it. Dark ones also draw fine detail. */
const LEAST_COVER = { light: 0.5, dark: 0.8 };
/** What a mark takes away of every channel. */
const LEAST_BLACKNESS = { dark: 80, black: 105 };
/** A stroke across a fill is this much darker than the marks around it. */
const LEAST_STROKE_CONTRAST = 32;

const reachOf = ({ width, height }: Size, share: number) =>
  Math.ceil(share * Math.max(width, height));

const blacknessAt = ({ channels }: Marks, pixel: number) =>
  Math.min(channels[0][pixel]!, channels[1][pixel]!, channels[2][pixel]!);

/** 1 in the areas that are covered with marks, and on the paper that shows between those. */
function* findCovered(marks: Marks, isMark: Plane): Work<Plane> {
  const [wide, narrow] = [reachOf(marks, REACH.fill), reachOf(marks, REACH.gap)];
  const darkWorth = (255 * LEAST_COVER.light) / LEAST_COVER.dark;
  const worths = planeOf(
    marks,
    (pixel) =>
      isMark[pixel]! && (blacknessAt(marks, pixel) < LEAST_BLACKNESS.dark ? 255 : darkWorth),
  );
  const cover = blur(worths, marks, wide);
  yield 0;
  const nearCore = blur(
    planeOf(marks, (pixel) => (cover[pixel]! >= 255 * LEAST_COVER.light ? 255 : 0)),
    marks,
    wide,
  );
  yield 0;
  const nearMark = blur(isMark, marks, narrow);
  const nearBare = blur(
    planeOf(marks, (pixel) => (nearMark[pixel] ? 0 : 255)),
    marks,
    narrow,
  );
  yield 0;
  return planeOf(marks, (pixel) => nearCore[pixel]! > 0 && nearBare[pixel] === 0);
}

/** 1 for the strokes that stand out against the marks around them. */
function* findOverlying(marks: Marks, isMark: Plane): Work<Plane> {
  const [reds, greens, blues] = marks.channels;
  const reach = reachOf(marks, REACH.gap);
  const darkness = planeOf(marks, (pixel) => (reds[pixel]! + greens[pixel]! + blues[pixel]!) / 3);
  const darkerThan = (isCounted: Plane) => {
    const around = blur(
      planeOf(marks, (pixel) => isCounted[pixel]! && darkness[pixel]!),
      marks,
      reach,
    );
    const cover = blur(isCounted, marks, reach);
    return planeOf(
      marks,
      (pixel) =>
        isMark[pixel]! &&
        darkness[pixel]! > (255 * around[pixel]!) / cover[pixel]! + LEAST_STROKE_CONTRAST,
    );
  };
  // Pale crayon beside a black stroke counts, though it was taken for the stroke's blur.
  const blacks = planeOf(marks, (pixel) => blacknessAt(marks, pixel) >= LEAST_BLACKNESS.black);
  const nearBlack = dilate(blacks, marks, ECHO_PX);
  const isTouched = planeOf(marks, (pixel) =>
    nearBlack[pixel] && darkness[pixel] ? 255 : isMark[pixel]!,
  );
  // A stroke darkens its own surroundings, so they are measured again without it.
  const isStark = darkerThan(isTouched);
  yield 0;
  const isDarker = darkerThan(planeOf(marks, (pixel) => !isStark[pixel] && isTouched[pixel]!));
  yield 0;
  for (const piece of yield* piecesOf(isDarker, marks))
    if (piece.length < 3 * reach) for (const pixel of piece) isDarker[pixel] = 0;
  return isDarker;
}

/** For each pixel of a fill the pen that covers most around it, and 0 on strokes and bare paper. */
export function* findFills(marks: Marks, pens: Plane, penCount: number): Work<Plane> {
  const isMark = planeOf(marks, (pixel) => pens[pixel]! && 255);
  const isCovered = yield* findCovered(marks, isMark);
  const fills = new Uint8Array(pens.length);
  if (!isCovered.includes(1)) return fills;
  const isStroke = yield* findOverlying(marks, isMark);
  // A stroke bleeds into the colors beside it, so those have little say.
  const isTainted = dilate(isStroke, marks, 2);
  const most = new Uint8Array(pens.length);
  for (let pen = 1; pen <= penCount; pen++) {
    const isOwn = planeOf(marks, (pixel) =>
      pens[pixel] !== pen ? 0 : isTainted[pixel] ? 16 : 255,
    );
    const cover = blur(isOwn, marks, reachOf(marks, REACH.gap));
    for (let pixel = 0; pixel < fills.length; pixel++) {
      if (cover[pixel]! <= most[pixel]! || !isCovered[pixel] || isStroke[pixel]) continue;
      most[pixel] = cover[pixel]!;
      fills[pixel] = pen;
    }
    yield pen / penCount;
  }
  return fills;
}
