import { clamp } from '../../core/checks.js';
import { mapInSteps, type Work } from '../../core/work.js';
import type { Rgb } from '../model/colors.js';
import { shadeOf, type CellShades, type Shade } from './shade.js';

/** A wider range of lightness fits the fewest wanted colors even near white, where ΔE00 shrinks. */
const WIDEST_FOG = 32;

const grayOf = ({ rgb }: Shade) => (rgb[0] + rgb[1] + rgb[2]) / 3;

function rangeOf(shades: CellShades, measure: (shade: Shade) => number) {
  let least = Infinity;
  let most = -Infinity;
  for (const shade of shades) {
    if (!shade) continue;
    least = Math.min(least, measure(shade));
    most = Math.max(most, measure(shade));
  }
  return { width: most - least, middle: (least + most) / 2 };
}

export const isFoggy = (shades: CellShades) =>
  rangeOf(shades, ({ lightness }) => lightness).width < WIDEST_FOG;

/** Moves light and dark apart by a factor, and keeps each shade's tint. */
export function raiseContrast(shades: CellShades, factor: number): Work<CellShades> {
  const { middle } = rangeOf(shades, grayOf);
  return mapInSteps(shades, (shade) => {
    if (!shade) return undefined;
    const shift = Math.round((grayOf(shade) - middle) * (factor - 1));
    return shadeOf(shade.rgb.map((channel) => clamp(channel + shift, 0, 255)) as Rgb);
  });
}
