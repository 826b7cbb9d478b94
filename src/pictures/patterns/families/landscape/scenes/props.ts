import { house, sailboat } from '../buildings.js';
import * as land from '../land.js';
import { grass, pine, tree } from '../plants.js';
import * as sprites from '../sprites.js';
import type { Skyline, View } from '../view.js';

export const cabin = (view: View, x: number, base: number) => house(view, x, base, view.detail + 1);

export const sandstone = ({ hour: { sand } }: View) => [sand[1], sand[2], sand[3]] as const;

export function visitor(view: View, x: number, base: number): void {
  const { deer, fox, tent, snowman } = sprites;
  sprites.place(view, view.dice.pick([deer, fox, view.isWinter ? snowman : tent]), x, base);
}

export const anyTree = (view: View) => view.dice.pick([pine, view.isWinter ? pine : tree]);

/** Tall trees at the right edge, which frame the view. */
export function grove(view: View, soil: Skyline, plant = anyTree(view)): void {
  for (let index = view.detail - 1; index >= 0; index--) {
    const x = view.part(0.86 - 0.1 * index, 0.92 - 0.1 * index);
    plant(view, x, soil(x) + view.zoomed(2, 3), view.part(0.4 - 0.11 * index, 0.5 - 0.13 * index));
  }
}

export function nearShore(view: View, top: number): Skyline {
  const [light, middle, dark] = view.plants.land;
  const soil = land.ground(view, land.bank(view, top, view.part(0.15, 0.35)), light, middle);
  grass(view, middle, dark);
  return soil;
}

export function boat(view: View, x: number, base: number): void {
  if (view.detail > 1 && view.dice.chance(0.4)) sprites.place(view, sprites.canoe, x, base);
  else sailboat(view, x, base, view.zoomed(5.5, 7));
}
