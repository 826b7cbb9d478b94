import type { Family } from '../kit/surface.js';
import {
  AUTUMN,
  DAY,
  HOURS,
  NORTHERN_HOURS,
  POLAR_HOURS,
  SPRING,
  SUMMER,
  WINTER,
  type Hour,
  type Season,
} from './landscape/palettes.js';
import { falls, lake, railway, temple, valley } from './landscape/scenes/mountains.js';
import { canyon, desert, farm, forest, savanna } from './landscape/scenes/plains.js';
import { coast, polar, tropics } from './landscape/scenes/seas.js';
import { View } from './landscape/view.js';

const YEAR = [SPRING, SUMMER, AUTUMN, WINTER];

/** Each scene, with the hours and the seasons that suit it. */
const SCENES: [(view: View) => void, Hour[], Season[]][] = [
  [lake, DAY, YEAR],
  [lake, POLAR_HOURS, [...YEAR, WINTER]],
  [valley, NORTHERN_HOURS, YEAR],
  [railway, NORTHERN_HOURS, YEAR],
  [temple, HOURS, [SPRING, SPRING, AUTUMN]],
  [falls, DAY, [SPRING, SUMMER, AUTUMN]],
  [coast, HOURS, [SUMMER, SUMMER, WINTER]],
  [tropics, HOURS, [SUMMER]],
  [polar, POLAR_HOURS, [WINTER]],
  [canyon, HOURS, [SUMMER]],
  [desert, HOURS, [SUMMER]],
  [savanna, HOURS.filter(({ isDark }) => !isDark), [SUMMER, AUTUMN]],
  [farm, HOURS, [SPRING, SUMMER, ...YEAR]],
  [forest, NORTHERN_HOURS, YEAR],
];

export const draw: Family = (dice, size) => {
  const [scene, hours, seasons] = dice.pick(SCENES);
  const view = new View(dice, size, dice.pick(hours), dice.pick(seasons));
  scene(view);
  // Every scene is drawn with the light on its left.
  if (dice.chance(0.5)) view.flip();
  return view;
};
