import { mapInSteps, type Work } from '../../core/work.js';
import { lightOf, unpack, type Rgb } from '../model/colors.js';
import { BLANK } from '../model/picture.js';
import type { Mosaic } from './raster.js';

/** An sRGB color along with its place in CIELAB (D65), where differences are measured. */
export interface Shade {
  rgb: Rgb;
  lightness: number;
  a: number;
  b: number;
  chroma: number;
}

/** A shade for each cell, or `undefined` where it is blank. */
export type CellShades = readonly (Shade | undefined)[];

/** `lightOf` for every byte. */
export const LIGHT = /* @__PURE__ */ Float64Array.from({ length: 256 }, (_, byte) => lightOf(byte));

/** How light a color looks, from 0 to 255. It is rougher than `lightness`, and much quicker. */
export const grayOf = ([red, green, blue]: Rgb) => 0.299 * red + 0.587 * green + 0.114 * blue;

const compress = (ratio: number) =>
  ratio > 216 / 24389 ? Math.cbrt(ratio) : ((24389 / 27) * ratio + 16) / 116;

export function shadeOf(rgb: Rgb): Shade {
  const red = LIGHT[rgb[0]]!;
  const green = LIGHT[rgb[1]]!;
  const blue = LIGHT[rgb[2]]!;
  // CIE XYZ, each as a share of white's.
  const x = compress(0.4338873 * red + 0.3762241 * green + 0.1898886 * blue);
  const y = compress(0.212639 * red + 0.7151687 * green + 0.0721923 * blue);
  const z = compress(0.01775 * red + 0.1094476 * green + 0.8728024 * blue);
  const a = 500 * (x - y);
  const b = 200 * (y - z);
  return { rgb, lightness: 116 * y - 16, a, b, chroma: Math.sqrt(a * a + b * b) };
}

export const shadesOf = ({ cells }: Mosaic): Work<CellShades> =>
  mapInSteps(cells, (color) => (color === BLANK ? undefined : shadeOf(unpack(color))));

const DEGREE = Math.PI / 180;

/** Rises from 0 for grays to 1 for vivid colors. */
function vividness(chroma: number): number {
  const cube = chroma * chroma * chroma;
  const seventh = cube * cube * chroma;
  return Math.sqrt(seventh / (seventh + 25 ** 7));
}

/** The T of CIEDE2000 for a hue's cosine and sine, expanded so that it needs no trigonometry. */
function hueTolerance(cos: number, sin: number): number {
  const cos2 = cos * cos - sin * sin;
  const sin2 = 2 * cos * sin;
  return (
    1 -
    0.17 * (0.866025 * cos + 0.5 * sin) +
    0.24 * cos2 +
    0.32 * (0.994522 * (cos2 * cos - sin2 * sin) - 0.104528 * (sin2 * cos + cos2 * sin)) -
    0.2 * (0.45399 * (cos2 * cos2 - sin2 * sin2) + 0.891007 * 2 * sin2 * cos2)
  );
}

/** The R_T of CIEDE2000, which matters only for blues, in the lower half of the hue circle. */
function blueRotation(cos: number, sin: number, chroma: number): number {
  if (sin >= 0) return 0;
  const offBlue = (Math.atan2(sin, cos) / DEGREE + 85) / 25;
  return -2 * vividness(chroma) * Math.sin(60 * DEGREE * Math.exp(-offBlue * offBlue));
}

/** A quick lower bound on what chroma and hue add to a difference. Among blues there is none. */
function leastByColor(one: Shade, other: Shade): number {
  if (one.b < 0 || other.b < 0) return 0;
  const distance = Math.sqrt((other.a - one.a) ** 2 + (other.b - one.b) ** 2);
  return distance / (1 + 0.034 * (one.chroma + other.chroma));
}

/**
 * The CIEDE2000 difference (ΔE00), where about 1 is just visible.
 * A difference above `limit` may come back as `Infinity`, which saves most of the work.
 */
export function difference(one: Shade, other: Shade, limit = Infinity): number {
  const offMiddle = ((one.lightness + other.lightness) / 2 - 50) ** 2;
  const byLightness =
    (other.lightness - one.lightness) / (1 + (0.015 * offMiddle) / Math.sqrt(20 + offMiddle));
  if (byLightness ** 2 + leastByColor(one, other) ** 2 > limit ** 2) return Infinity;

  const stretch = 1.5 - vividness((one.chroma + other.chroma) / 2) / 2;
  const a1 = one.a * stretch;
  const a2 = other.a * stretch;
  const chroma1 = Math.sqrt(a1 * a1 + one.b * one.b);
  const chroma2 = Math.sqrt(a2 * a2 + other.b * other.b);
  const chroma = (chroma1 + chroma2) / 2;
  const byChroma = (chroma2 - chroma1) / (1 + 0.045 * chroma);

  // The mean hue points along the sum of the two hues' directions.
  const towardA = a1 * chroma2 + a2 * chroma1;
  const towardB = one.b * chroma2 + other.b * chroma1;
  const length = Math.sqrt(towardA * towardA + towardB * towardB) || 1;
  const cos = towardA / length;
  const sin = towardB / length;
  const hueGap = Math.sqrt(2 * Math.max(0, chroma1 * chroma2 - a1 * a2 - one.b * other.b));
  const byHue =
    (a1 * other.b < a2 * one.b ? -hueGap : hueGap) / (1 + 0.015 * chroma * hueTolerance(cos, sin));

  const rotation = blueRotation(cos, sin, chroma) * byChroma * byHue;
  return Math.sqrt(byLightness * byLightness + byChroma * byChroma + byHue * byHue + rotation);
}

/** The index of the palette's closest color. A good `guess` makes the search faster. */
export function nearest(shade: Shade, palette: readonly Shade[], guess = 0): number {
  let best = guess;
  let least = difference(shade, palette[guess]!);
  for (let index = 0; index < palette.length; index++) {
    const gap = index === guess ? least : difference(shade, palette[index]!, least);
    if (gap < least) {
      least = gap;
      best = index;
    }
  }
  return best;
}
