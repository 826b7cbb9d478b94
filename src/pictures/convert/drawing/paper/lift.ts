// Lifts a drawing off its paper, and tells it from a photo of something on a plain ground.
import { stage, type Work } from '../../../../core/work.js';
import type { Settings } from '../../options.js';
import { padded } from '../../subject.js';
import type { Tone, WorkingImage } from '../../working-image.js';
import { byLightness, type Separation } from '../separate.js';
import { keepFigure } from './figure.js';
import { divideOutLight, reduce, sharpen, type Marks } from './marks.js';
import { blur, dilate, erode, isInMiddle, planeOf, type Plane } from '../../planes.js';
import { redraw } from './redraw.js';
import type { Paper } from './find-paper.js';

/** Several pixels for each cell of any usual grid. */
const MOST_SIDE_PIXELS = 560;
/** A sheet has this share of the photo's middle, and its paper shows on this share of it. */
const LEAST_SHEET = { middle: 0.9, paper: 0.3 };
/** Within this many blocks, the light on paper changes by at most these shares of itself and of the figure's depth. */
const SMOOTH = { reach: 4, ofLight: 0.07, ofDepth: 0.1 };
/**
 * A subject is a photo if its share of murky fills is over `murkyForPaper` times the share of paper.
 * A sketch in a dark marker is murky too, and is known by its shares of lines and of paper.
 */
const SHADED = { murkyForPaper: 0.45, leastLines: 0.2, leastPaper: 0.6 };
/** A figure of less depth than this is a thing in haze, unless it is lines or lies on clean paper. */
const FAINT = { depth: 190, leastLines: 0.8, leastPaper: 0.7 };
/** Within this share of the figure's side, a line has mostly paper around it, and the rim of a patch has not. */
const LINE = { reach: 0.06, mostCover: 0.4 };

/** The share of the counted places where a plane is 1. */
function shareOf(isCounted: (place: number) => boolean, plane: Plane): number {
  let [count, sum] = [0, 0];
  for (let place = 0; place < plane.length; place++) {
    if (!isCounted(place)) continue;
    count++;
    sum += plane[place]!;
  }
  return sum / count;
}

/** 1 where the paper shows and is as smooth as paper is, which fur, stone and leaves are not. */
function smoothPaperOf(sheet: Paper, figureDepth: number): Plane {
  const factor = 1 + Math.min(SMOOTH.ofLight, (SMOOTH.ofDepth * figureDepth) / 255);
  const [, light] = sheet.light;
  const [most, least] = [dilate(light, sheet, SMOOTH.reach), erode(light, sheet, SMOOTH.reach)];
  return planeOf(sheet, (block) => sheet.isPaper[block]! && most[block]! <= factor * least[block]!);
}

function lineShareOf(marks: Marks): number {
  const isMark = planeOf(marks, (pixel) => marks.depths[pixel]! && 255);
  const cover = blur(isMark, marks, Math.ceil(LINE.reach * Math.max(marks.width, marks.height)));
  const isLine = planeOf(marks, (pixel) => cover[pixel]! < 255 * LINE.mostCover);
  return shareOf((pixel) => isMark[pixel]! > 0, isLine);
}

/** Gives nothing for what looks like a photo, unless the `kind` is known. */
export function* liftDrawing(
  image: WorkingImage,
  sheet: Paper,
  { kind, background, cropsToSubject }: Settings,
): Work<Separation | undefined> {
  const isKnown = kind === 'drawing';
  const middleShare = shareOf((block) => isInMiddle(sheet, block), sheet.isInside);
  if (middleShare < LEAST_SHEET.middle && !isKnown) return undefined;

  const marks = yield* stage(0, 0.2, divideOutLight(image, sheet));
  const figure = yield* stage(0.2, 0.4, keepFigure(marks, sheet));
  if (!figure) return undefined;
  // All is measured against the figure, or a dull photo would pass for smooth paper with pale fills.
  const paperShare = shareOf(
    (block) => sheet.isInside[block] === 1,
    smoothPaperOf(sheet, figure.depth),
  );
  if (paperShare < LEAST_SHEET.paper && !isKnown) return undefined;

  const { width, height } = image;
  const box = cropsToSubject
    ? padded(figure.box, image)
    : { left: 0, top: 0, right: width, bottom: height };
  const factor = Math.ceil(Math.max(box.right - box.left, box.bottom - box.top) / MOST_SIDE_PIXELS);
  const reduced = yield* stage(0.4, 0.5, reduce(marks, box, factor));
  const sharp = yield* stage(0.5, 0.5, sharpen(reduced));
  const { inks, pixels, murkyShare } = yield* stage(0.5, 1, redraw(sharp, figure.depth));
  const lineShare = lineShareOf(sharp);
  const isSketch = paperShare >= SHADED.leastPaper && lineShare >= SHADED.leastLines;
  const isShaded = murkyShare > SHADED.murkyForPaper * paperShare && !isSketch;
  const isHazy =
    figure.depth < FAINT.depth && lineShare < FAINT.leastLines && paperShare < FAINT.leastPaper;
  if ((isShaded || isHazy) && !isKnown) return undefined;

  const paper: Tone = [255, 255, 255, background === 'keep' ? 255 : 0];
  const tones = [paper, ...inks.map((rgb): Tone => [...rgb, 255])];
  const sorted = tones.toSorted(byLightness);
  const ranks = tones.map((tone) => sorted.indexOf(tone));
  return {
    width: sharp.width,
    height: sharp.height,
    inks: sorted,
    pixels: planeOf(sharp, (pixel) => ranks[pixels[pixel]!]!),
    flatShare: 1,
  };
}
