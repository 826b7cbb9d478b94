import { sine } from '../../kit/turns.js';
import { house, skyscraper, type Plot, type Roof } from './buildings.js';
import {
  bigWheel,
  bridge,
  castle,
  church,
  clockTower,
  lighthouse,
  tent,
  windmill,
} from './landmarks.js';
import { bunting, farRoofs, fir, hills, mountains, tree, water } from './outdoors.js';
import { places, put, scatter, type Town } from './sprites.js';

const GABLES: Roof[] = ['steps', 'bell', 'point'];
const COTTAGES: Roof[] = ['point', 'hip'];
const LANDMARKS = [castle, windmill, church];

/** A row at a share of the picture's height, from `least` to `most`. */
const rowAt = ({ dice, side }: Town, least: number, most: number) =>
  Math.round(side * dice.between(least, most));

/** Plots side by side across the picture. Heights and the gap between them are in units. */
function plots(town: Town, base: number, least: number, most: number, gap = 0): Plot[] {
  const { dice, side, unit } = town;
  const row: Plot[] = [];
  for (let left = -dice.below(3 + gap); left < side;) {
    const half = Math.round(
      gap > 0 && unit === 1 ? dice.between(2, 3.4) : dice.between(2.8, 3.9) * unit,
    );
    row.push({ x: left + half, base, half, height: Math.round(dice.between(least, most) * unit) });
    left += 2 * half + 1 + Math.round(dice.between(gap / 2, gap) * unit);
  }
  return row;
}

/** What shows over the front roofs, whose eaves are at about the row `level`. */
function backdrop(town: Town, level: number, base: number): void {
  const { dice, colors, size, unit } = town;
  if (size === 'small') return;
  const horizon = size === 'large' ? level - 12 : level;
  if (dice.chance(0.6)) farRoofs(town, horizon - 8 * unit);
  else mountains(town, horizon + 2);
  if (size === 'medium') return;
  for (const plot of plots(town, level, 5, 10, 4)) {
    const paint = { wall: town.nextPaint().shade, shade: colors.slate };
    const roof = dice.pick<Roof>(['hip', 'dome', 'point']);
    house(town, { ...plot, base, height: plot.height + base - level }, { roof, paint });
  }
}

/** Houses wall to wall, of which one may give way to a clock tower or a tree. */
function terrace(town: Town, row: Plot[], roofs: Roof[], isShop: boolean): void {
  const { dice } = town;
  const odd = dice.chance(0.65) ? dice.pick(row.slice(1, -1)) : undefined;
  for (const plot of row) if (plot !== odd) house(town, plot, { roof: dice.pick(roofs), isShop });
  if (odd && dice.chance(0.7))
    clockTower(town, odd.x, odd.base, Math.max(1, odd.base - odd.height - town.side * 0.36));
  else if (odd) tree(town, odd.x, odd.base);
}

function canal(town: Town): void {
  const { surface, dice, colors, side, unit } = town;
  const quay = rowAt(town, 0.64, 0.73);
  const height = 6 + 3 * unit;
  backdrop(town, quay - Math.round(height * unit), quay);
  terrace(
    town,
    plots(town, quay, height - 2, height + 3),
    dice.pick([GABLES, GABLES, COTTAGES]),
    false,
  );
  const level = quay + Math.round(1.4 * unit);
  surface.rectangle(0, quay, side, level - quay, colors.stone);
  if (unit > 1) scatter(town, ['lamp', 'walker', 'lamp', 'dog', 'lamp'], 12, quay);
  water(town, level);
  if (unit === 1 || dice.chance(0.7)) return boats(town);
  surface.rectangle(0, side - 2 * unit, side, side, colors.leaf);
  put(town, 'ferry', rowAt(town, 0.2, 0.8), side - 8);
  for (let x = 2; x < side; x += dice.whole(7, 10)) put(town, 'tulip', x, side - dice.below(2));
}

function boats(town: Town): void {
  const fleet = town.dice.shuffle(['ferry', 'sailboat', 'swan'] as const);
  scatter(
    town,
    fleet.slice(town.dice.below(2) + Number(town.unit === 1)),
    15,
    town.side - town.unit,
  );
}

function street(town: Town): void {
  const { surface, dice, colors, side, unit } = town;
  const pavement = side - Math.round(dice.between(6, 8.5) * unit);
  const curb = pavement + Math.round(1.8 * unit);
  const height = 3 + 8 * unit;
  backdrop(town, pavement - Math.round(height * unit), pavement);
  if (unit > 1 && dice.chance(0.4)) bunting(town, 0);
  terrace(town, plots(town, pavement, height - 2, height + 3), ['hip', 'flat', ...GABLES], true);
  surface.rectangle(0, pavement, side, side, (_, y) => (y < curb ? colors.stone : colors.slate));
  if (unit > 1) scatter(town, ['walker', 'dog', 'lamp', 'walker', 'lamp'], 11, curb);
  scatter(town, ['tram', 'car', 'car'], unit > 1 ? 18 : dice.pick([15, 30]), side - 1);
}

/** A bridge that is lined with houses. */
function oldBridge(town: Town): void {
  const { dice, colors, side, unit } = town;
  const deck = rowAt(town, 0.5, 0.6);
  const level = deck + Math.round(side * 0.22);
  backdrop(town, deck - Math.round(7 * unit), deck);
  const bank = hills(town, deck + side * 0.05, dice.pick([colors.far, colors.leaf]));
  if (unit > 1)
    for (const x of places(town, 6)) fir(town, x, Math.max(bank(x), level - 2 * unit), colors.pine);
  town.surface.rectangle(0, level - 2 * unit, side, side, colors.water);
  terrace(town, plots(town, deck, 6.5, 10), dice.pick([COTTAGES, GABLES]), false);
  bridge(town, deck, level, dice.whole(2, 3) + dice.below(Math.round(side / 45)));
  water(town, level);
  boats(town);
}

/** Houses stacked on a headland or an island. */
function hillside(town: Town): void {
  const { surface, dice, colors, side, unit } = town;
  const [isIsland, isWhite] = [dice.chance(0.4), dice.chance(0.45)];
  const [summit, shore] = [rowAt(town, 0.46, 0.52), rowAt(town, 0.79, 0.82)];
  const [horizon, crest] = [rowAt(town, 0.52, 0.64), summit - 4 * unit];
  const middle = Math.round(side * (isIsland ? 0.5 : 0.2));
  const reach = side * dice.between(0.44, 0.52);
  const isLand = (x: number, y: number) =>
    Math.abs(x - middle) < reach * Math.sqrt(Math.max(0, y - crest) / (shore - crest));
  const hasLighthouse = !isIsland && dice.chance(0.7);
  if (unit > 1 && dice.chance(0.5)) mountains(town, horizon + 4);
  water(town, horizon);
  surface.paint(
    (x, y) => y < shore && isLand(x, y) && (colors.hour === 'night' ? colors.leaf : colors.pine),
  );
  if (hasLighthouse) lighthouse(town, side - Math.round(4 * unit), horizon + Math.round(4 * unit));
  const hasLandmark = unit > 1 || isIsland;
  if (hasLandmark) dice.pick(LANDMARKS)(town, middle, summit + (unit > 1 ? -1 : 5));
  const tiers = unit > 1 ? Math.round((shore - summit) / (7 * unit)) : 1;
  const [lowest, highest] = unit > 1 ? [4, 7.4] : isIsland ? [4, 4] : [6.5, 7.4];
  for (let tier = Number(hasLandmark); tier <= tiers; tier++) {
    const base = Math.round(summit + ((shore - summit) * tier) / tiers);
    for (const plot of plots(town, base, lowest, highest, 0.4)) {
      if (!isLand(plot.x, base - 2 * unit)) continue;
      const roof = dice.pick<Roof>(isWhite ? ['dome', 'dome', 'flat'] : ['hip', 'hip', 'point']);
      const paint =
        isWhite && dice.chance(0.5)
          ? { wall: colors.white, shade: colors.stone }
          : town.nextPaint();
      const tiles = isWhite
        ? town.nextPaint().shade
        : dice.pick([colors.red, colors.red, paint.shade]);
      house(town, plot, { roof, paint, tiles });
      if (unit > 1 && dice.chance(0.3))
        surface.ellipse(plot.x + plot.half, base - 3 * unit, unit, 3.4 * unit, colors.leaf);
    }
  }
  water(town, shore);
  surface.rectangle(middle - reach - 2, shore, 2 * reach + 4, unit, colors.stone);
  if (unit > 1) boats(town);
  else put(town, dice.pick(['ferry', 'swan']), rowAt(town, 0.3, 0.7), side);
}

function skyline(town: Town): void {
  const { surface, dice, colors, side, unit } = town;
  const shore = rowAt(town, 0.72, 0.8);
  const tallest = (shore * 0.75) / unit;
  farRoofs(town, side * (unit > 1 ? 0.34 : 0.45));
  for (const plot of plots(town, shore, tallest * 0.6, tallest, 4))
    skyscraper(town, plot, town.nextPaint().shade);
  for (const plot of plots(town, shore, tallest * 0.3, tallest * 0.5, 4))
    skyscraper(town, plot, town.nextPaint().wall);
  water(town, shore);
  surface.rectangle(0, shore, side, 1, colors.black);
  if (unit === 1 || dice.chance(0.55)) return boats(town);
  const [deck, rise] = [shore + Math.round(2 * unit), side * 0.24];
  const cableAt = (x: number) => deck - 2 - rise * (1 - Math.abs(sine((x / side - 0.2) / 1.2)));
  for (let x = 0; x < side; x++) surface.line(x, cableAt(x), x + 1, cableAt(x + 1), colors.red);
  for (const x of [0.2 * side, 0.8 * side])
    surface.rectangle(x - unit, deck - rise - 3, 2 * unit, rise + 3 + 3 * unit, colors.red);
  surface.rectangle(0, deck, side, unit, colors.red);
  put(town, 'ferry', rowAt(town, 0.4, 0.6), side);
}

/** Rows of cottages and trees below the row `top`, on both sides of a lane that starts at `x`. */
function cottages(town: Town, top: number, x: number, isSnowy: boolean): void {
  const { surface, dice, colors, side, unit } = town;
  const bend = dice.pick([-1, 1]) * dice.between(1, 3) * unit;
  const laneAt = (y: number) => x + bend * sine((y - top) / (16 * unit));
  const reachAt = (y: number) => 1.2 + (y - top) * 0.14;
  surface.paint(
    (column, y) => y >= top && Math.abs(column - laneAt(y)) < reachAt(y) && colors.stone,
  );
  const front = side - Math.round(unit > 1 ? 4 * unit : 2);
  const pitch = Math.round(9 * unit);
  for (
    let base = front - pitch * Math.max(0, Math.floor((front - top - 3 * unit) / pitch));
    base <= front;
    base += pitch
  )
    for (const way of [-1, 1]) {
      let edge = Math.round(laneAt(base - 2) + way * (reachAt(base) + dice.between(0, 2) * unit));
      for (let isHouse = true; edge > 0 && edge < side; isHouse = !isHouse || dice.chance(0.3)) {
        const half = Math.round((isHouse ? dice.between(2.7, 3.5) : 2.2) * unit);
        const plot = {
          x: edge + way * half,
          base: base + dice.whole(-1, 1),
          half,
          height: Math.round(dice.pick([4, 4, unit > 1 ? 7.5 : 4]) * unit),
        };
        if (isHouse) house(town, plot, { roof: dice.pick(COTTAGES) });
        else if (isSnowy || dice.chance(0.4)) fir(town, plot.x, plot.base, colors.pine);
        else tree(town, plot.x, plot.base);
        edge += way * (2 * half + 2);
      }
    }
  if (unit > 1)
    scatter(
      town,
      isSnowy ? ['snowman', 'walker', 'dog'] : ['sheep', 'walker', 'sheep'],
      14,
      side - 1,
    );
}

/** A village in snow or on grass, below a church, a windmill or a castle. */
function village(town: Town): void {
  const { dice, colors, unit } = town;
  const isSnowy = dice.chance(0.45);
  const level = rowAt(town, 0.6, 0.66) - Math.round((unit - 1) * 16);
  const x = rowAt(town, 0.35, 0.65);
  if (unit > 1) mountains(town, level - 4 * unit);
  hills(town, level - 3 * unit, unit > 1 && !isSnowy ? colors.pine : colors.far);
  const ground = hills(town, level, isSnowy ? colors.white : colors.leaf);
  if (unit > 1 && isSnowy)
    for (const place of places(town, 9)) fir(town, place, ground(place) + 2, colors.white);
  const base = ground(x) + Math.round(2 * unit);
  dice.pick(LANDMARKS)(town, x, base);
  cottages(town, base, x, isSnowy);
}

/** A train that crosses high over the roofs. */
function viaduct(town: Town): void {
  const { dice, colors, side, unit } = town;
  const deck = rowAt(town, 0.34, 0.44);
  const foot = deck + Math.round(unit > 1 ? side * 0.26 : 11);
  const arches = dice.whole(2, 4) + Math.floor(town.side / 60);
  const isSnowy = dice.chance(0.3);
  if (unit > 1) mountains(town, deck);
  hills(town, foot - side * 0.1, isSnowy ? colors.far : colors.pine);
  hills(town, foot - side * 0.04, isSnowy ? colors.white : colors.leaf);
  bridge(town, deck, foot, arches);
  const [front, length] = [rowAt(town, 0.15, 0.4), unit > 1 ? 12 : 8];
  for (let x = front; x < side * 0.9; x += length)
    put(town, x === front ? 'engine' : 'coach', x, deck);
  cottages(town, foot - 1, (side * (Math.floor(arches / 2) + 0.5)) / arches, isSnowy);
}

/** A big wheel before the town, on a green or by the water. */
function fair(town: Town): void {
  const { surface, dice, colors, size, side, unit } = town;
  const isOnShore = unit > 1 && dice.chance(0.4);
  const ground = isOnShore ? rowAt(town, 0.77, 0.81) : rowAt(town, 0.82, 0.88);
  const radius = Math.round(side * dice.between(0.21, 0.26) + 1);
  const x = radius + Math.round(dice.between(2, 4) * unit);
  farRoofs(town, ground - side * 0.36);
  if (size === 'large') {
    surface.ellipse(side - 17, ground, 30, 28, colors.leaf);
    dice.pick(LANDMARKS)(town, side - 23, ground - 22);
  }
  for (const plot of plots(town, ground, 4.6, 10))
    if (unit > 1 && Math.abs(plot.x - x) > radius + 2)
      house(town, plot, { roof: dice.pick(GABLES) });
  surface.rectangle(0, ground, side, side, isOnShore ? colors.stone : colors.leaf);
  bigWheel(town, x, ground + 1, radius);
  if (isOnShore) {
    water(town, ground + Math.round(unit));
    return boats(town);
  }
  const path = side - Math.round(2 * unit);
  surface.rectangle(0, path, side, side, colors.stone);
  tent(town, side - Math.round(6 * unit), path);
  if (unit === 1) return;
  if (size === 'large') tent(town, side - Math.round(18 * unit), path);
  for (const [index, thing] of dice.shuffle(['walker', 'walker', 'dog', 'lamp'] as const).entries())
    put(town, thing, 4 + index * side * 0.15, side - dice.whole(1, 2));
}

const OFTEN = [canal, street, hillside, village];
const USUAL = [...OFTEN, ...OFTEN, skyline, oldBridge, viaduct];

/** The more a scene varies, the more often it comes. */
export const SCENES = [...USUAL, ...USUAL, fair];
