import type { Color } from '../../kit/colors.js';
import { stamp, type Town } from './sprites.js';

/** How high a roof is at `inset` cells from its nearer edge, where the middle is at `half`. */
const ROOFS = {
  point: (inset) => inset + 1,
  steps: (inset) => 2 * Math.floor(inset / 2) + 2,
  bell: (inset, half) => (inset < half / 2 ? inset + 1 : Math.min(inset + 3, half + 2)),
  hip: (inset, half) => Math.min(inset + 1, Math.ceil(half * 0.7)),
  dome: (inset, half) => Math.round(Math.sqrt((inset + 0.4) * (2 * half - inset))),
  spire: (inset) => 2 * inset + 1,
  flat: () => 1,
} satisfies Record<string, (inset: number, half: number) => number>;

export type Roof = keyof typeof ROOFS;

const SMALL_WINDOWS = ['g g', 'gg gg', 'gg gg ww'];
const WINDOWS = [
  'gg gg gg ww',
  'www wgw wgw www',
  '.g. ggg ggg www',
  'wgggw wgggw wgggw',
  'ggg ggg ggg aaa',
  'www ggg ggg ggg',
];

/** Where a building stands. `x` is its middle column, and it is `2 * half + 1` cells wide. */
export interface Plot {
  x: number;
  base: number;
  half: number;
  height: number;
}

interface Style {
  roof: Roof;
  paint?: { wall: Color; shade: Color };
  tiles?: Color;
  isShop?: boolean;
}

/** Draws the walls and the roof, and returns the top row. */
export function shell(
  town: Town,
  { x, base, half, height }: Plot,
  style: Required<Omit<Style, 'isShop'>>,
): number {
  const { surface, colors, unit } = town;
  const { roof, paint, tiles } = style;
  const eaves = base - height;
  const isGable = roof === 'steps' || roof === 'bell';
  const reach = isGable || roof === 'dome' || roof === 'flat' ? half : half + 1;
  surface.rectangle(x - half, eaves, 2 * half + 1, height, paint.wall);
  if (unit > 1 && !isGable) surface.rectangle(x - half, eaves, 2 * half + 1, 1, paint.shade);
  for (let across = -reach; across <= reach; across++) {
    const inset = reach - Math.abs(across);
    const rise = ROOFS[roof](inset, reach);
    const beside = inset > 0 ? ROOFS[roof](inset - 1, reach) : rise;
    const edge = isGable
      ? unit > 1
        ? 1 + rise - beside
        : 0
      : roof === 'point'
        ? Math.round(unit + 0.6)
        : rise;
    surface.rectangle(
      x + across,
      eaves - rise,
      1,
      rise + Number(inset > 0 && edge < rise),
      paint.wall,
    );
    surface.rectangle(
      x + across,
      eaves - rise,
      1,
      Math.min(edge, rise),
      isGable ? colors.white : tiles,
    );
  }
  if (isGable || roof === 'point')
    stamp(town, half > 4 ? '.g. ggg ggg' : 'g g', x, eaves + Number(half < 3), tiles);
  return eaves - ROOFS[roof](reach, reach);
}

/** Fills the wall with rows of windows, down to the row `bottom`. */
function windows(town: Town, { x, base, half, height }: Plot, bottom: number, shade: Color): void {
  const { dice, colors, unit } = town;
  const pane = dice.pick(unit > 1 ? WINDOWS : SMALL_WINDOWS);
  const rows = pane.split(' ');
  const pitch = rows[0]!.length + (unit > 1 && rows[0]!.length === 2 ? 2 : 1);
  const count = Math.floor((2 * half - 1 + pitch - rows[0]!.length) / pitch);
  const first = base - height + Math.round(unit) + rows.length;
  for (let sill = first; sill <= bottom; sill += rows.length + Math.floor(unit + 0.3))
    for (let index = 0; index < count; index++) {
      const isDark = colors.hour !== 'day' && dice.chance(0.3);
      stamp(
        town,
        isDark ? pane.replaceAll('g', 's') : pane,
        x + (index - (count - 1) / 2) * pitch,
        sill,
        shade,
      );
    }
}

function shopFront({ surface, dice, colors, unit }: Town, { x, base, half }: Plot): void {
  const [height, stripe] = [Math.round(3 * unit), unit > 1 ? 2 : 1];
  const awning = dice.pick([colors.red, colors.red, colors.pine, colors.water]);
  const [left, top] = [x - half, base - height];
  surface.rectangle(
    left + 1,
    top,
    2 * half - 1,
    height - 1,
    colors.hour === 'day' ? colors.low : colors.gold,
  );
  if (unit > 1)
    for (let ware = left + 2; ware < x + half - 5; ware += 3)
      surface.rectangle(ware, base - 3, 2, 2, dice.pick([colors.red, colors.leaf, colors.wood]));
  surface.rectangle(x + half - stripe - 2, top, stripe + 1, height, colors.wood);
  for (let column = 0; column <= 2 * half; column++) {
    const isWhite = Math.floor(column / stripe) % 2 === 1;
    surface.rectangle(
      left + column,
      top - stripe - 1,
      1,
      stripe + (isWhite || unit === 1 ? 1 : 2),
      isWhite ? colors.white : awning,
    );
  }
}

export function house(town: Town, plot: Plot, style: Style): void {
  const { surface, dice, colors, unit } = town;
  const { x, base, half, height } = plot;
  const {
    roof,
    paint = town.nextPaint(),
    tiles = dice.pick([colors.red, colors.slate, colors.wood]),
  } = style;
  if ((roof === 'point' || roof === 'hip') && half > 2 && dice.chance(0.5))
    surface.rectangle(
      x + half - 2 - Math.floor(unit / 1.5),
      base - height - half - 1,
      2,
      half,
      colors.wood,
    );
  const top = shell(town, plot, { roof, paint, tiles });
  const floor = Math.round((style.isShop ? 5 : 3) * unit) + Number(unit > 1);
  windows(town, plot, base - floor, paint.shade);
  if (style.isShop) shopFront(town, plot);
  else {
    const offset = dice.pick([-1, 1]) * (Math.round(half * 0.45) + 0.25);
    const [door, pane] =
      unit > 1
        ? ['ooo ooo ooo ooo ooo', 'ggg ggg ggg www']
        : half > 2
          ? ['oo oo oo', 'gg gg']
          : ['o o o', 'g g'];
    stamp(town, door, x + offset, base, tiles);
    stamp(town, pane, x - offset, base - 1, tiles);
  }
  if (roof === 'dome') surface.rectangle(x, top - 2, 1, 2, colors.gold);
  if (roof === 'hip' || roof === 'flat') town.perches.push([x, top]);
}

export function skyscraper(town: Town, { x, base, half, height }: Plot, wall: Color): void {
  const { surface, dice, colors, unit } = town;
  const top = base - height;
  const tiers = dice.below(Math.min(half, 4));
  for (let tier = 0; tier <= tiers; tier++) {
    const reach = Math.round(half * (1 - tier / (tiers + 1)));
    surface.rectangle(x - reach, top - 2 * tier, 2 * reach + 1, height + 2 * tier, wall);
  }
  if (tiers > 1) surface.rectangle(x, top - 2 * tiers - 2 * unit, 1, 2 * unit, colors.red);
  if (tiers === 0) town.perches.push([x, top]);
  const [wide, tall] = dice.pick([
    [1, 2],
    [2, 2],
    [2 * half - 1, 1],
    [1, 4],
  ] as const);
  const count = Math.floor((2 * half) / (wide + 1));
  const left = x - Math.floor((count * (wide + 1) - 1) / 2);
  const byDay = dice.pick([colors.white, colors.slate]);
  const light = () =>
    colors.hour === 'day' ? byDay : dice.chance(0.8) ? colors.gold : colors.slate;
  for (let y = top + 1; y + tall < base; y += tall + (tall === 1 ? 2 : 1))
    for (let index = 0; index < count; index++)
      surface.rectangle(left + index * (wide + 1), y, wide, tall, light());
}
