import { fence, house, pyramid, windmill } from '../buildings.js';
import * as land from '../land.js';
import { PAINTS } from '../palettes.js';
import { acacia, cactus, flowers, grass, palm, pine, tree, woods } from '../plants.js';
import { drawSky } from '../sky.js';
import * as sprites from '../sprites.js';
import type { View } from '../view.js';
import { anyTree, cabin, sandstone } from './props.js';

function pond(view: View, x: number, reach: number): void {
  const y = view.part(0.93);
  view.ellipse(x, y, reach + view.side * 0.06, view.side * 0.08, view.plants.leaves[0]);
  view.ellipse(x, y, reach, view.side * 0.05, view.hour.water[1]);
  view.bar(x - view.detail, y, reach / 3, view.hour.water[0]);
}

export function canyon(view: View): void {
  const { dice, hour, detail } = view;
  const [light, middle, dark] = hour.sand;
  const horizon = view.part(0.54, 0.68);
  drawSky(view, horizon, { isSunLow: true });
  const far = [hour.haze, hour.haze, hour.haze] as const;
  for (const x of view.spread(detail + 1))
    land.mesa(view, x, horizon - view.part(0.08, 0.16), horizon, view.part(0.03, 0.08), far);
  land.ground(view, () => horizon, middle, light);
  for (const x of view.spread(detail > 1 ? 3 : 2, 0.38, 1.05))
    land.mesa(
      view,
      x,
      horizon - view.part(0.16, 0.38),
      horizon + view.part(0.02, 0.06),
      view.part(0.03, 0.11),
      sandstone(view),
    );
  land.ground(view, view.wave(view.side * 0.87, view.zoom), dark, middle);
  if (dice.chance(0.5))
    land.winding(view, view.part(0.5, 0.55), horizon + view.part(0.05), view.side * 0.12, [
      hour.water[0],
      hour.water[2],
    ]);
  for (const x of view.spread(3 * detail - 3)) {
    const base = view.part(0.76, 0.86);
    if (view.at(x, base) === light) cactus(view, x, base, view.zoomed(3.5, 6));
  }
  cactus(
    view,
    dice.pick([view.part(0.12, 0.22), view.part(0.75, 0.82)]),
    view.part(0.92, 0.97),
    view.part(0.34, 0.46),
  );
  grass(view, middle, dark);
  for (const x of view.spread(detail, 0.25, 1))
    land.boulder(view, x, view.part(0.95, 1), view.zoomed(1.5, 2.5));
  if (detail > 1) sprites.place(view, sprites.tent, view.part(0.3, 0.34), view.part(0.96));
}

export function desert(view: View): void {
  const { dice, hour, detail } = view;
  const [light, middle, dark] = hour.sand;
  const horizon = view.part(0.46, 0.66);
  drawSky(view, horizon, { isSunLow: true });
  const hasPyramids = dice.chance(0.7);
  const count = hasPyramids ? dice.whole(1, detail + 1) : 0;
  for (const [index, x] of view.spread(count, dice.between(0.1, 0.5), 0.95).entries())
    pyramid(view, x, horizon + 1, Math.round((view.part(0.22, 0.34) * (index + 2)) / (count + 1)));
  if (!hasPyramids)
    land.dune(view, view.part(0.5, 0.75), horizon - view.part(0.08, 0.16), middle, dark);
  land.ground(view, view.wave(horizon + 1, view.zoom * 0.5), dark, light);
  for (let row = 0; row <= detail; row++) {
    const [lit, shaded] = row % 2 ? [middle, dark] : [light, middle];
    land.dune(
      view,
      view.part(0.2, 0.35) + (row % 2) * view.part(0.45),
      horizon + view.side * (0.06 + (0.22 * row) / detail),
      lit,
      shaded,
    );
  }
  const hasOasis = !hasPyramids || dice.chance(0.2 * detail);
  if (hasOasis) {
    pond(view, view.part(0.7), view.part(0.21));
    for (const x of view.spread(detail, 0.6, 0.98))
      palm(
        view,
        x,
        view.part(0.88),
        view.zoomed(8, 12) + (hasPyramids ? 0 : view.part(0.12)),
        dice.between(-0.2, 0.2),
      );
  }
  const [x, base] = [view.part(0.1, 0.14) + 3, view.part(0.84, 0.92)];
  const camels = hasOasis ? detail : dice.whole(detail, 2 * detail);
  for (let index = 0; index < camels; index++)
    sprites.place(view, sprites.camel, x + 13 * index, base - index, false);
}

export function savanna(view: View): void {
  const { dice, hour, plants, detail } = view;
  const horizon = view.part(0.52, 0.7);
  drawSky(view, horizon, { isSunLow: true });
  if (dice.chance(0.6)) land.volcano(view, view.part(0.6, 0.8), horizon, view.part(0.16, 0.24));
  else view.fillBelow(view.wave(horizon - 2 * view.zoom, view.zoom, 2), hour.haze);
  land.ground(view, () => horizon, hour.sand[1], hour.sand[0]);
  grass(view, hour.sand[0], hour.sand[2]);
  for (const x of view.spread(2 * detail - 2)) acacia(view, x, horizon + 2, view.zoomed(4, 6));
  if (detail > 1) pond(view, view.part(0.15, 0.3), view.part(0.18, 0.26));
  land.ground(
    view,
    land.bank(view, view.part(0.86), view.part(0.1)),
    plants.land[1],
    plants.land[2],
  );
  const isTreeNear = dice.chance(0.55);
  if (isTreeNear) acacia(view, view.part(0.76, 0.84), view.part(0.92), view.part(0.48, 0.6));
  else acacia(view, view.part(0.45, 0.8), horizon + 1, view.part(0.26, 0.34));
  const animals = dice.shuffle([sprites.giraffe, sprites.elephant, sprites.zebra, sprites.lion]);
  const count = detail + (isTreeNear ? 0 : 1);
  for (const [index, x] of view
    .spread(count, 0.1, isTreeNear ? 0.42 + 0.1 * detail : 0.9)
    .entries())
    sprites.place(view, animals[index]!, x, horizon + view.part(0.17, 0.26));
}

export function farm(view: View): void {
  const { dice, plants, detail } = view;
  const [light, middle, dark] = plants.land;
  const horizon = view.part(0.46, 0.56);
  drawSky(view, horizon, { isSunLow: true });
  view.fillBelow(view.wave(horizon - view.zoom, view.zoom * 1.6, 1.5), view.hour.haze);
  const hill = land.ground(view, view.wave(horizon + 2 * view.zoom, view.zoom * 1.5), dark, middle);
  for (const x of view.spread(3 * detail - 2)) tree(view, x, hill(x) + 1, view.zoomed(4, 5));
  const yard = view.wave(horizon + view.side * 0.14, view.zoom, 0.7);
  view.fillBelow(yard, light);
  const crops = view.wave(horizon + view.side * (0.18 + 0.04 * detail), view.zoom * 0.7, 0.6);
  const [first = light, second = light] = dice.shuffle(plants.flowers);
  const isPasture = !view.isWinter && dice.chance(0.4);
  if (isPasture) land.ground(view, crops, dark, middle);
  else
    land.field(view, crops, view.part(0.3, 0.7), [first, dark, dice.pick([first, second]), dark]);
  const [x, other] = [view.part(0.62, 0.76), view.part(0.15, 0.28)];
  const hasMill = dice.chance(0.5);
  if (hasMill) windmill(view, x, yard(x) + 2, view.part(0.27, 0.33));
  else house(view, x, yard(x) + 2, view.zoomed(3));
  if (hasMill && detail > 1) cabin(view, other, yard(other) + 2);
  else tree(view, other, yard(other) + 2, view.part(0.25, 0.34));
  const animal = view.isWinter ? sprites.fox : dice.pick([sprites.sheep, sprites.cow]);
  for (const column of view.spread(view.isWinter ? detail - 1 : 2 * detail - 2))
    sprites.place(view, animal, column, crops(column) - (detail > 2 ? 6 : 2));
  if (detail > 2) fence(view, crops, PAINTS.brown);
  if (!isPasture) return;
  grass(view, middle, light);
  if (detail > 2) flowers(view, 0, 1);
  for (const column of view.spread(detail + 1, 0.05, 0.95))
    sprites.place(view, animal, column, view.side - view.zoomed(3, 3 + detail));
}

function herd(view: View): void {
  const { detail } = view;
  for (const x of view.spread(detail > 2 ? 2 : 1, 0.2, detail > 1 ? 0.45 : 0.65))
    sprites.place(view, sprites.deer, x, view.part(0.8, 0.86));
  if (detail > 1) sprites.place(view, sprites.stag, view.part(0.56, 0.62), view.part(0.86));
}

function camp(view: View): void {
  const { fire, fox, snowman, tent } = sprites;
  const things = [view.isWinter ? snowman : tent, view.isWinter ? fox : fire, sprites.deer, tent];
  const count = view.detail + 1;
  for (const [index, thing] of things.slice(0, count).entries())
    sprites.place(view, thing, view.part(0.64 - (0.6 * index) / count), view.part(0.8, 0.87));
}

export function forest(view: View): void {
  const { dice, hour, plants, detail } = view;
  const [light, middle, dark] = plants.land;
  const horizon = view.part(0.52, 0.6);
  drawSky(view, horizon, { isSunLow: true });
  view.fillBelow(view.wave(horizon - view.zoom, view.zoom * 1.5, 1.5), hour.haze);
  const edge = view.wave(horizon + view.side * 0.1, view.zoom);
  if (detail > 1) woods(view, edge);
  land.ground(view, edge, middle, light);
  grass(view, light, middle);
  const plant = anyTree(view);
  for (const x of view.spread(2 * detail - 2, 0.5, 1))
    dice.pick([pine, plant])(view, x, edge(x) + view.part(0.05), view.part(0.2, 0.3));
  if (detail > 2) cabin(view, view.part(0.3, 0.45), horizon + view.part(0.13));
  land.ground(view, view.wave(view.side * 0.93, view.zoom), middle, dark);
  plant(view, view.part(0.84, 0.92), view.part(0.93), view.part(0.58, 0.72));
  plant(view, view.part(0.02, 0.1), view.part(0.9), view.part(0.35, 0.5));
  if (dice.chance(detail > 1 ? 0.6 : 0.3)) herd(view);
  else if (detail === 1 && dice.chance(0.5)) house(view, view.part(0.45, 0.5), view.part(0.8), 3);
  else camp(view);
  flowers(view, 0.15, 0.8);
}
