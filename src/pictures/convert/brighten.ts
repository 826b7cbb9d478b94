// Gives a dull photo more contrast, light and color, as a few flat colors make it look duller still.
import { clamp } from '../../core/checks.js';
import { quantile, sum } from '../../core/statistics.js';
import { mapInSteps, type Work } from '../../core/work.js';
import type { Rgb } from '../model/colors.js';
import { grayOf, shadeOf, type CellShades } from './shade.js';

/** The darkest and the lightest share of the cells do not count towards the range. */
const OUTLIER_SHARE = 0.01;
/** Grays that span less than the first are the grain of a plain wall, and from the second on a picture. */
const RANGE = { plain: 5, picture: 10, full: 240 };
const CONTRAST = { power: 0.8, most: 5 };
/** A photo whose mean chroma is below the first is brightened in full, and above the second not at all. */
const CHROMA = { dull: 22, vivid: 36 };
/** Haze takes color as it takes contrast, so both come back alike: by at least this factor, and beyond it up to this mean chroma. */
const SATURATION = { least: 1.3, mostChroma: 24 };
/** A dark photo's mean is moved towards this gray, but no further than by this gamma, so that night stays night. */
const LIGHT = { mean: 0.5, leastGamma: 0.8 };

/** Rises from 0 to 1 as a value goes from one mark to another. */
const ramp = (value: number, from: number, to: number) => clamp((value - from) / (to - from), 0, 1);
const mean = (values: number[]) => sum(values) / values.length;

export function* brighten(shades: CellShades): Work<CellShades> {
  const solid = shades.filter((shade) => shade !== undefined);
  const grays = solid.map(({ rgb }) => grayOf(rgb));
  const darkest = quantile(grays, OUTLIER_SHARE);
  const range = quantile(grays, 1 - OUTLIER_SHARE) - darkest;
  const meanChroma = mean(solid.map(({ chroma }) => chroma));
  const strength =
    ramp(range, RANGE.plain, RANGE.picture) * ramp(meanChroma, CHROMA.vivid, CHROMA.dull);
  if (strength === 0) return shades;

  const contrast = clamp((RANGE.full / range) ** CONTRAST.power, 1, CONTRAST.most);
  // The range grows most towards the end that has most room, so no part of it is cut off.
  const pivot = (255 * darkest) / (255 - range || 1);
  const stretch = (gray: number) => clamp((pivot + (gray - pivot) * contrast) / 255, 0, 1);
  const middle = mean(grays.map(stretch));
  const gamma = clamp(Math.log(LIGHT.mean) / Math.log(middle), LIGHT.leastGamma, 1);
  const addedColor =
    Math.max(
      SATURATION.least,
      Math.min(SATURATION.least * contrast, SATURATION.mostChroma / meanChroma),
    ) - 1;

  return yield* mapInSteps(shades, (shade) => {
    if (!shade) return undefined;
    const gray = grayOf(shade.rgb);
    const lifted = gray + strength * (255 * stretch(gray) ** gamma - gray);
    // Less towards white, which would take on the color of the light.
    const saturation = 1 + strength * addedColor * ramp(lifted, 230, 150);
    const channelOf = (own: number) =>
      clamp(Math.round(lifted + (own - gray) * saturation), 0, 255);
    return shadeOf(shade.rgb.map(channelOf) as Rgb);
  });
}
