import type { Point } from '../../../../core/geometry.js';
import { DOWN, LEFT, polygonWall, RIGHT, RowGrid, UP, type Grid, type Wall } from './grid.js';

const HALF_BASE = Math.sqrt(3) / 2;
const ROW_HEIGHT = 1.5;
const [RIGHT_SIDE, BASE_SIDE, LEFT_SIDE] = [0, 1, 2];

const UPRIGHT_CORNERS: [number, number][] = [
  [0, -1],
  [HALF_BASE, 0.5],
  [-HALF_BASE, 0.5],
];
const UPSIDE_DOWN_CORNERS = UPRIGHT_CORNERS.map(([x, y]): [number, number] => [x, -y]);

/** Triangles that point up and down in turn, the first one up. */
export class TriangleGrid extends RowGrid implements Grid {
  readonly width = (this.columns + 1) * HALF_BASE;
  readonly height = this.rows * ROW_HEIGHT;
  readonly hasDiagonals = false;
  readonly sightSlack = 0.55;

  sideCount(): number {
    return 3;
  }

  neighbor(cell: number, side: number): number {
    if (side === BASE_SIDE) return this.offset(cell, 0, this.#isUpright(cell) ? 1 : -1);
    return this.offset(cell, side === RIGHT_SIDE ? 1 : -1, 0);
  }

  opposite(_cell: number, side: number): number {
    return LEFT_SIDE - side;
  }

  heading(cell: number, side: number): number {
    if (side === BASE_SIDE) return this.#isUpright(cell) ? DOWN : UP;
    return side === RIGHT_SIDE ? RIGHT : LEFT;
  }

  center(cell: number): Point {
    return {
      x: ((cell % this.columns) + 1) * HALF_BASE,
      y: this.rowOf(cell) * ROW_HEIGHT + (this.#isUpright(cell) ? 1 : 0.5),
    };
  }

  wall(cell: number, side: number): Wall {
    const corners = this.#isUpright(cell) ? UPRIGHT_CORNERS : UPSIDE_DOWN_CORNERS;
    return polygonWall(this.center(cell), corners, side);
  }

  #isUpright(cell: number): boolean {
    return (this.rowOf(cell) + (cell % this.columns)) % 2 === 0;
  }
}
