// Splits flat art into its inks, and tells it from a photo on the way.
import type { Size } from '../../../core/geometry.js';
import { stage, type Work } from '../../../core/work.js';
import { nearestTone, toneAt, toneGap, type Tone, type WorkingImage } from '../working-image.js';
import {
  blendOf,
  findAreaInks,
  findFlatPixels,
  INK_RADIUS,
  KEY_COUNT,
  keyAt,
  withLineInks,
} from './inks.js';

/** A blend goes to its darker ink from this share on, so that a hairline between pixels is not lost. */
const DARK_SHARE = 0.35;
const LEAST_FLAT_SHARE = 0.5;
/** Haze flattens a photo too, so where the inks are all within this gap, more must be flat. */
const PALE = { gap: 200, leastFlatShare: 0.7 };
/** Where inks meet in a drawing there is an edge. In a photo they mostly fade into one another. */
const MOST_SOFT_BORDERS = { fewInks: 0.075, manyInks: 0.03 };
/** Of the pixels that are not the background, this share at most may be far from every ink. */
const MOST_STRAY_SHARE = 0.55;
/** Many inks explain any texture, so the more there are, the less of the subject may be uneven. */
const TEXTURE = [
  { inks: 4, mostShare: 0.65 },
  { inks: 8, mostShare: 0.5 },
];
/** Compression softens borders too, but it does not make this many inks. */
const MANY_INKS = 10;

/** A drawing in which every pixel has one of a few inks. */
export interface Separation extends Size {
  /** From light to dark. A transparent one is the lightest. */
  inks: Tone[];
  /** An index into `inks` for each pixel. */
  pixels: Uint8Array;
  flatShare: number;
}

const lightnessOf = ([red, green, blue, opacity]: Tone) => 2 * red + 5 * green + blue - opacity;
export const byLightness = (a: Tone, b: Tone): number => lightnessOf(b) - lightnessOf(a);

/** The ink that a tone is, or that it has most of if it is a blend of two. */
function inkOf(tone: Tone, inks: Tone[]): number {
  let ink = nearestTone(tone, inks);
  let least = toneGap(tone, inks[ink]!) - INK_RADIUS;
  for (let dark = 1; dark < inks.length && least > 0; dark++) {
    for (let light = 0; light < dark; light++) {
      const { gap, share } = blendOf(tone, inks[light]!, inks[dark]!);
      if (gap < least) [ink, least] = [share >= DARK_SHARE ? dark : light, gap];
    }
  }
  return ink;
}

function* assign(image: WorkingImage, choose: (tone: Tone) => number): Work<Uint8Array> {
  const known = new Int8Array(KEY_COUNT).fill(-1);
  const pixels = new Uint8Array(image.width * image.height);
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    if (pixel % image.width === 0) yield pixel / pixels.length;
    const key = keyAt(image, pixel);
    if (known[key]! < 0) known[key] = choose(toneAt(image, pixel));
    pixels[pixel] = known[key]!;
  }
  return pixels;
}

/** Whether the inks of areas meet at edges, and leave little unexplained. */
function* isFlatArt(image: WorkingImage, isFlat: Uint8Array, inks: Tone[]): Work<boolean> {
  const stray = inks.length;
  const pixels = yield* assign(image, (tone) => {
    const ink = nearestTone(tone, inks);
    return toneGap(tone, inks[ink]!) <= 1.8 * INK_RADIUS ? ink : stray;
  });
  const { width } = image;
  const nearby = [0, 1, -1, 2, -2].flatMap((reach) => [reach, reach * width]);
  let [borders, softBorders, buried, subject, uneven] = [0, 0, 0, 0, 0];
  for (let pixel = 2 * width; pixel < pixels.length - 2 * width; pixel++) {
    if (pixel % width === 0) yield 1;
    const ink = pixels[pixel];
    if (ink !== 0) subject++;
    if (ink !== 0 && !isFlat[pixel]) uneven++;
    if (
      ink === stray &&
      pixels[pixel - 2] === stray &&
      pixels[pixel + 2] === stray &&
      pixels[pixel - 2 * width] === stray &&
      pixels[pixel + 2 * width] === stray
    )
      buried++;
    if (ink === pixels[pixel - 1] && ink === pixels[pixel - width]) continue;
    borders++;
    // Compression blurs color for a few pixels beside an edge.
    if (nearby.every((step) => isFlat[pixel + step])) softBorders++;
  }
  if (TEXTURE.some((rule) => inks.length > rule.inks && uneven > rule.mostShare * subject))
    return false;
  const mostSoft = MOST_SOFT_BORDERS[inks.length > MANY_INKS ? 'manyInks' : 'fewInks'];
  return borders > 0 && softBorders <= mostSoft * borders && buried <= MOST_STRAY_SHARE * subject;
}

/** The soft edge between two inks may look like a third. It goes to the nearer of the two. */
function* removeHalos(
  image: WorkingImage,
  isFlat: Uint8Array,
  inks: Tone[],
  pixels: Uint8Array,
): Work<Uint8Array> {
  const { width } = image;
  const cleaned = pixels.slice();
  const steps = [1, 2, 3].flatMap((reach) =>
    [1, width, width + 1, width - 1].map((step) => reach * step),
  );
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    if (pixel % width === 0) yield pixel / pixels.length;
    if (isFlat[pixel]) continue;
    const own = pixels[pixel]!;
    for (const step of steps) {
      const [one = own, other = own] = [pixels[pixel - step], pixels[pixel + step]];
      if (one === own || other === own) continue;
      const { gap, share } = blendOf(toneAt(image, pixel), inks[one]!, inks[other]!);
      if (gap > 3 * INK_RADIUS) continue;
      cleaned[pixel] = share < 0.5 ? one : other;
      break;
    }
  }
  return cleaned;
}

/** Gives nothing for an image that is not plainly flat art, unless it `isKnown` to be a drawing. */
export function* separate(image: WorkingImage, isKnown: boolean): Work<Separation | undefined> {
  const isFlat = yield* stage(0, 0.15, findFlatPixels(image));
  const flatShare = isFlat.reduce((sum, each) => sum + each, 0) / isFlat.length;
  if (flatShare < LEAST_FLAT_SHARE && !isKnown) return undefined;
  const areaInks = yield* stage(0.15, 0.3, findAreaInks(image, isFlat));
  if (areaInks.length === 0) areaInks.push(toneAt(image, 0));
  if (!isKnown && !(yield* stage(0.3, 0.5, isFlatArt(image, isFlat, areaInks)))) return undefined;

  const inks = yield* stage(0.5, 0.6, withLineInks(image, isFlat, areaInks));
  if (inks.length < 2 && !isKnown) return undefined;
  inks.sort(byLightness);
  const isPale = toneGap(inks[0]!, inks.at(-1)!) < PALE.gap;
  if (isPale && flatShare < PALE.leastFlatShare && !isKnown) return undefined;
  const rough = yield* stage(
    0.6,
    0.8,
    assign(image, (tone) => inkOf(tone, inks)),
  );
  const pixels = yield* stage(0.8, 1, removeHalos(image, isFlat, inks, rough));
  return { width: image.width, height: image.height, inks, pixels, flatShare };
}
