// A drawing that was photographed has paper that is neither white nor evenly lit.
import { clamp } from '../../../core/checks.js';
import type { Work } from '../../../core/work.js';
import { mapTone, toneAt, toneGap, type Tone, type WorkingImage } from '../working-image.js';

const BLOCKS = 8;
const SAMPLES = 12;
/** Paper is at least this light, and its channels differ by no more than this. */
const PAPER = { leastLight: 120, mostTint: 48 };
/** This share of the image must be bare paper. */
const LEAST_BARE_SHARE = 0.7;
/** From this share of the paper's lightness on, a pixel is bare paper. */
const BARE = 0.86;

const lightOf = ([red, green, blue]: Tone) => (red + green + blue) / 3;

function isPaper(tone: Tone): boolean {
  const channels = tone.slice(0, 3);
  return (
    lightOf(tone) >= PAPER.leastLight &&
    Math.max(...channels) - Math.min(...channels) <= PAPER.mostTint
  );
}

/** A light tone of each block of the image, or the usual one where a block shows no paper. */
function paperTones(image: WorkingImage): Tone[] | undefined {
  const at = (block: number, sample: number, length: number) =>
    Math.floor(((block + (sample + 0.5) / SAMPLES) / BLOCKS) * length);
  const byLight = (a: Tone, b: Tone) => lightOf(a) - lightOf(b);
  let bareCount = 0;
  const blocks = Array.from({ length: BLOCKS ** 2 }, (_, block) => {
    const tones = Array.from({ length: SAMPLES ** 2 }, (_, sample) => {
      const y = at(Math.floor(block / BLOCKS), Math.floor(sample / SAMPLES), image.height);
      return toneAt(image, y * image.width + at(block % BLOCKS, sample % SAMPLES, image.width));
    }).sort(byLight);
    const light = tones[Math.floor(0.75 * tones.length)]!;
    if (isPaper(light)) bareCount += tones.filter((tone) => toneGap(tone, light) < 24).length;
    return light;
  });
  if (bareCount < LEAST_BARE_SHARE * (BLOCKS * SAMPLES) ** 2) return undefined;
  const usual = blocks.toSorted(byLight)[blocks.length >> 1]!;
  return blocks.map((tone) => (isPaper(tone) ? tone : usual));
}

/** The image with its paper made white, or nothing if it is not mostly paper. */
export function* whitenPaper(image: WorkingImage): Work<WorkingImage | undefined> {
  const tones = paperTones(image);
  if (!tones) return undefined;
  const { width, height } = image;
  const data = image.data.slice();
  const blend = (list: (index: number) => Tone, share: number) => {
    const place = share * BLOCKS - 0.5;
    const first = clamp(Math.floor(place), 0, BLOCKS - 2);
    const [from, to] = [list(first), list(first + 1)];
    return mapTone((at) => from[at]! + (place - first) * (to[at]! - from[at]!));
  };
  for (let y = 0; y < height; y++) {
    const row = Array.from({ length: BLOCKS }, (_, column) =>
      blend((block) => tones[block * BLOCKS + column]!, y / height),
    );
    for (let x = 0, at = 4 * y * width; x < width; x++, at += 4) {
      const paper = blend((block) => row[block]!, x / width);
      for (let channel = 0; channel < 3; channel++)
        data[at + channel]! *= 255 / (BARE * paper[channel]!);
    }
    yield y / height;
  }
  return { width, height, data };
}
