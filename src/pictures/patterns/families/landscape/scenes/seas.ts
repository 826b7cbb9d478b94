import { house, igloo, lighthouse, sailboat } from '../buildings.js';
import * as land from '../land.js';
import { PAINTS } from '../palettes.js';
import { bush, palm } from '../plants.js';
import { drawSky } from '../sky.js';
import * as sprites from '../sprites.js';
import type { View } from '../view.js';
import { cabin, sandstone } from './props.js';

/** Something that swims or sails. */
function seafarer(view: View, x: number, base: number): void {
  if (view.dice.chance(0.55)) sailboat(view, x, base, view.zoomed(5, 8));
  else sprites.place(view, view.dice.pick([sprites.steamer, sprites.whale]), x, base + 2);
}

export function coast(view: View): void {
  const { dice, plants, detail } = view;
  const horizon = view.part(0.48, 0.6);
  const sunX = drawSky(view, horizon, { isSunLow: true });
  land.sea(view, horizon, sunX);
  const [x, top, foot, reach] = [
    view.part(0.76, 0.88),
    horizon + view.part(-0.02, 0.08),
    view.part(0.82, 0.88),
    view.part(0.13, 0.2),
  ];
  view.ellipse(x, foot, reach + view.side * 0.24, view.zoom * 1.5, PAINTS.white);
  land.mesa(view, x, top, foot, reach, sandstone(view));
  view.ellipse(x, top, reach + 1.5, view.zoom * 1.8, (_, y) => plants.land[y > top ? 1 : 0]);
  if (detail > 1) house(view, x + view.part(0.1), top - 1, detail);
  lighthouse(view, x - view.part(0.04, 0.1), top - 1, view.part(0.24, 0.3));
  if (detail > 2) sailboat(view, view.part(0.4, 0.5), horizon + 4, 6);
  const hasWhale = detail > 2 && dice.chance(0.4);
  seafarer(view, view.part(0.2, 0.3), horizon + view.part(0.14, 0.22));
  if (hasWhale) sprites.place(view, sprites.whale, view.part(0.22, 0.3), view.part(0.92, 0.98));
  else if (dice.chance(0.6)) land.beach(view, view.wave(view.side * 0.92, view.zoom));
  for (const column of view.spread(2 * detail - 1, 0.4, 1))
    land.boulder(view, column, view.part(0.92, 1), view.zoomed(1.5, 3));
}

export function tropics(view: View): void {
  const { dice, hour, detail } = view;
  const horizon = view.part(0.48, 0.62);
  const sunX = drawSky(view, horizon, { isSunLow: true });
  const isIsland = dice.chance(0.45);
  if (!isIsland && detail > 1)
    land.volcano(view, view.part(0.55, 0.7), horizon, view.part(0.12, 0.2));
  land.sea(view, horizon, sunX);
  if (detail > 1 || !isIsland || dice.chance(0.6))
    seafarer(view, view.part(0.2, 0.3), horizon + view.part(0.1, 0.16));
  if (detail > 2) sprites.place(view, sprites.whale, view.part(0.1, 0.2), view.part(0.88));
  const top = view.part(0.74, 0.8);
  if (isIsland) {
    const [x, y] = [view.part(0.66), top + view.part(0.12)];
    view.ellipse(x, y, view.side * 0.42, view.side * 0.09, hour.water[0]);
    view.ellipse(x, y, view.side * 0.36, view.side * 0.05, PAINTS.white);
    view.ellipse(
      x,
      y,
      view.side * 0.31,
      view.side * 0.14,
      (column, row) => row <= y && hour.sand[column - x + 3 * (row - y) > view.side * 0.08 ? 1 : 0],
    );
  } else land.beach(view, land.bank(view, top, view.part(-0.4, 0.1)));
  for (const x of view.spread(2 * detail - 2, 0.68, 0.9))
    bush(view, x, top + view.part(0.01, 0.04), view.zoomed(1.6, 2.6));
  const base = top + view.part(isIsland ? 0.07 : 0.14);
  for (let index = 1; index < detail; index++)
    palm(
      view,
      view.part(0.92 - 0.05 * index),
      base - 3,
      view.part(0.42 - 0.1 * index),
      0.45 - 0.35 * index,
    );
  palm(view, view.part(0.74, 0.82), base, view.part(0.44, 0.6), dice.between(-0.35, -0.05));
  if (detail > 1 && dice.chance(0.5)) cabin(view, view.part(0.6), base);
  else if (detail > 1) sprites.place(view, sprites.parasol, view.part(0.5, 0.58), base);
  if (!isIsland)
    for (const x of view.spread(detail > 2 ? 2 : 0, 0.3, 0.95))
      sprites.place(view, sprites.crab, x, view.side - 2);
}

export function polar(view: View): void {
  const { plants, detail } = view;
  const horizon = view.part(0.48, 0.56);
  land.sea(view, horizon, drawSky(view, horizon));
  for (const [index, x] of view
    .spread(2 * detail - 1, detail > 1 ? 0.3 : 0.1, detail > 1 ? 1 : 0.5)
    .entries())
    land.peak(view, x, horizon - view.part(0.12, 0.24) - index, horizon + 3 + index, view.side);
  for (const x of view.spread(3 * detail - 3, 0, 0.6))
    view.ellipse(x, view.part(0.76, 0.98), view.zoomed(2, 4), view.zoom * 0.9, PAINTS.white);
  if (detail > 1) sprites.place(view, sprites.whale, view.part(0.12, 0.2), view.part(0.83));
  if (view.dice.chance(0.35)) {
    for (const x of view.spread(2, 0.15, 0.95)) seafarer(view, x, view.part(0.72, 0.9));
    return;
  }
  land.ground(
    view,
    land.bank(view, view.part(0.56, 0.6) + view.part(0.06 * detail), view.part(-0.1, 0.1)),
    plants.land[0],
    PAINTS.lilac,
  );
  const hasIgloo = view.dice.chance(0.25);
  if (hasIgloo) igloo(view, view.part(0.62, 0.78), view.part(0.92), view.zoomed(6.5, 7.5));
  const animal = view.dice.pick([sprites.penguin, sprites.bear, sprites.seal, sprites.fox]);
  const count = hasIgloo ? Math.min(1, detail - 1) : detail + (animal === sprites.penguin ? 1 : 0);
  for (const x of view.spread(count, 0.4, hasIgloo ? 0.5 : 0.92))
    sprites.place(view, animal, x, view.part(0.9, 0.96));
}
