import type { Family } from '../kit/surface.js';
import { SCENES } from './landscape/scenes.js';
import { View } from './landscape/view.js';

/** Every scene is lit from the left, so half of them are turned round. */
export const draw: Family = (dice, size) => {
  const [scene, hours, seasons] = dice.pick(SCENES);
  const view = new View(dice, size, dice.pick(hours), dice.pick(seasons));
  scene(view);
  if (dice.chance(0.5)) view.flip();
  return view;
};
