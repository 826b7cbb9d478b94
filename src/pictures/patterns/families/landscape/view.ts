import type { PatternSize } from '../../catalog.js';
import type { Dice } from '../../kit/dice.js';
import { Surface, type Ink } from '../../kit/surface.js';
import { sine } from '../../kit/turns.js';
import { WINTER, type Hour, type Plants, type Season } from './palettes.js';

/** The row at which something begins, for each column. */
export type Skyline = (x: number) => number;

const SIZES = {
  small: { side: 30, zoom: 1, detail: 1 },
  medium: { side: 60, zoom: 1.6, detail: 2 },
  large: { side: 95, zoom: 2.1, detail: 3 },
};

/** A square surface, with the hour and the season of the landscape on it. */
export class View extends Surface {
  readonly dice: Dice;
  readonly hour: Hour;
  readonly plants: Plants;
  readonly isWinter: boolean;
  readonly side: number;
  /** Things grow more slowly than the side, which leaves room for more of them. */
  readonly zoom: number;
  /** From 1 to 3. */
  readonly detail: number;

  constructor(dice: Dice, size: PatternSize, hour: Hour, season: Season) {
    const { side, zoom, detail } = SIZES[size];
    super(side, side, hour.sky[0]!);
    [this.dice, this.hour, this.plants] = [dice, hour, season[hour.isDark ? 1 : 0]];
    this.isWinter = season === WINTER;
    [this.side, this.zoom, this.detail] = [side, zoom, detail];
  }

  /** A number of cells between two shares of the side. */
  part(least: number, most = least): number {
    return Math.round(this.side * this.dice.between(least, most));
  }

  /** A number of cells between two lengths that suit the small size. */
  zoomed(least: number, most = least): number {
    return Math.round(this.zoom * this.dice.between(least, most));
  }

  /** Columns between two shares of the side, in any order and never in a heap. */
  spread(count: number, from = 0, to = 1): number[] {
    const step = (to - from) / count;
    const starts = Array.from({ length: count }, (_, index) => from + index * step);
    return this.dice.shuffle(
      starts.map((start) => this.part(start + step / 5, start + step * 0.8)),
    );
  }

  /** Rolls up and down around a row, about `waves` times across the picture. */
  wave(row: number, height: number, waves = 1): Skyline {
    const [first, second] = [this.dice.between(0, 1), this.dice.between(0, 1)];
    const pace = (waves * this.dice.between(0.8, 1.2)) / this.side;
    return (x) =>
      Math.round(row + height * (sine(first + x * pace) + sine(second + x * pace * 2.3) / 3));
  }

  fillBelow(skyline: Skyline, ink: Ink): void {
    for (let x = 0; x < this.side; x++) this.rectangle(x, skyline(x), 1, this.side, ink);
  }

  /** A row of cells that reaches equally far to both sides. */
  bar(x: number, y: number, reach: number, ink: Ink): void {
    this.rectangle(x - Math.round(reach), y, 2 * Math.round(reach) + 1, 1, ink);
  }

  /** An ink that takes only where the picture has one of these colors. */
  over(colors: readonly string[], color: string): Ink {
    return (x, y) => colors.includes(this.at(x, y)!) && color;
  }

  flip(): void {
    const before = [...this.cells];
    this.paint((x, y) => before[(y + 1) * this.side - 1 - x]);
  }
}
