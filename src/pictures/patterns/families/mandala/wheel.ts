import type { Color } from '../../kit/colors.js';
import { isLone, tally } from '../../kit/finish.js';
import { Surface, type Spot } from '../../kit/surface.js';
import { angleOf, cosine, fraction, lengthOf, sine } from '../../kit/turns.js';

/** A cell, as seen from the center. */
export interface Place {
  x: number;
  y: number;
  radius: number;
  angle: number;
}

export type Shape = (place: Place) => boolean;

/** Evenly spaced directions. The first points right, or lies half a step further if `isTurned`. */
export interface Spokes {
  count: number;
  isTurned: boolean;
}

const SIDES: Spot[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const AROUND: Spot[] = [...SIDES, [-1, -1], [1, -1], [-1, 1], [1, 1]];

export const disk =
  (reach: number): Shape =>
  ({ radius }) =>
    radius <= reach;

/** How far a place is from the nearest spoke: 0 on it, and 1 halfway to the next. */
export const offSpoke = ({ angle }: Place, { count, isTurned }: Spokes): number =>
  Math.abs(2 * fraction(angle * count + (isTurned ? 0 : 0.5)) - 1);

/** Repeats a figure on every spoke. It is told the distance along its spoke, and from it. */
export function onSpokes(spokes: Spokes, figure: (along: number, aside: number) => boolean): Shape {
  return (place) => {
    const turns = offSpoke(place, spokes) / (2 * spokes.count);
    return figure(place.radius * cosine(turns), place.radius * sine(turns));
  };
}

/** Repeats an upright figure round a circle. Each is centered on a cell, so that all look alike. */
export function onCircle(
  { count, isTurned }: Spokes,
  radius: number,
  figure: (x: number, y: number) => boolean,
): Shape {
  const centers = Array.from({ length: count }, (_, spoke): Spot => {
    const angle = (spoke + (isTurned ? 0.5 : 0)) / count;
    return [Math.round(radius * cosine(angle)), Math.round(radius * sine(angle))];
  });
  return ({ x, y, angle }) => {
    const [centerX, centerY] = centers[Math.floor(angle * count + (isTurned ? 0 : 0.5))]!;
    return figure(Math.abs(x - centerX), Math.abs(y - centerY));
  };
}

/** Only the lower right quarter is drawn, or half of it, and then mirrored, so the symmetry is exact. */
export class Wheel {
  /** How many cells lie between the center and an edge. */
  readonly reach: number;
  readonly #quarter: Surface;
  readonly #places: Place[];
  readonly #mirrorsDiagonal: boolean;

  constructor(reach: number, ground: Color, mirrorsDiagonal: boolean) {
    const side = reach + 1;
    this.reach = reach;
    this.#mirrorsDiagonal = mirrorsDiagonal;
    this.#quarter = new Surface(side, side, ground);
    const places = this.#quarter.cells.map((_, cell) => {
      const x = cell % side;
      const y = Math.floor(cell / side);
      return { x, y, radius: lengthOf(x, y), angle: angleOf(x, y) };
    });
    this.#places = mirrorsDiagonal ? places.filter(({ x, y }) => y <= x) : places;
  }

  /** The last color fills the shape. Those before it are outlines, from the outside inwards. */
  fill(shape: Shape, ...colors: Color[]): void {
    let cells = this.#places.filter(shape);
    for (const [index, color] of colors.entries()) {
      if (index > 0) cells = this.#withoutRim(cells);
      for (const { x, y } of cells) this.#quarter.dot(x, y, color);
    }
  }

  /** The colors that cover much of the ring between two radii. */
  colorsBetween(inner: number, outer: number): Color[] {
    const ring = this.#places.filter(({ radius }) => radius >= inner && radius <= outer);
    const colors = tally(ring.map(({ x, y }) => this.#quarter.at(x, y)!));
    return colors.filter(([, count]) => count > colors[0]![1] / 3).map(([color]) => color);
  }

  /** The whole mandala. A lone cell, unless it is the center, joins its commonest neighbor. */
  unfold(): Surface {
    const rough = this.#mirrored();
    const { reach } = this;
    for (const { x, y, radius } of this.#places) {
      if (radius === 0 || !isLone(rough, reach + x, reach + y)) continue;
      const near = (steps: Spot[]) =>
        steps.flatMap(([across, down]) => rough.at(reach + x + across, reach + y + down) ?? []);
      const sides = near(SIDES);
      const [commonest] = tally(near(AROUND)).find(([color]) => sides.includes(color))!;
      this.#quarter.dot(x, y, commonest);
    }
    return this.#mirrored();
  }

  #mirrored(): Surface {
    const { reach } = this;
    const whole = new Surface(2 * reach + 1, 2 * reach + 1, this.#quarter.cells[0]!);
    whole.paint((x, y) => this.#quarter.cells[this.#cellAt(x - reach, y - reach)]);
    return whole;
  }

  #withoutRim(places: Place[]): Place[] {
    const inside = new Uint8Array(this.#quarter.cells.length);
    for (const { x, y } of places) inside[this.#cellAt(x, y)] = 1;
    const hasRow = (x: number, y: number) =>
      inside[this.#cellAt(x - 1, y)] &&
      inside[this.#cellAt(x, y)] &&
      inside[this.#cellAt(x + 1, y)];
    return places.filter(({ x, y }) => hasRow(x, y - 1) && hasRow(x, y) && hasRow(x, y + 1));
  }

  /** The cell of the quarter that stands for a point. Beyond the edge, the last cells repeat. */
  #cellAt(x: number, y: number): number {
    const column = Math.min(Math.abs(x), this.reach);
    const row = Math.min(Math.abs(y), this.reach);
    const side = this.reach + 1;
    return this.#mirrorsDiagonal && row > column ? column * side + row : row * side + column;
  }
}
