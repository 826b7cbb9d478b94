import type { Point } from '../../../../core/geometry.js';
import { polygonWall, RowGrid, type Grid, type Wall } from './grid.js';

export const RIGHT_SIDE = 1;
export const BOTTOM_SIDE = 2;

const CORNERS: [number, number][] = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

// By side, clockwise from the top.
const ACROSS = [0, 1, 0, -1];
const DOWN = [-1, 0, 1, 0];

export class SquareGrid extends RowGrid implements Grid {
  readonly width = this.columns;
  readonly height = this.rows;
  readonly hasDiagonals = false;
  readonly sightSlack = 0.1;

  sideCount(): number {
    return 4;
  }

  neighbor(cell: number, side: number): number {
    return this.offset(cell, ACROSS[side]!, DOWN[side]!);
  }

  override innerNeighbor(cell: number, side: number): number {
    return cell + ACROSS[side]! + DOWN[side]! * this.columns;
  }

  opposite(_cell: number, side: number): number {
    return side ^ 2;
  }

  heading(_cell: number, side: number): number {
    return 2 * side;
  }

  center(cell: number): Point {
    return { x: (cell % this.columns) + 0.5, y: this.rowOf(cell) + 0.5 };
  }

  wall(cell: number, side: number): Wall {
    return polygonWall(this.center(cell), CORNERS, side);
  }
}
