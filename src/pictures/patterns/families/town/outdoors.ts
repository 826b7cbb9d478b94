import type { Color } from '../../kit/colors.js';
import { cosine, lengthOf, sine } from '../../kit/turns.js';
import { places, put, type Town } from './sprites.js';

function cloud({ surface, dice, colors, unit }: Town, x: number, y: number): void {
  const color = colors.hour === 'day' ? colors.white : colors.low;
  const ink = (_: number, row: number) => row <= y && color;
  const radius = dice.between(1.9, 2.7) * unit;
  surface.disk(x, y, radius, ink);
  surface.ellipse(x - radius, y, radius, radius * 0.55, ink);
  surface.ellipse(x + radius, y, radius * 1.1, radius * 0.7, ink);
}

function firework({ surface, unit, nextPaint, colors }: Town, x: number, y: number): void {
  const { wall } = nextPaint();
  for (let turn = 0; turn < 1; turn += 1 / 8) {
    const [across, down] = [cosine(turn) * unit, sine(turn) * unit];
    surface.line(x + across * 2, y + down * 2, x + across * 3.6, y + down * 3.6, wall);
  }
  surface.disk(x, y, 1, colors.gold);
}

/** Bands or rings of color down to the row `horizon`, with the sun or moon and whatever flies. */
export function sky(town: Town, horizon: number): void {
  const { surface, dice, colors, side, unit } = town;
  const { high, middle, low, gold, white } = colors;
  const isNight = colors.hour === 'night';
  const [sunX = 0, ...others] = places(town, 11);
  const radius = Math.round(dice.between(2, 3.4) * unit) + 0.4;
  const sunY = Math.round(radius + dice.between(1, side * 0.07));
  const [isRinged, wave] = [dice.chance(0.35), dice.pick([0, 0.03, 0.04])];
  const air = (x: number, y: number) => {
    const depth = isRinged
      ? 1 - (lengthOf(x - sunX, y - sunY) - radius) / (side * 0.36)
      : y / horizon + wave * sine((x - sunX) / (20 * unit));
    return depth < 0.33 ? high : depth < (isRinged ? 0.75 : 0.62) ? middle : low;
  };
  surface.paint(air);
  if (isNight)
    for (const x of places(town, 3)) {
      const y = dice.below(Math.round(horizon * 0.6));
      if (dice.chance(0.25)) put(town, 'star', x, y + 3);
      else surface.dot(x, y, white);
    }
  surface.disk(sunX, sunY, radius, isNight ? dice.pick([white, gold]) : gold);
  if (isNight && dice.chance(0.6))
    surface.disk(sunX + Math.round(radius * 0.6), sunY - 1, radius - 1, air);
  for (const [index, x] of others.entries()) {
    const y = Math.round(dice.between(3 * unit, side * 0.2));
    if (index === 0 && !isNight && dice.chance(0.5))
      put(town, dice.pick(['balloon', 'bird']), x, y + 4 * unit);
    else if (isNight && unit > 1 && dice.chance(0.3)) firework(town, x, y + 2);
    else if (!isNight || index % 2) cloud(town, x, y);
  }
}

/** Fills all below a rolling line, and returns that line. */
export function hills(town: Town, level: number, color: Color): (x: number) => number {
  const { surface, dice, side } = town;
  const [phase, length] = [dice.between(0, 1), side * dice.between(0.8, 1.5)];
  const top = (x: number) => Math.round(level + side * 0.035 * sine(phase + x / length));
  surface.paint((x, y) => y >= top(x) && color);
  return top;
}

export function mountains(town: Town, level: number): void {
  const { surface, dice, colors, side, unit } = town;
  for (const peakX of places(town, 15)) {
    const peakY = Math.round(level - side * dice.between(0.1, 0.24));
    const snowLine = (x: number) => peakY + 3 * unit + Math.abs((x % 4) - 2);
    surface.paint(
      (x, y) =>
        y >= peakY + Math.abs(x - peakX) * 0.85 - 0.4 &&
        (y < snowLine(x) ? colors.white : colors.far),
    );
  }
}

/** The outlines of far roofs and spires, which reach up to about the row `level`. */
export function farRoofs({ surface, dice, colors, side, unit }: Town, level: number): void {
  for (let left = 0, width; left < side; left += width) {
    width = Math.round(dice.between(3, 5) * unit);
    const [top, pitch] = [level + dice.between(0, side * 0.16), dice.pick([0, 0, 1, 2])];
    for (let x = 0; x < width; x++)
      surface.rectangle(left + x, top + pitch * Math.abs(x - (width - 1) / 2), 1, side, colors.far);
  }
}

export function tree({ surface, dice, colors, unit }: Town, x: number, base: number): void {
  const radius = dice.between(2.3, 3) * unit;
  const y = Math.round(base - radius - 2 * unit);
  surface.rectangle(x, y, Math.floor(unit + 0.3), base - y, colors.wood);
  surface.disk(x, y, radius, colors.pine);
  surface.disk(x - 0.5, y - 0.5, radius - 0.8, colors.leaf);
}

export function fir(
  { surface, dice, colors, unit }: Town,
  x: number,
  base: number,
  tips: Color,
): void {
  const height = 3 * Math.round(dice.between(2, 3.4) * unit);
  surface.rectangle(x, base - 2, 1, 2, colors.wood);
  for (let row = 0; row < height; row++) {
    const reach = Math.floor(row / 4.5 - (row % 3) / 4.5) + (row % 3);
    surface.rectangle(x - reach, base - 1 - height + row, 2 * reach + 1, 1, colors.pine);
    if (row % 3 === 2) surface.rectangle(x - reach, base - 1 - height + row, reach, 1, tips);
  }
}

/** Water from the row `level` down, in which walls and lights are mirrored. */
export function water(town: Town, level: number): void {
  const { surface, dice, colors, side, unit } = town;
  const mirrored = new Map(colors.walls.map(({ wall, shade }) => [wall, shade]));
  mirrored.set(colors.gold, colors.gold).set(colors.stone, colors.slate);
  for (let y = level; y < side; y++) {
    const depth = y - level;
    const sway = [0, 0, 1, 1, 0, 0, -1, -1][depth % 8]!;
    const isClear = depth % 3 === 2 || depth > (side - level) * 0.75;
    const row = Array.from({ length: side }, (_, x) => {
      const seen = surface.at(x + sway, level - 1 - depth * 1.5) ?? colors.water;
      return (!isClear && mirrored.get(seen)) || colors.water;
    });
    surface.rectangle(0, y, side, 1, (x) =>
      row[x] === row[x - 1] || row[x] === row[x + 1] ? row[x] : colors.water,
    );
    if (isClear && depth % 2 === 0)
      for (const x of places(town, 16))
        surface.rectangle(x + dice.whole(-6, 3), y, dice.between(2, 4) * unit, 1, colors.low);
  }
}

/** Strings of pennants, which sag from the row `top`. */
export function bunting({ surface, dice, colors, side, unit }: Town, top: number): void {
  const swags = dice.whole(1, Math.ceil(unit));
  const rowAt = (x: number) =>
    Math.round(top + 2.5 * unit * Math.abs(sine((x * swags) / side / 2)));
  const inks = [colors.red, colors.white, colors.gold, colors.water];
  const pennant = unit > 1 ? ['aaa', 'aaa', '.a.'] : ['aa', 'a.'];
  for (let x = 1, count = 0; x < side; x += pennant.length + 1)
    surface.stamp(x, rowAt(x + 1) + 1, pennant, { a: inks[count++ % inks.length]! });
  for (let x = 0; x < side; x++) surface.line(x, rowAt(x), x + 1, rowAt(x + 1), colors.black);
}
