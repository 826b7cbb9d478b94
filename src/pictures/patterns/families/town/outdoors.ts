import type { Color } from '../../kit/colors.js';
import { sine } from '../../kit/turns.js';
import { places, type Town } from './sprites.js';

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
  const radius = Math.round(dice.between(2.3, 3) * unit) + 0.4;
  const y = Math.round(base - radius - 2 * unit);
  surface.rectangle(x, y, Math.floor(unit + 0.3), base - y, colors.wood);
  surface.disk(x, y, radius, colors.pine);
  surface.disk(x - 0.6 * unit, y - 0.6 * unit, radius * 0.45, colors.leaf);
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
  const mirrored = new Map(
    colors.walls.flatMap(({ wall, shade }) => [
      [wall, shade],
      [shade, shade],
    ]),
  );
  mirrored.set(colors.gold, colors.gold).set(colors.stone, colors.slate);
  for (let y = level; y < side; y++) {
    const depth = y - level;
    const sway = [0, 0, 1, 0, -1, 0][depth % 6]!;
    const share = depth / (side - level);
    const isClear = share > 0.55 || (share > 0.25 && depth % 2 === 1);
    const seen = (x: number) => mirrored.get(surface.at(x + sway, level - 4 * unit - depth)!);
    surface.rectangle(
      0,
      y,
      side,
      1,
      (x) => (!isClear && [seen(x - 1), seen(x + 1)].includes(seen(x)) && seen(x)) || colors.water,
    );
    if (isClear && depth % 3 === 1)
      for (const x of places(town, 16))
        surface.rectangle(x + dice.whole(-6, 3), y, dice.between(2, 4) * unit, 1, colors.middle);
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
