import type { Spot } from '../../kit/surface.js';
import { cosine, lengthOf, sine } from '../../kit/turns.js';
import { house, shell } from './buildings.js';
import { put, stamp, type Town } from './sprites.js';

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
  if (base - eaves > 2 * half + 3) stamp(town, '.o. ooo ooo', x, base, tiles);
}

export function windmill(town: Town, x: number, base: number): void {
  const { surface, dice, colors, unit } = town;
  const hub = base - Math.round(dice.between(8, 10) * unit + 3);
  const [arm, width] = [Math.round(dice.between(4, 5) * unit), Math.round(unit + 1)];
  const { wall, shade } = town.nextPaint();
  for (let y = hub; y < base; y++) {
    const half = Math.round(1.4 * unit + (y - hub) * 0.2);
    surface.rectangle(x - half, y, 2 * half + 1, 1, (y - hub) % (2 * width) < width ? wall : shade);
  }
  surface.disk(x, hub, 1.7 * unit, colors.slate);
  for (const across of [-1, 1])
    for (const down of [-1, 1])
      for (let step = 1; step <= arm; step++) {
        const [armX, armY] = [x + across * step, hub + down * step];
        const [sailX, sailY] = across === down ? [across, 0] : [0, down];
        if (step > 1)
          surface.line(armX, armY, armX + sailX * width, armY + sailY * width, colors.white);
        surface.line(armX, armY, armX - sailX, armY - sailY, colors.wood);
      }
  stamp(town, '.k. kkk kkk', x, base, wall);
}

export function church(town: Town, x: number, base: number): void {
  const { unit } = town;
  const half = Math.round(4 * unit);
  house(town, { x: x + Math.round(6 * unit), base, half, height: half }, { roof: 'hip' });
  clockTower(town, x, base, base - 19 * unit);
}

export function bigWheel(town: Town, x: number, base: number, radius: number): void {
  const { surface, dice, colors, unit } = town;
  const hub = base - radius - Math.round(4 * unit);
  const cabins = unit > 1 ? dice.pick([8, 12]) : dice.pick([6, 8]);
  const steel = colors.hour === 'day' ? colors.slate : colors.white;
  const rim = Array.from({ length: cabins }, (_, index): Spot => [
    x + radius * cosine(index / cabins),
    hub + radius * sine(index / cabins),
  ]);
  for (const [index, spot] of rim.entries())
    if (unit > 1 || cabins === 6 || index % 2 === 0) surface.line(x, hub, ...spot, steel);
  surface.disk(
    x,
    hub,
    radius + 0.7,
    (column, y) => lengthOf(column - x, y - hub) > radius - 0.7 && steel,
  );
  for (const way of [-1, 1]) surface.line(x, hub, x + (way * radius) / 2, base - 1, colors.red);
  surface.disk(x, hub, 1.5 * unit, colors.gold);
  const cabin = unit > 1 ? '.rrr. aaaaa agaga aaaaa .aaa.' : 'rrr aaa aaa';
  for (const [across, down] of rim)
    stamp(town, cabin, across, down + 2 * unit, town.nextPaint().wall);
}

export function tent(town: Town, x: number, base: number): void {
  const { surface, dice, colors, unit } = town;
  const [half, wall] = [Math.round(5 * unit), Math.round(3 * unit)];
  const stripe = dice.pick([colors.red, colors.water]);
  for (let y = -half; y < wall; y++) {
    const reach = y < 0 ? half + y + 1 : half - 1;
    const ink = (column: number) =>
      Math.round((Math.abs(column - x) / reach) * 2.4) % 2 ? colors.white : stripe;
    surface.rectangle(x - reach, base - wall + y, 2 * reach + 1, 1, y === -1 ? colors.gold : ink);
  }
  surface.ellipse(x, base, 1.4 * unit, wall, (_, y) => y < base && colors.black);
  put(town, 'flag', x + Math.round(unit), base - wall - half);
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
  const paint = town.nextPaint();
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
  surface.rectangle(
    x - reach,
    top,
    2 * reach,
    base - top,
    (column, y) => (y > top || column % 3 > 0) && paint.shade,
  );
  for (const across of [-reach, reach]) turret(across, 1.3, dice.between(5, 7));
  surface.ellipse(x, base, 1.6 * unit, 2.6 * unit, (_, y) => y < base && colors.black);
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
