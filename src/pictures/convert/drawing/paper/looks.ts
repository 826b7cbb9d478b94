// Says what each patch of a photo may be, from its color beside that of the paper.
import { quantile } from '../../../../core/statistics.js';
import type { Rgb } from '../../../model/colors.js';

/** Paper is at least this light, and no channel is more than this many times another. */
const PAPER = { leastLight: 80, mostTint: 1.75 };
/** Bare paper is within these factors of the usual paper's light and tint. */
const BARE = { light: 1.18, tint: 1.1 };
/** The shares of the light that a shadow leaves. The deeper it is, the more it may be tinted. */
const SHADOW = { dim: 0.65, dark: 0.35, tint: 0.35 };
/** Lamps and daylight are warmer or cooler than one another, but hardly more pink or green than this. */
const MOST_GREEN_SHIFT = 1.04;

/** Wood and skin are this much redder than green, and hardly bluer. Orange crayon is both lighter and more vivid. */
const BROWN = { leastRed: 1.06, mostBlue: 1.03, orangeRed: 0.9, orangeTint: 2.3, skinRed: 0.72 };
const BLACK = { mostLight: 0.5, mostSpread: 0.08 };
/** By what percent a patch is darker than its lightest streaks. Paper shows through crayon, and wood has a grain. */
export const LEAST_STREAKS = { crayon: 6, beyondWood: 12 };

/** `dim` and `dark` may be paper in another light. Most tables are `dull`: brown or black. A light brown is `skin`. */
export const LOOKS = { bare: 1, dim: 2, dark: 3, dull: 4, skin: 5, colorful: 6 };

/** Every pen darkens some channel, so paper is among the colors whose darkest channel is lightest. */
export function paperAmong(colors: Rgb[]): Rgb {
  const levels = colors.map((color) => Math.min(...color));
  const level = quantile(levels, 0.75);
  const alike = colors.filter((_, at) => Math.abs(levels[at]! - level) <= 4);
  return [0, 1, 2].map((at) =>
    quantile(
      alike.map((color) => color[at]!),
      0.5,
    ),
  ) as Rgb;
}

export const mayBePaper = (color: Rgb): boolean =>
  Math.max(...color) >= PAPER.leastLight &&
  Math.max(...color) <= PAPER.mostTint * Math.min(...color);

/** One of `LOOKS`. A shadow may be tinted, but a tinted patch with streaks in it is crayon. */
export function lookOf(color: Rgb, paper: Rgb, isStreaky = false): number {
  const red = color[0] / paper[0];
  const green = color[1] / paper[1];
  const blue = color[2] / paper[2];
  const light = (red + green + blue) / 3;
  const least = Math.min(red, green, blue);
  const tint = Math.max(red, green, blue) / least;
  const isLamplight =
    green * MOST_GREEN_SHIFT >= Math.min(red, blue) &&
    green <= MOST_GREEN_SHIFT * Math.max(red, blue);
  const mostTint = BARE.tint + (isStreaky ? 0 : SHADOW.tint * Math.abs(1 - light));
  if (isLamplight && tint <= mostTint && light >= SHADOW.dark) {
    if (tint <= BARE.tint && light >= 1 / BARE.light && light <= BARE.light) return LOOKS.bare;
    return light >= SHADOW.dim ? LOOKS.dim : LOOKS.dark;
  }
  const isOrange = red >= BROWN.orangeRed && tint >= BROWN.orangeTint;
  if (red >= BROWN.leastRed * green && blue <= BROWN.mostBlue * green && !isOrange)
    return red >= BROWN.skinRed ? LOOKS.skin : LOOKS.dull;
  return light < BLACK.mostLight && light - least < BLACK.mostSpread ? LOOKS.dull : LOOKS.colorful;
}
