import { sum } from '../../../core/statistics.js';
import type { Size } from '../../../core/geometry.js';
import { stage, type Work } from '../../../core/work.js';
import type { Settings } from '../options.js';
import { erode, planeOf, type Plane } from '../planes.js';
import { withoutPage } from '../subject.js';
import { isOpaque, toneGap, type WorkingImage } from '../working-image.js';
import { findPaper } from './paper/find-paper.js';
import { liftDrawing } from './paper/lift.js';
import { separate, type Separation } from './separate.js';

/** A stroke is no wider than this share of the drawing's side. Strokes have most of the ink of a sketch. */
const STROKES = { widest: 0.05, leastShare: 0.9 };
/** Tones this close may be the two sides of one felt pen's line, or a white and the paper. */
const MOST_GAP = { shade: 110, white: 20 };

function isMostlyStrokes(isInk: Plane, size: Size): boolean {
  const reach = Math.ceil((STROKES.widest / 2) * Math.max(size.width, size.height));
  return sum(erode(isInk, size, reach)) < (1 - STROKES.leastShare) * sum(isInk);
}

/** Whether flat art is strokes on white, in inks that may be shades of one pen. */
function hasShadedPen(art: Separation): boolean {
  const [paper, ...pens] = art.inks;
  return (
    toneGap(paper!, [255, 255, 255, 255]) <= MOST_GAP.white &&
    pens.some((pen, at) =>
      pens.slice(0, at).some((other) => toneGap(pen, other) < MOST_GAP.shade),
    ) &&
    isMostlyStrokes(
      planeOf(art, (pixel) => art.pixels[pixel]! > 0),
      art,
    )
  );
}

/** Splits a drawing into its inks. Gives nothing for a photo, unless the `kind` is known. */
export function* findDrawing(
  image: WorkingImage,
  settings: Settings,
): Work<Separation | undefined> {
  const photo = settings.cropsToSubject ? withoutPage(image) : image;
  const isSolid = isOpaque(photo);
  const paper = isSolid ? yield* stage(0, 1 / 4, findPaper(photo)) : undefined;
  function* asPaper(): Work<Separation | undefined> {
    return paper && (yield* liftDrawing(photo, paper, settings));
  }
  function* asFlatArt(): Work<Separation | undefined> {
    const art = yield* separate(image, false);
    return art && hasShadedPen(art) ? ((yield* asPaper()) ?? art) : art;
  }
  /** As a photo, lines on nothing would be averaged away. */
  function* asLastResort(): Work<Separation | undefined> {
    const isSketch =
      !isSolid &&
      isMostlyStrokes(
        planeOf(image, (pixel) => image.data[4 * pixel + 3]! > 0),
        image,
      );
    return settings.kind === 'drawing' || isSketch ? yield* separate(image, true) : undefined;
  }

  // The first to answer wins. Flat art keeps its exact colors, but would keep a photo's shadows too.
  const readers = paper?.isPhotographed ? [asPaper, asFlatArt] : [asFlatArt, asPaper];
  for (const [index, read] of [...readers, asLastResort].entries()) {
    const drawing = yield* stage((index + 1) / 4, (index + 2) / 4, read());
    if (drawing) return drawing;
  }
  return undefined;
}
