import type { Point } from '../../../../core/geometry.js';
import { polygonWall, RowGrid, type Grid, type Wall } from './grid.js';

const RADIUS = 1 / Math.sqrt(3);
const ROW_HEIGHT = 1.5 * RADIUS;
const CORNERS: [number, number][] = [
  [0, -RADIUS],
  [0.5, -RADIUS / 2],
  [0.5, RADIUS / 2],
  [0, RADIUS],
  [-0.5, RADIUS / 2],
  [-0.5, -RADIUS / 2],
];

// By side, clockwise from the upper right, as seen from a row that is not shifted.
const ACROSS = [0, 1, 0, -1, -1, -1];
const DOWN = [-1, 0, 1, 1, 0, -1];
const HEADING = [1, 2, 3, 5, 6, 7];

/** Hexagons with a corner on top. Every second row is shifted half a cell to the right. */
export class HexGrid extends RowGrid implements Grid {
  readonly width = this.columns + 0.5;
  readonly height = (this.rows - 1) * ROW_HEIGHT + 2 * RADIUS;
  readonly hasDiagonals = true;
  readonly sightSlack = 0.55;

  sideCount(): number {
    return 6;
  }

  neighbor(cell: number, side: number): number {
    const down = DOWN[side]!;
    const shift = down === 0 ? 0 : this.rowOf(cell) % 2;
    return this.offset(cell, ACROSS[side]! + shift, down);
  }

  opposite(_cell: number, side: number): number {
    return (side + 3) % 6;
  }

  heading(_cell: number, side: number): number {
    return HEADING[side]!;
  }

  center(cell: number): Point {
    const row = this.rowOf(cell);
    return { x: (cell % this.columns) + 0.5 + (row % 2) / 2, y: RADIUS + row * ROW_HEIGHT };
  }

  wall(cell: number, side: number): Wall {
    return polygonWall(this.center(cell), CORNERS, side);
  }
}
