// Finds the few colors that flat art was made with, and not the blends along its edges.
import { clamp } from '../../../core/checks.js';
import { mapInSteps, stage, type Work } from '../../../core/work.js';
import { mapTone, toneGap, type Tone, type WorkingImage } from '../working-image.js';

/** A pixel is flat if no channel of its neighbors differs by more than this. */
const FLAT_STEP = 10;
/** Tones this close to an ink are that ink. */
export const INK_RADIUS = 18;
/** A line's ink lies further than this from every blend of the others. */
const LEAST_LINE_GAP = 56;
/** The least number of pixels that make an ink, for each pixel of the image's side. */
const LEAST_SUPPORT = { area: 0.03, line: 0.25 };
const MOST_INKS = 32;

/** Tones that are nearly the same share a key. */
export const KEY_COUNT = 2 ** 18;
export const keyAt = ({ data }: WorkingImage, pixel: number): number =>
  ((data[4 * pixel]! >> 3) << 13) |
  ((data[4 * pixel + 1]! >> 3) << 8) |
  ((data[4 * pixel + 2]! >> 3) << 3) |
  (data[4 * pixel + 3]! >> 5);

interface Bin {
  tone: Tone;
  count: number;
}

/** For each pixel, 1 if it is like its four neighbors. */
export function* findFlatPixels({ width, height, data }: WorkingImage): Work<Uint8Array> {
  const isFlat = new Uint8Array(width * height).fill(1);
  const compare = (pixel: number, other: number) => {
    for (let channel = 0; channel < 4; channel++) {
      if (Math.abs(data[4 * pixel + channel]! - data[4 * other + channel]!) <= FLAT_STEP) continue;
      isFlat[pixel] = isFlat[other] = 0;
      return;
    }
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0, pixel = y * width; x < width; x++, pixel++) {
      if (x > 0) compare(pixel, pixel - 1);
      if (y > 0) compare(pixel, pixel - width);
    }
    yield y / height;
  }
  return isFlat;
}

/** The tones of the flat pixels or of the others, the most frequent first. */
function* histogram(image: WorkingImage, isFlat: Uint8Array, wanted: 0 | 1): Work<Bin[]> {
  const counts = new Uint32Array(KEY_COUNT);
  const sums = new Uint32Array(4 * KEY_COUNT);
  const keys: number[] = [];
  for (let pixel = 0; pixel < isFlat.length; pixel++) {
    if (pixel % image.width === 0) yield pixel / isFlat.length;
    if (isFlat[pixel] !== wanted) continue;
    const key = keyAt(image, pixel);
    if (counts[key]!++ === 0) keys.push(key);
    for (let at = 0; at < 4; at++) sums[4 * key + at]! += image.data[4 * pixel + at]!;
  }
  return keys
    .map((key) => ({
      tone: mapTone((at) => sums[4 * key + at]! / counts[key]!),
      count: counts[key]!,
    }))
    .sort((a, b) => b.count - a.count);
}

/** How far a tone is from the blends of two others, and how much of the second the nearest has. */
export function blendOf(tone: Tone, from: Tone, to: Tone): { gap: number; share: number } {
  let along = 0;
  for (let at = 0; at < 4; at++) along += (tone[at]! - from[at]!) * (to[at]! - from[at]!);
  const share = clamp(along / (toneGap(from, to) ** 2 || 1), 0, 1);
  return {
    gap: toneGap(
      tone,
      mapTone((at) => from[at]! + share * (to[at]! - from[at]!)),
    ),
    share,
  };
}

const gapFromBlends = (tone: Tone, inks: Tone[]) =>
  Math.min(...inks.flatMap((from, at) => inks.slice(at).map((to) => blendOf(tone, from, to).gap)));

const countOf = (bins: Bin[]) => bins.reduce((sum, { count }) => sum + count, 0);
const around = (bins: Bin[], tone: Tone, radius: number) =>
  bins.filter((bin) => toneGap(bin.tone, tone) <= radius);

/** The inks of areas are the peaks among the flat pixels. */
export function* findAreaInks(image: WorkingImage, isFlat: Uint8Array): Work<Tone[]> {
  const least = Math.max(4, LEAST_SUPPORT.area * Math.sqrt(isFlat.length));
  const inks: Tone[] = [];
  let bins = yield* histogram(image, isFlat, 1);
  for (let tries = 0; bins[0] && inks.length < MOST_INKS && tries < 4 * MOST_INKS; tries++) {
    const { tone } = bins[0];
    const support = countOf(around(bins, tone, INK_RADIUS / 2));
    // Compression leaves faint patches beside strong edges.
    const isEcho = support < 8 * least && gapFromBlends(tone, inks) < INK_RADIUS;
    if (support >= least && !isEcho) inks.push(tone);
    bins = bins.filter((bin) => toneGap(bin.tone, tone) > INK_RADIUS);
    yield 1;
  }
  return inks;
}

/** A thin line has no flat pixel. Its ink is the frequent tone that the others explain least. */
export function* withLineInks(
  image: WorkingImage,
  isFlat: Uint8Array,
  areaInks: Tone[],
): Work<Tone[]> {
  const least = Math.max(4, LEAST_SUPPORT.line * Math.sqrt(isFlat.length));
  const inks = [...areaInks];
  let bins = yield* histogram(image, isFlat, 0);
  while (inks.length < MOST_INKS) {
    const measuring = mapInSteps(bins, (bin) => ({ ...bin, gap: gapFromBlends(bin.tone, inks) }));
    const strange = (yield* stage(1, 1, measuring))
      .filter(({ gap }) => gap > LEAST_LINE_GAP)
      .sort((a, b) => b.gap - a.gap);
    let core: Bin | undefined;
    for (const { tone } of strange.slice(0, 400)) {
      const near = around(strange, tone, 2 * INK_RADIUS);
      if (countOf(near) >= least) core = near.reduce((a, b) => (b.count > a.count ? b : a));
      if (core) break;
      yield 1;
    }
    if (!core) break;
    inks.push(core.tone);
    bins = strange;
  }
  return inks;
}
