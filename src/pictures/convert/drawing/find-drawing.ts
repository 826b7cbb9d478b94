import { stage, type Work } from '../../../core/work.js';
import type { Settings } from '../options.js';
import { withoutPage } from '../subject.js';
import { isOpaque, toneGap, type WorkingImage } from '../working-image.js';
import { liftDrawing } from './paper/lift.js';
import { findPaper } from './paper/find-paper.js';
import { separate, type Separation } from './separate.js';

/** In a drawing of strokes, less than this share of the ink is more than a stroke's reach from the paper. */
const STROKES = { reach: 0.025, mostBuriedShare: 0.1 };
/** Tones this close may be the two sides of one felt pen's line, or a white and the paper. */
const MOST_GAP = { shade: 110, white: 20 };

/** Whether flat art is strokes on white, in inks that may be shades of one pen. */
function isPenWork({ width, height, inks, pixels }: Separation): boolean {
  const [paper, ...pens] = inks;
  const hasShades = pens.some((pen, at) =>
    pens.slice(0, at).some((other) => toneGap(pen, other) < MOST_GAP.shade),
  );
  if (!hasShades || toneGap(paper!, [255, 255, 255, 255]) > MOST_GAP.white) return false;
  const reach = Math.ceil(STROKES.reach * Math.max(width, height));
  const steps = [reach, -reach, reach * width, -reach * width];
  let [inked, buried] = [0, 0];
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    if (!pixels[pixel]) continue;
    inked++;
    if (steps.every((step) => pixels[pixel + step])) buried++;
  }
  return buried < STROKES.mostBuriedShare * inked;
}

/** Splits a drawing on paper, or flat art, into its inks. Gives nothing for a photo, unless the `kind` is known. */
export function* findDrawing(
  image: WorkingImage,
  settings: Settings,
): Work<Separation | undefined> {
  const photo = withoutPage(image);
  const sheet = isOpaque(photo) ? yield* stage(0, 0.1, findPaper(photo)) : undefined;
  if (sheet?.isPhotographed) {
    const lifted = yield* stage(0.1, 0.6, liftDrawing(photo, sheet, settings));
    return lifted ?? (yield* stage(0.6, 1, separate(image, settings.kind === 'drawing')));
  }
  const flat = yield* stage(0.1, 0.4, separate(image, false));
  if (flat && !isPenWork(flat)) return flat;
  const lifted = sheet && (yield* stage(0.4, 0.8, liftDrawing(photo, sheet, settings)));
  if (lifted || flat || settings.kind !== 'drawing') return lifted ?? flat;
  return yield* stage(0.8, 1, separate(image, true));
}
