import type { Color } from '../../kit/colors.js';
import { lengthOf } from '../../kit/turns.js';
import { put, stamp, type Town } from './sprites.js';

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
  'aggga aggga aggga',
  'ggg ggg rrr ppp',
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
function shell(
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
  if (unit > 1) surface.rectangle(x - half, eaves, 2 * half + 1, isGable ? 0 : 1, paint.shade);
  for (let across = -reach; across <= reach; across++) {
    const inset = reach - Math.abs(across);
    const rise = ROOFS[roof](inset, reach);
    const beside = inset > 0 ? ROOFS[roof](inset - 1, reach) : rise;
    const edge = isGable ? 1 + rise - beside : roof === 'point' ? Math.round(unit + 0.6) : rise;
    surface.rectangle(
      x + across,
      eaves - rise,
      1,
      rise + (inset > 0 ? 1 : 0) * Number(edge < rise),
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
      const isDark = colors.hour !== 'day' && dice.chance(0.2);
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
  if ((roof === 'point' || roof === 'hip') && dice.chance(0.6))
    surface.rectangle(
      x + half - 2 - Math.floor(unit / 1.5),
      base - height - half - 1,
      2,
      half,
      colors.wood,
    );
  const top = shell(town, plot, { roof, paint, tiles });
  const door = unit > 1 ? '.o. ooo ooo ooo ooo' : 'oo oo oo';
  const floor = Math.round((style.isShop ? 5 : 3) * unit);
  const isLow = height < floor + 3 * unit + 1;
  windows(town, plot, isLow ? base - 1 : base - floor - Number(unit > 1), paint.shade);
  if (style.isShop) shopFront(town, plot);
  else if (!isLow) {
    const offset = dice.pick([-1, 1]) * half * 0.45;
    stamp(town, door, x + offset, base, tiles);
    stamp(town, unit > 1 ? 'ggg ggg www' : 'gg', x - offset, base - 1, tiles);
  }
  if (roof === 'dome') surface.rectangle(x, top - 2, 1, 2, colors.gold);
  if ((roof === 'hip' || roof === 'flat') && dice.chance(0.16)) put(town, 'cat', x - 1, top);
}

export function clockTower(town: Town, x: number, base: number, top: number): void {
  const { surface, dice, colors, unit } = town;
  const half = unit > 1 ? 4 : 3;
  const roof = dice.pick(['spire', 'spire', 'dome'] as const);
  const eaves = Math.round(top) + (roof === 'spire' ? 2 * half + 2 : half + 2);
  const paint = town.nextPaint();
  const tiles = dice.pick([colors.red, colors.pine]);
  const peak = shell(town, { x, base, half, height: base - eaves }, { roof, paint, tiles });
  surface.rectangle(x, peak - 2, 1, 2, colors.gold);
  put(town, 'clock', x, eaves + 2 * half + Number(unit > 1));
  for (let y = eaves + 2 * half + Math.round(unit); y < base - 4; y += Math.round(5 * unit)) {
    surface.rectangle(x - half, y, 2 * half + 1, 1, paint.shade);
    stamp(town, unit > 1 ? '.g. ggg ggg ggg' : 'g g', x, y + 4 * unit, tiles);
  }
  stamp(town, '.o. ooo ooo', x, base, tiles);
}

export function windmill(town: Town, x: number, base: number, height: number): void {
  const { surface, colors, unit } = town;
  const [hub, arm] = [Math.round(base - height), Math.round(5 * unit)];
  surface.polygon(
    [
      [x - 1.6 * unit, hub],
      [x + 1.6 * unit, hub],
      [x + 3.6 * unit, base],
      [x - 3.6 * unit, base],
    ],
    colors.red,
  );
  surface.disk(x, hub, 1.7 * unit, colors.slate);
  for (const [across, down] of [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ] as const)
    for (let step = 1; step <= arm; step++) {
      const [armX, armY] = [x + across * step, hub + down * step];
      const [sailX, sailY] = across === down ? [across, 0] : [0, down];
      if (step > 1)
        surface.line(
          armX,
          armY,
          armX + sailX * Math.round(unit + 1),
          armY + sailY * Math.round(unit + 1),
          colors.white,
        );
      surface.line(armX, armY, armX - sailX, armY - sailY, colors.wood);
    }
  stamp(town, '.k. kkk kkk', x, base, colors.red);
}

export function lighthouse({ surface, colors, unit }: Town, x: number, base: number): void {
  const [top, band] = [base - Math.round(9 * unit), Math.round(2 * unit)];
  const half = Math.round(unit);
  surface.rectangle(x - half, top, 2 * half + 1, base - top, (_, y) =>
    Math.floor((y - top) / band) % 2 ? colors.white : colors.red,
  );
  surface.stamp(x - 2, top - 5, ['..k..', '.kkk.', '.yyy.', '.yyy.', 'kkkkk'], {
    k: colors.black,
    y: colors.gold,
  });
  surface.ellipse(x, base + 1, 3.4 * unit, 1.6, colors.slate);
}

export function castle(town: Town, x: number, base: number): void {
  const { surface, dice, colors, unit } = town;
  const paint = { wall: dice.pick([colors.white, colors.stone]), shade: colors.far };
  const tiles = dice.pick([colors.red, colors.red, colors.water]);
  const reach = Math.round(dice.between(6, 8) * unit);
  const turret = (across: number, half: number, height: number) => {
    const plot = {
      x: x + Math.round(across),
      base,
      half: Math.round(half * unit),
      height: Math.round(height * unit),
    };
    put(
      town,
      'flag',
      plot.x + Math.round(unit),
      shell(town, plot, { roof: 'spire', paint, tiles }) + 1,
    );
    stamp(town, unit > 1 ? '.g. ggg ggg' : 'g g', plot.x, base - plot.height + 3.3 * unit, tiles);
  };
  turret(dice.whole(-1, 1), 2, 8);
  const top = base - Math.round(4 * unit);
  const { shade } = town.nextPaint();
  surface.rectangle(
    x - reach,
    top,
    2 * reach,
    base - top,
    (column, y) => (y > top || column % 3 > 0) && shade,
  );
  for (const across of [-reach, reach]) turret(across, 1.3, dice.between(5, 7));
  surface.ellipse(x, base, 1.6 * unit, 2.6 * unit, (_, y) => y < base && colors.black);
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
  if (tiers === 0 && dice.chance(0.3)) put(town, 'cat', x, top);
  const [wide, tall] = dice.pick([
    [1, 2],
    [2, 2],
    [2 * half - 1, 1],
    [1, 4],
  ] as const);
  const count = Math.floor((2 * half) / (wide + 1));
  const left = x - Math.floor((count * (wide + 1) - 1) / 2);
  const [lit, dark] =
    colors.hour === 'day' ? [colors.white, colors.slate] : [colors.gold, colors.black];
  for (let y = top + 1; y + tall < base; y += tall + (tall === 1 ? 2 : 1))
    for (let index = 0; index < count; index++)
      surface.rectangle(left + index * (wide + 1), y, wide, tall, dice.chance(0.75) ? lit : dark);
}

/** A stone bridge whose deck is on the row `deck`. What is behind it shows through its arches. */
export function bridge(
  { surface, colors, side, unit }: Town,
  deck: number,
  foot: number,
  arches: number,
): void {
  const span = side / arches;
  const [radius, crown] = [span / 2 - 1.3 * unit, deck + Math.round(2 * unit)];
  const rise = Math.min(radius, foot - crown);
  surface.rectangle(0, deck, side, foot - deck, (x, y) => {
    const [across, up] = [((x + 0.5) % span) - span / 2, Math.max(0, crown + rise - y - 0.5)];
    const isWithin = (more: number) => lengthOf(across / (radius + more), up / (rise + more)) < 1;
    if (isWithin(0)) return false;
    return y === deck ? colors.wood : unit > 1 && isWithin(1.45) ? colors.white : colors.stone;
  });
}
