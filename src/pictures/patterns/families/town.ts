import type { PatternSize } from '../catalog.js';
import { Surface, type Family } from '../kit/surface.js';
import { PALETTES } from './town/palettes.js';
import { SCENES } from './town/scenes.js';

/** The unit grows more slowly than the side, so a larger picture holds more houses. */
const MEASURES: Record<PatternSize, { side: number; unit: number }> = {
  small: { side: 30, unit: 1 },
  medium: { side: 60, unit: 1.5 },
  large: { side: 95, unit: 1.8 },
};

export const draw: Family = (dice, size) => {
  const { side, unit } = MEASURES[size];
  const colors = dice.pick(PALETTES);
  const surface = new Surface(side, side, colors.high);
  const walls = dice.shuffle(colors.walls);
  let painted = 0;
  const nextPaint = () => walls[painted++ % walls.length]!;
  dice.pick(SCENES)({ surface, dice, colors, size, side, unit, nextPaint });
  if (dice.chance(0.5))
    for (let y = 0; y < side; y++)
      surface.cells.splice(
        y * side,
        side,
        ...surface.cells.slice(y * side, (y + 1) * side).reverse(),
      );
  return surface;
};
