import { sine } from '../../kit/turns.js';
import {
  bridge,
  castle,
  clockTower,
  house,
  lighthouse,
  skyscraper,
  windmill,
  type Plot,
  type Roof,
} from './buildings.js';
import { bunting, farRoofs, fir, hills, mountains, sky, tree, water } from './outdoors.js';
import { places, put, scatter, type Town } from './sprites.js';

const GABLES: Roof[] = ['steps', 'bell', 'point'];
const COTTAGES: Roof[] = ['point', 'hip'];

/** A row at a share of the picture's height, from `least` to `most`. */
const rowAt = ({ dice, side }: Town, least: number, most: number) =>
  Math.round(side * dice.between(least, most));

/** Plots side by side across the picture. Heights and the gap between them are in units. */
function plots(town: Town, base: number, least: number, most: number, gap = 0): Plot[] {
  const { dice, side, unit } = town;
  const row: Plot[] = [];
  for (let left = -dice.below(3 + gap); left < side;) {
    const half = Math.round(dice.between(2.8, 3.9) * unit);
    row.push({ x: left + half, base, half, height: Math.round(dice.between(least, most) * unit) });
    left += 2 * half + 1 + Math.round(dice.between(gap / 2, gap) * unit);
  }
  return row;
}

/** What shows over the front roofs, which are at about the row `level`. */
function backdrop(town: Town, level: number, base: number): void {
  const { dice, size, unit } = town;
  sky(town, level + 6 * unit);
  if (size === 'small') return;
  if (dice.chance(0.7)) farRoofs(town, level - 9 * unit);
  else mountains(town, level);
  if (size === 'large')
    for (const plot of plots(town, level + 14, 8, 12, 3)) {
      const wall = town.nextPaint().shade;
      house(
        town,
        { ...plot, base, height: plot.height + base - plot.base },
        { roof: dice.pick(['hip', 'dome', 'point']), paint: { wall, shade: town.colors.slate } },
      );
    }
}

/** Houses wall to wall, of which one may give way to a clock tower or a tree. */
function terrace(town: Town, row: Plot[], roofs: Roof[], isShop: boolean): void {
  const { dice } = town;
  const odd = dice.chance(0.65) ? dice.pick(row.slice(1, -1)) : undefined;
  for (const plot of row) if (plot !== odd) house(town, plot, { roof: dice.pick(roofs), isShop });
  if (odd && dice.chance(0.7)) clockTower(town, odd.x, odd.base, rowAt(town, 0.05, 0.14));
  else if (odd) tree(town, odd.x, odd.base);
}

function canal(town: Town): void {
  const { surface, dice, colors, side, unit } = town;
  const quay = rowAt(town, 0.64, 0.73);
  backdrop(town, quay - Math.round(15 * unit), quay);
  terrace(town, plots(town, quay, 8, 13), GABLES, false);
  const level = quay + Math.round(1.4 * unit);
  surface.rectangle(0, quay, side, level - quay, colors.stone);
  if (unit > 1) scatter(town, ['lamp', 'walker', 'lamp', 'dog', 'lamp'], 12, quay);
  water(town, level);
  scatter(town, [dice.pick(['ferry', 'sailboat']), 'swan', 'sailboat'], 16, side - unit * 1.4);
}

function street(town: Town): void {
  const { surface, dice, colors, side, unit } = town;
  const pavement = side - Math.round(dice.between(5, 8) * unit);
  const curb = pavement + Math.round(1.8 * unit);
  backdrop(town, pavement - Math.round(17 * unit), pavement);
  terrace(town, plots(town, pavement, 10, 16), ['hip', 'hip', 'flat', 'point', 'bell'], true);
  if (unit > 1 && dice.chance(0.6)) bunting(town, pavement - 12 * unit);
  surface.rectangle(0, pavement, side, side, (_, y) => (y < curb ? colors.stone : colors.slate));
  if (unit > 1) scatter(town, ['lamp', 'walker', 'dog', 'walker', 'lamp', 'walker'], 8, curb - 1);
  surface.rectangle(0, side - 1, side, 1, (x) => x % 6 < 4 && colors.white);
  scatter(town, ['tram', 'car', 'car'], 18, side - 1);
}

/** A bridge that is lined with houses. */
function oldBridge(town: Town): void {
  const { dice, colors, side, unit } = town;
  const deck = rowAt(town, 0.52, 0.6);
  const level = deck + Math.round(side * 0.22);
  sky(town, deck);
  if (unit > 1) mountains(town, deck - 8 * unit);
  hills(town, deck + 2, colors.pine);
  water(town, level - Math.round(2 * unit));
  terrace(town, plots(town, deck, 5, 10), ['point', 'hip', 'hip'], false);
  bridge(town, deck, level, dice.whole(2, 3) + Math.floor(side / 90));
  water(town, level);
  scatter(town, [dice.pick(['ferry', 'sailboat', 'swan']), 'swan', 'ferry'], 18, side - unit);
}

/** Houses stacked on a slope that falls to the sea. */
function hillside(town: Town): void {
  const { surface, dice, colors, side, unit } = town;
  const [summit, shore] = [rowAt(town, 0.3, 0.38), rowAt(town, 0.82, 0.88)];
  const [horizon, foot] = [rowAt(town, 0.5, 0.6), rowAt(town, 0.62, 0.78)];
  const edgeAt = (y: number) =>
    foot * Math.sqrt(Math.max(0, y - summit + 4) / (shore - summit + 4));
  const isWhite = dice.chance(0.5);
  sky(town, horizon);
  water(town, horizon);
  surface.paint((x, y) => y < shore && x < edgeAt(y) && colors.pine);
  if (dice.chance(0.6))
    lighthouse(town, side - Math.round(4 * unit), horizon + Math.round(3 * unit));
  const tiers = Math.round((shore - summit) / (6.5 * unit));
  for (let tier = 0; tier <= tiers; tier++) {
    const base = Math.round(summit + 2 + ((shore - summit - 2) * tier) / tiers);
    for (const plot of plots(town, base, 4.6, 6.4, 1).filter(
      ({ x }) => x < edgeAt(base) - 2 * unit,
    )) {
      const roof = dice.pick<Roof>(
        isWhite ? ['dome', 'flat', 'dome', 'hip'] : ['hip', 'hip', 'point'],
      );
      const paint =
        isWhite && dice.chance(0.6)
          ? { wall: colors.white, shade: colors.stone }
          : town.nextPaint();
      house(town, plot, {
        roof,
        paint,
        tiles: roof === 'dome' ? colors.water : roof === 'flat' ? colors.stone : colors.red,
      });
      if (unit > 1 && dice.chance(0.35))
        surface.ellipse(plot.x + plot.half, base - 3 * unit, unit, 3.4 * unit, colors.leaf);
    }
  }
  water(town, shore);
  surface.rectangle(0, shore, foot + 2, unit, colors.stone);
  put(town, 'sailboat', rowAt(town, 0.78, 0.86), side - 2 * unit);
  if (unit > 1) put(town, 'ferry', rowAt(town, 0.2, 0.5), side - 1);
}

function skyline(town: Town): void {
  const { surface, dice, colors, side, unit } = town;
  const shore = rowAt(town, 0.72, 0.8);
  const tallest = (shore * 0.75) / unit;
  sky(town, shore * 0.8);
  farRoofs(town, side * 0.32);
  for (const plot of plots(town, shore, tallest * 0.55, tallest, 5))
    skyscraper(town, plot, town.nextPaint().shade);
  for (const plot of plots(town, shore, tallest * 0.22, tallest * 0.5, 4))
    skyscraper(town, plot, town.nextPaint().wall);
  water(town, shore);
  surface.rectangle(0, shore, side, 1, colors.black);
  if (dice.chance(0.5)) return scatter(town, ['ferry', 'sailboat'], 18, side - unit);
  const [deck, rise] = [shore + Math.round(2 * unit), side * 0.24];
  const cableAt = (x: number) => deck - 2 - rise * (1 - Math.abs(sine((x / side - 0.2) / 1.2)));
  for (let x = 0; x < side; x++) surface.line(x, cableAt(x), x + 1, cableAt(x + 1), colors.red);
  for (const x of [0.2 * side, 0.8 * side])
    surface.rectangle(x - unit, deck - rise - 3, 2 * unit, rise + 3 + 3 * unit, colors.red);
  surface.rectangle(0, deck, side, unit, colors.red);
  if (unit > 1) put(town, 'ferry', rowAt(town, 0.4, 0.6), side);
}

/** Rows of cottages and trees, from the row `top` to the bottom. */
function cottages(town: Town, top: number, isSnowy: boolean): void {
  const { dice, colors, side, unit } = town;
  for (
    let base = side - Math.round(2 * unit), rows = Math.floor((base - top) / (8 * unit));
    rows >= 0;
    rows--
  ) {
    const row = plots(town, base - Math.round(rows * 8.5 * unit), 4.6, 7.5, 5);
    for (const plot of row) {
      const x = plot.x + plot.half + Math.round(2.4 * unit);
      if (isSnowy || dice.chance(0.4))
        fir(town, x, plot.base - dice.below(3), isSnowy ? colors.white : colors.pine);
      else tree(town, x, plot.base - 1);
    }
    for (const plot of row)
      house(
        town,
        { ...plot, base: plot.base + dice.whole(-1, 1) },
        {
          roof: dice.pick(COTTAGES),
          tiles: isSnowy ? colors.white : dice.pick([colors.red, colors.red, colors.slate]),
        },
      );
  }
}

/** A village in snow or on grass, below a church, a windmill or a castle. */
function village(town: Town): void {
  const { dice, colors, side, unit } = town;
  const isSnowy = dice.chance(0.45);
  const level = rowAt(town, 0.54, 0.62) - Math.round((unit - 1) * 10);
  const x = rowAt(town, 0.35, 0.65);
  sky(town, level);
  if (unit > 1 || dice.chance(0.5)) mountains(town, level - 2);
  const ground = hills(town, level, isSnowy ? colors.white : colors.leaf);
  if (isSnowy) hills(town, level + 5 * unit, colors.hour === 'day' ? colors.middle : colors.stone);
  for (const place of places(town, 9))
    if (Math.abs(place - x) > 9 * unit) fir(town, place, ground(place) + 2, colors.pine);
  const [base, landmark] = [ground(x) + Math.round(2 * unit), dice.below(3)];
  if (landmark === 0) castle(town, x, base);
  else if (landmark === 1 && !isSnowy) windmill(town, x, base, 10 * unit);
  else {
    house(
      town,
      {
        x: x + Math.round(7 * unit),
        base,
        half: Math.round(4 * unit),
        height: Math.round(5 * unit),
      },
      { roof: 'hip' },
    );
    clockTower(town, x, base, base - 17 * unit);
  }
  cottages(town, base + 6 * unit, isSnowy);
  if (unit > 1)
    scatter(town, isSnowy ? ['snowman', 'walker', 'dog'] : ['sheep', 'walker', 'sheep'], 14, side);
}

/** A train that crosses high over the roofs. */
function viaduct(town: Town): void {
  const { dice, colors, side, unit } = town;
  const deck = rowAt(town, 0.36, 0.46);
  sky(town, deck + 6 * unit);
  if (unit > 1) mountains(town, deck + 2);
  hills(town, deck + side * 0.24, colors.leaf);
  bridge(town, deck, Math.round(deck + side * 0.34), dice.whole(3, 4));
  const [front, length] = [rowAt(town, 0.15, 0.4), unit > 1 ? 12 : 8];
  for (let x = front; x < side * 0.9; x += length)
    put(town, x === front ? 'engine' : 'coach', x, deck);
  cottages(town, deck + side * 0.32, false);
}

export const SCENES = [
  canal,
  canal,
  street,
  street,
  hillside,
  hillside,
  village,
  village,
  village,
  skyline,
  skyline,
  oldBridge,
  viaduct,
];
