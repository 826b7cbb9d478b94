import { distance, FULL_TURN } from '../../core/geometry.js';
import { difference, type Shade } from './shade.js';

/** A color has a clear hue once its channels are this far apart. */
const CLEAR_HUE_SPREAD = 26;
/** The weight of a wrong hue grows with the error of the nearest crayon, up to this many ΔE00. */
const HUE_WEIGHT = { byError: 2.5, most: 36 };

/** A point on the color wheel: in the middle for a gray, and on the rim for any clear hue. */
function hueOf({ rgb: [red, green, blue] }: Shade) {
  const spread = Math.max(red, green, blue) - Math.min(red, green, blue);
  const angle = Math.atan2(Math.sin(FULL_TURN / 3) * (green - blue), red - (green + blue) / 2);
  const radius = Math.min(1, spread / CLEAR_HUE_SPREAD);
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
}

/**
 * How badly each crayon of a small box suits a shade. Where none is near, people choose by hue:
 * blue for navy and green for a fir, though purple and black differ less from those.
 */
export function crayonErrors(box: readonly Shade[]): (shade: Shade) => number[] {
  const hues = box.map(hueOf);
  return (shade) => {
    const errors = box.map((crayon) => difference(shade, crayon));
    const weight = Math.min(HUE_WEIGHT.most, HUE_WEIGHT.byError * Math.min(...errors));
    const hue = hueOf(shade);
    return errors.map((error, at) => error + weight * distance(hue, hues[at]!));
  };
}

export const indexOfLeast = (values: number[]) => values.indexOf(Math.min(...values));
