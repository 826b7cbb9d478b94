import { castle, fence, house, lighthouse, pagoda, pyramid, sailboat, viaduct, windmill } from './buildings.js';
import * as land from './land.js';
import { AUTUMN, HOURS, PAINTS, POLAR_NIGHT, SPRING, SUMMER, WINTER, type Hour, type Season } from './palettes.js';
import { acacia, bush, cactus, flowers, grass, palm, pine, tree, woods } from './plants.js';
import { drawSky } from './sky.js';
import * as sprites from './sprites.js';
import type { Skyline, View } from './view.js';

const { place } = sprites;

const cabin = (view: View, x: number, base: number) => house(view, x, base, view.detail + 1);

function visitor(view: View, x: number, base: number): void {
  const { deer, fox, tent, snowman } = sprites;
  place(view, view.dice.pick([deer, fox, view.isWinter ? snowman : tent]), x, base);
}

/** Tall trees at the right edge, which frame the view. */
function grove(view: View, soil: Skyline): void {
  const plant = view.dice.pick([pine, view.isWinter ? pine : tree]);
  for (let index = view.detail - 1; index >= 0; index--) {
    const x = view.part(0.86 - 0.1 * index, 0.92 - 0.1 * index);
    plant(view, x, soil(x) + view.zoomed(2, 3), view.part(0.4 - 0.11 * index, 0.5 - 0.13 * index));
  }
}

function nearShore(view: View, top: number): Skyline {
  const [light, middle, dark] = view.plants.land;
  const soil = land.ground(view, land.bank(view, top, view.part(0.15, 0.35)), light, middle);
  grass(view, middle, dark);
  return soil;
}

function boat(view: View, x: number, base: number): void {
  if (view.detail > 1 && view.dice.chance(0.4)) place(view, sprites.canoe, x, base);
  else sailboat(view, x, base, view.zoomed(5.5, 7));
}

function lake(view: View): void {
  const { dice, plants, detail } = view;
  const shore = view.part(0.58, 0.66);
  drawSky(view, shore);
  land.mountains(view, shore, view.part(0.34, 0.42));
  const farSide = view.wave(shore - 1.5 * detail, detail * 0.4, 1.5);
  if (detail > 1) woods(view, farSide);
  view.fillBelow(farSide, plants.land[1]);
  const isCabinNear = dice.chance(0.5);
  if (!isCabinNear && detail > 1) cabin(view, view.part(0.2, 0.5), shore - 2);
  land.lake(view, shore);
  if (!isCabinNear || detail > 1) boat(view, view.part(0.15, 0.3), view.part(0.82, 0.9));
  const soil = nearShore(view, view.part(0.8, 0.85));
  if (!isCabinNear || detail > 1) grove(view, soil);
  if (isCabinNear) cabin(view, view.part(0.68, 0.74), view.part(0.9, 0.93));
  else if (detail > 1) visitor(view, view.part(0.6, 0.68), view.part(0.93, 0.96));
  if (detail > 2) flowers(view, 0.75, 1);
}

function falls(view: View): void {
  const { dice, hour, plants, detail } = view;
  const [x, top, pool, reach] = [view.part(0.35, 0.55), view.part(0.3, 0.38), view.part(0.72, 0.78), view.part(0.07, 0.12)];
  drawSky(view, top + view.part(0.15));
  if (detail > 1) woods(view, () => top + 2);
  const tones = dice.pick([[hour.sand[1], hour.sand[2], hour.sand[3]], [...hour.rock, PAINTS.ink]] as const);
  const cliff = (column: number, brink: number) => {
    const half = view.part(0.13, 0.16);
    land.mesa(view, column, brink, pool + view.part(0.3), half, tones);
    view.ellipse(column, brink, half + 1, view.zoom * 1.4, (_, y) => plants.land[y > brink ? 1 : 0]);
  };
  for (const column of [x, x - view.part(0.24), x + view.part(0.24)]) cliff(column, top + 2);
  for (const column of [view.part(0, 0.08), view.part(0.88, 0.98)]) cliff(column, top + view.part(0.03, 0.22));
  land.lake(view, pool);
  land.waterfall(view, x, top + 1 - Math.floor(view.zoom), pool, reach);
  for (const column of view.spread(detail, 0, 0.3)) land.boulder(view, column, view.part(0.9, 1), view.zoomed(2, 3));
  grove(view, nearShore(view, view.part(0.85)));
  if (detail > 1) visitor(view, view.part(0.6, 0.68), view.part(0.96));
}

function forest(view: View): void {
  const { dice, hour, plants, detail } = view;
  const [light, middle, dark] = plants.land;
  const horizon = view.part(0.52, 0.6);
  drawSky(view, horizon, { isSunLow: true });
  view.fillBelow(view.wave(horizon - view.zoom, view.zoom * 1.5, 1.5), hour.haze);
  const edge = view.wave(horizon + view.side * 0.1, view.zoom);
  if (detail > 1) woods(view, edge);
  land.ground(view, edge, middle, light);
  grass(view, light, middle);
  const plant = dice.pick([pine, view.isWinter ? pine : tree]);
  for (const x of view.spread(2 * detail - 2, 0.5, 1)) dice.pick([pine, plant])(view, x, edge(x) + view.part(0.05), view.part(0.2, 0.3));
  land.ground(view, view.wave(view.side * 0.93, view.zoom), middle, dark);
  plant(view, view.part(0.84, 0.92), view.part(0.93), view.part(0.58, 0.72));
  plant(view, view.part(0.02, 0.1), view.part(0.9), view.part(0.35, 0.5));
  for (const x of view.spread(detail, 0.22, 0.66)) place(view, sprites.deer, x, view.part(0.8, 0.88));
  flowers(view, 0.15, 0.8);
}

function polar(view: View): void {
  const { hour, plants, detail } = view;
  const horizon = view.part(0.55, 0.62);
  const sunX = drawSky(view, horizon, { isSunLow: true });
  land.sea(view, horizon, hour === POLAR_NIGHT ? -view.side : sunX);
  for (const x of view.spread(detail + 1, 0.4, 1)) land.mesa(view, x, horizon - view.part(0.05, 0.24), horizon + view.part(0.03, 0.08), view.part(0.04, 0.1), [PAINTS.white, plants.land[2], hour.rock[0]]);
  for (const x of view.spread(2 * detail - 1, 0, 0.6)) view.ellipse(x, view.part(0.72, 0.95), view.zoomed(2, 4), view.zoom * 0.9, PAINTS.white);
  if (detail > 1) place(view, sprites.whale, view.part(0.12, 0.3), view.part(0.8));
  land.ground(view, land.bank(view, view.part(0.78, 0.82), view.part(-0.1, 0.2)), PAINTS.white, plants.land[2]);
  for (const x of view.spread(detail + 1, 0.42, 0.98)) place(view, sprites.penguin, x, view.part(0.9, 0.96));
}

function valley(view: View): void {
  const { dice, plants, detail } = view;
  const horizon = view.part(0.52, 0.62);
  drawSky(view, horizon);
  land.mountains(view, horizon + 2, view.part(0.3, 0.42));
  const meadow = view.wave(horizon, view.zoom, 1);
  if (detail > 1) woods(view, meadow);
  land.ground(view, meadow, plants.land[1], plants.land[0]);
  land.ground(view, view.wave(view.side * 0.8, view.zoom * 1.5), plants.land[2], plants.land[1]);
  const source = view.part(0.5, 0.6);
  land.winding(view, source, meadow(source), view.side * 0.15, [view.hour.water[0], view.hour.water[2]]);
  grass(view, plants.land[1], plants.land[0]);
  const plant = dice.pick([pine, tree]);
  for (const x of view.spread(3 * detail - 3, 0.66, 1)) plant(view, x, meadow(x) + view.part(0.07, 0.12), view.zoomed(4, 6));
  const [x, base] = [view.part(0.2, 0.28), horizon + view.part(0.16, 0.2)];
  if (dice.chance(0.5) && view.hour !== POLAR_NIGHT) castle(view, x, base, view.zoomed(8, 10));
  else cabin(view, x, base);
  plant(view, view.part(0.86, 0.94), view.part(0.94, 0.98), view.part(0.38, 0.5));
  flowers(view, 0, 0.3);
  if (detail > 1) visitor(view, view.part(0.1, 0.25), view.part(0.88, 0.92));
}

function railway(view: View): void {
  const { plants, detail } = view;
  const [deck, shore] = [view.part(0.55, 0.62), view.part(0.8, 0.84)];
  drawSky(view, deck + 4);
  land.mountains(view, shore - view.part(0.1), view.part(0.48, 0.55));
  const meadow = view.wave(shore - view.side * 0.11, view.zoom);
  view.fillBelow(meadow, plants.land[2]);
  viaduct(view, deck, shore);
  const front = view.part(0.15, 0.3);
  for (let car = 0; car <= 2 * detail - 1; car++) place(view, car ? sprites.carriage : sprites.engine, front + 8 * car, deck - 1);
  land.lake(view, shore);
  if (detail > 1) place(view, sprites.canoe, view.part(0.12, 0.3), view.part(0.9, 0.95));
  const soil = nearShore(view, view.part(0.88));
  if (detail > 1) grove(view, soil);
}

function temple(view: View): void {
  const { plants, detail } = view;
  const shore = view.part(0.62, 0.7);
  drawSky(view, shore);
  land.volcano(view, view.part(0.35, 0.5), shore, view.part(0.34, 0.44));
  view.fillBelow(() => shore - detail, plants.land[2]);
  for (const x of view.spread(4 * detail - 4)) bush(view, x, shore - 2, view.zoom * view.dice.between(1.6, 2.6));
  land.lake(view, shore);
  if (detail > 1) sailboat(view, view.part(0.3, 0.45), view.part(0.8, 0.85), view.zoomed(4, 5));
  const soil = land.ground(view, land.bank(view, view.part(0.8, 0.85), view.part(0, 0.25)), plants.land[1], plants.land[2]);
  const x = view.part(0.74, 0.82);
  pagoda(view, x, soil(x) + 2, view.part(0.26, 0.36));
  for (const column of view.spread(2 * detail - 2, 0.55, 1)) bush(view, column, view.part(0.94, 1), view.zoomed(2, 3));
  tree(view, view.part(0.05, 0.14), view.side, view.part(0.36, 0.45));
}

function coast(view: View): void {
  const { dice, hour, plants, detail } = view;
  const horizon = view.part(0.48, 0.6);
  const sunX = drawSky(view, horizon, { isSunLow: true });
  land.sea(view, horizon, sunX);
  const [x, top, foot, reach] = [view.part(0.76, 0.88), horizon + view.part(-0.02, 0.08), view.part(0.82, 0.88), view.part(0.13, 0.2)];
  view.ellipse(x, foot, reach + view.side * 0.24, view.zoom * 1.5, PAINTS.white);
  land.mesa(view, x, top, foot, reach, [hour.sand[1], hour.sand[2], hour.sand[3]]);
  view.ellipse(x, top, reach + 1.5, view.zoom * 1.8, (_, y) => plants.land[y > top ? 1 : 0]);
  if (detail > 1) house(view, x + view.part(0.1), top - 1, detail);
  lighthouse(view, x - view.part(0.04, 0.1), top - 1, view.part(0.24, 0.3));
  if (detail > 2) sailboat(view, view.part(0.4, 0.5), horizon + 4, 6);
  const hasWhale = detail > 1 && dice.chance(0.4);
  sailboat(view, view.part(0.15, 0.3), horizon + view.part(0.14, 0.22), view.zoomed(6, 8));
  if (hasWhale) place(view, sprites.whale, view.part(0.22, 0.3), view.part(0.92, 0.98));
  else if (dice.chance(0.6)) land.beach(view, view.wave(view.side * 0.92, view.zoom));
  for (const column of view.spread(2 * detail - 1, 0.4, 1)) land.boulder(view, column, view.part(0.92, 1), view.zoomed(1.5, 3));
}

function tropics(view: View): void {
  const { dice, hour, detail } = view;
  const horizon = view.part(0.48, 0.62);
  const sunX = drawSky(view, horizon, { isSunLow: true });
  const isIsland = dice.chance(0.45);
  if (!isIsland) land.volcano(view, view.part(0.55, 0.7), horizon, view.part(0.12, 0.2));
  land.sea(view, horizon, sunX);
  if (detail > 1 || dice.chance(0.7)) sailboat(view, view.part(0.12, 0.3), horizon + view.part(0.1, 0.16), view.zoomed(5, 7));
  if (detail > 2) place(view, sprites.whale, view.part(0.1, 0.2), view.part(0.88));
  const top = view.part(0.74, 0.8);
  if (isIsland) {
    for (const [ring, color] of [hour.water[0], PAINTS.white, hour.sand[1], hour.sand[0]].entries())
      view.ellipse(view.part(0.66), top + view.part(0.08) - ring * view.zoom * 0.5, view.side * (0.4 - 0.035 * ring), view.side * (0.15 - 0.02 * ring), color);
  } else land.beach(view, land.bank(view, top, view.part(-0.4, 0.1)));
  const base = top + view.part(isIsland ? 0.07 : 0.14);
  for (let index = 1; index < detail; index++) palm(view, view.part(0.92 - 0.05 * index), base - 3, view.part(0.42 - 0.1 * index), 0.45 - 0.35 * index);
  palm(view, view.part(0.74, 0.82), base, view.part(0.44, 0.6), dice.between(-0.35, -0.05));
  if (detail > 1 && dice.chance(0.5)) cabin(view, view.part(0.6), base);
  else if (detail > 1 || !isIsland) place(view, sprites.parasol, view.part(0.5, 0.58), base);
  if (detail > 1 && !isIsland) for (const x of view.spread(detail - 1, 0.35, 0.9)) place(view, sprites.crab, x, view.part(0.98));
}

function canyon(view: View): void {
  const { dice, hour, detail } = view;
  const [light, middle, dark, darkest] = hour.sand;
  const horizon = view.part(0.6, 0.68);
  drawSky(view, horizon, { isSunLow: true });
  for (const x of view.spread(detail + 1)) land.mesa(view, x, horizon - view.part(0.08, 0.16), horizon, view.part(0.03, 0.08), [hour.haze, hour.haze, hour.haze]);
  land.ground(view, () => horizon, middle, light);
  for (const x of view.spread(detail > 1 ? 3 : 2, 0.38, 1.05)) land.mesa(view, x, horizon - view.part(0.16, 0.38), horizon + view.part(0.02, 0.06), view.part(0.03, 0.11), [middle, dark, darkest]);
  land.ground(view, view.wave(view.side * 0.87, view.zoom), dark, middle);
  if (dice.chance(0.5)) land.winding(view, view.part(0.45, 0.55), horizon + view.part(0.07), view.side * 0.13, hour.water);
  for (const x of view.spread(2 * detail - 2, 0.3, 1)) cactus(view, x, view.part(0.78, 0.86), view.zoomed(4, 6));
  cactus(view, dice.pick([view.part(0.12, 0.22), view.part(0.75, 0.82)]), view.part(0.92, 0.97), view.part(0.34, 0.46));
  grass(view, middle, dark);
  for (const x of view.spread(detail, 0.25, 1)) land.boulder(view, x, view.part(0.95, 1), view.zoomed(1.5, 2.5));
  if (detail > 1) place(view, sprites.tent, view.part(0.34, 0.38), view.part(0.94));
}

function desert(view: View): void {
  const { dice, hour, detail } = view;
  const [light, middle, dark] = hour.sand;
  const horizon = view.part(0.52, 0.64);
  drawSky(view, horizon, { isSunLow: true });
  const count = dice.whole(detail, detail + 1);
  for (const [index, x] of view.spread(count, 0.4, 0.95).entries()) pyramid(view, x, horizon + 1, view.part(0.06 + (0.2 * (index + 1)) / count, 0.34 * (index + 1) / count));
  land.ground(view, view.wave(horizon + 1, view.zoom * 0.5), dark, middle);
  for (let row = 1; row <= detail; row++)
    land.dune(view, view.part(0.1, 0.4) + ((row + 1) % 2) * view.part(0.5), horizon + view.side * (0.1 * row - 0.03), light, row % 2 ? middle : dark);
  const hasOasis = dice.chance(0.25 * detail);
  if (hasOasis) {
    view.ellipse(view.part(0.72), view.part(0.93), view.side * 0.27, view.side * 0.08, view.plants.leaves[0]);
    view.ellipse(view.part(0.7), view.part(0.93), view.side * 0.21, view.side * 0.05, hour.water[1]);
    for (const x of view.spread(detail, 0.6, 0.98)) palm(view, x, view.part(0.88), view.zoomed(8, 12), dice.between(-0.2, 0.2));
  }
  const [x, base] = [view.part(0.1, 0.14) + 3, view.part(0.84, 0.92)];
  for (let index = 0; index < (hasOasis ? detail : 2 * detail - 1); index++) place(view, sprites.camel, x + 13 * index, base - index);
}

function savanna(view: View): void {
  const { dice, hour, plants, detail } = view;
  const horizon = view.part(0.62, 0.7);
  drawSky(view, horizon, { isSunLow: true });
  if (dice.chance(0.6)) land.volcano(view, view.part(0.6, 0.8), horizon, view.part(0.16, 0.24));
  else view.fillBelow(view.wave(horizon - 2 * view.zoom, view.zoom, 2), hour.haze);
  land.ground(view, () => horizon, hour.sand[2], hour.sand[1]);
  grass(view, hour.sand[1], hour.sand[2]);
  for (const x of view.spread(2 * detail - 2)) acacia(view, x, horizon + 2, view.zoomed(4, 6));
  view.ellipse(view.part(0.3, 0.5), view.part(0.88), view.part(0.2, 0.3), view.side * 0.06, (_, y) => hour.water[y % 4 ? 2 : 1]);
  land.ground(view, land.bank(view, view.part(0.86), view.part(0.1)), plants.land[1], plants.land[2]);
  acacia(view, view.part(0.72, 0.82), view.part(0.92), view.part(0.42, 0.55));
  for (const x of view.spread(detail + (detail >> 1), 0.08, 0.68)) place(view, dice.pick([sprites.giraffe, sprites.elephant]), x, horizon + view.part(0.14, 0.2));
}

function farm(view: View): void {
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
  land.field(view, crops, view.part(0.3, 0.7), [first, dark, dice.pick([first, second]), dark]);
  const [x, other] = [view.part(0.62, 0.76), view.part(0.15, 0.28)];
  const hasMill = dice.chance(0.5);
  if (hasMill) windmill(view, x, yard(x) + 2, view.part(0.27, 0.33));
  else house(view, x, yard(x) + 2, view.zoomed(3));
  if (hasMill && detail > 1) cabin(view, other, yard(other) + 2);
  else tree(view, other, yard(other) + 2, view.part(0.25, 0.34));
  const animal = view.isWinter ? sprites.snowman : dice.pick([sprites.sheep, sprites.cow]);
  for (const column of view.spread(view.isWinter ? detail - 1 : 2 * detail - 2)) place(view, animal, column, crops(column) - (detail > 2 ? 6 : 2));
  if (detail > 2) fence(view, crops, PAINTS.brown);
}

const YEAR = [SPRING, SUMMER, AUTUMN, WINTER];

/** Each scene, with the hours and the seasons that suit it. */
export const SCENES: [(view: View) => void, Hour[], Season[]][] = [
  [lake, HOURS, YEAR],
  [lake, [POLAR_NIGHT], [WINTER]],
  [polar, [...HOURS, POLAR_NIGHT, POLAR_NIGHT, POLAR_NIGHT], [WINTER]],
  [falls, HOURS, [SPRING, SUMMER, AUTUMN]],
  [forest, [...HOURS, POLAR_NIGHT], YEAR],
  [valley, [...HOURS, POLAR_NIGHT], YEAR],
  [railway, HOURS, YEAR],
  [temple, HOURS, [SPRING, SPRING, AUTUMN]],
  [coast, HOURS, [SUMMER, SUMMER, WINTER]],
  [tropics, HOURS, [SUMMER]],
  [canyon, HOURS, [SUMMER]],
  [desert, HOURS, [SUMMER]],
  [savanna, HOURS.filter((hour) => !hour.isDark), [SUMMER, AUTUMN]],
  [farm, HOURS, [SPRING, SUMMER, ...YEAR]],
];
