import type { PatternSize } from '../catalog.js';
import { Surface, type Family } from '../kit/surface.js';
import { PALETTES } from './town/palettes.js';
import { SCENES } from './town/scenes.js';
import { sky } from './town/sky.js';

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
  const town = { surface, dice, colors, size, side, unit, nextPaint, perches: [] };
  dice.pick(SCENES)(town);
  sky(town);
  if (dice.chance(0.5)) {
    const drawn = [...surface.cells];
    surface.paint((x, y) => drawn[y * side + side - 1 - x]);
  }
  return surface;
};
