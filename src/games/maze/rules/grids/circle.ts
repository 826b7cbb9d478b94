import { FULL_TURN, type Point } from '../../../../core/geometry.js';
import { headingOf, NO_CELL, type Grid, type Wall } from './grid.js';

const FIRST_RING_CELLS = 6;
/** Narrower cells would put the two ways outward under one heading. */
const LEAST_CELL_WIDTH = 0.85;
/** Where the next ring has twice the cells there is a second side outward, after `OUTWARD`. */
const [INWARD, CLOCKWISE, ANTICLOCKWISE, OUTWARD] = [0, 1, 2, 3];

/** A round cell in the middle, which counts as a ring, and rings around it, clockwise from the top. */
export class CircleGrid implements Grid {
  readonly width: number;
  readonly height: number;
  readonly cellCount: number;
  readonly hasDiagonals = true;
  readonly sightSlack = 0.55;
  /** By ring. */
  readonly #firstCell = [0, 1];
  readonly #cellsIn = [1, FIRST_RING_CELLS];
  /** By cell. */
  readonly #ringOf: Uint16Array;

  constructor(rings: number) {
    this.width = this.height = 2 * rings;
    for (let ring = 2; ring < rings; ring++) {
      const inner = this.#cellsIn[ring - 1]!;
      const canSplit = (FULL_TURN * (ring + 0.5)) / (2 * inner) >= LEAST_CELL_WIDTH;
      this.#firstCell.push(this.#firstCell[ring - 1]! + inner);
      this.#cellsIn.push(canSplit ? 2 * inner : inner);
    }
    this.cellCount = this.#firstCell.at(-1)! + this.#cellsIn.at(-1)!;
    this.#ringOf = new Uint16Array(this.cellCount);
    this.#firstCell.forEach((first, ring) =>
      this.#ringOf.fill(ring, first, first + this.#cellsIn[ring]!),
    );
  }

  sideCount(cell: number): number {
    return cell === 0 ? FIRST_RING_CELLS : OUTWARD + this.#branching(this.#ringOf[cell]!);
  }

  neighbor(cell: number, side: number): number {
    if (cell === 0) return 1 + side;
    const ring = this.#ringOf[cell]!;
    const first = this.#firstCell[ring]!;
    const count = this.#cellsIn[ring]!;
    const place = cell - first;
    if (side === CLOCKWISE) return first + ((place + 1) % count);
    if (side === ANTICLOCKWISE) return first + ((place + count - 1) % count);
    if (side === INWARD)
      return this.#firstCell[ring - 1]! + Math.floor(place / this.#branching(ring - 1));
    const outward = first + count + place * this.#branching(ring) + side - OUTWARD;
    return outward < this.cellCount ? outward : NO_CELL;
  }

  innerNeighbor(cell: number, side: number): number {
    return this.neighbor(cell, side);
  }

  opposite(cell: number, side: number): number {
    if (cell === 0 || side >= OUTWARD) return INWARD;
    if (side !== INWARD) return side === CLOCKWISE ? ANTICLOCKWISE : CLOCKWISE;
    const [ring, place] = this.#locate(cell);
    return ring === 1 ? place : OUTWARD + (place % this.#branching(ring - 1));
  }

  heading(cell: number, side: number): number {
    const other = this.neighbor(cell, side);
    const [ring, place] = this.#locate(cell);
    const beyond =
      other === NO_CELL ? this.#point(ring, place + 0.5, ring + 1) : this.center(other);
    return headingOf(this.center(cell), beyond);
  }

  center(cell: number): Point {
    const [ring, place] = this.#locate(cell);
    return this.#point(ring, place + 0.5, cell === 0 ? 0 : ring + 0.5);
  }

  wall(cell: number, side: number): Wall {
    const [ring, place] = this.#locate(cell);
    const arc = (from: number, span: number, radius: number) => ({
      from: this.#point(ring, from, radius),
      to: this.#point(ring, from + span, radius),
      radius,
    });
    if (cell === 0 || side >= OUTWARD) {
      const span = 1 / this.#branching(ring);
      return arc(place + (cell === 0 ? side : side - OUTWARD) * span, span, ring + 1);
    }
    if (side === INWARD) return arc(place, 1, ring);
    const edge = side === CLOCKWISE ? place + 1 : place;
    return { from: this.#point(ring, edge, ring), to: this.#point(ring, edge, ring + 1) };
  }

  address(cell: number): [number, number] {
    const [ring, place] = this.#locate(cell);
    return [ring + 1, place + 1];
  }

  #locate(cell: number): [ring: number, place: number] {
    const ring = this.#ringOf[cell]!;
    return [ring, cell - this.#firstCell[ring]!];
  }

  /** How many cells of the next ring lie beyond each cell of this one. */
  #branching(ring: number): number {
    const count = this.#cellsIn[ring]!;
    return (this.#cellsIn[ring + 1] ?? count) / count;
  }

  /** The point that is `places` cells of a ring round from the top, at `radius` from the middle. */
  #point(ring: number, places: number, radius: number): Point {
    const angle = (FULL_TURN * places) / this.#cellsIn[ring]!;
    const middle = this.width / 2;
    return { x: middle + radius * Math.sin(angle), y: middle - radius * Math.cos(angle) };
  }
}
