import { FULL_TURN, type Point, type Size } from '../../../../core/geometry.js';

export const NO_CELL = -1;
/** So that a cell's passages fit in a byte. */
export const MOST_SIDES = 8;

/** Clockwise from the top. A heading is an index into this list. */
export const HEADINGS = [
  'up',
  'upRight',
  'right',
  'downRight',
  'down',
  'downLeft',
  'left',
  'upLeft',
] as const;
export const [UP, RIGHT, DOWN, LEFT] = [0, 2, 4, 6];

/** A straight line, or with a `radius`, a clockwise arc. */
export interface Wall {
  from: Point;
  to: Point;
  radius?: number;
}

/**
 * Cells and their sides, with no maze in them yet. Neighbors are about one board unit apart.
 * Seeds depend on how cells and sides are numbered, so the numbering must never change.
 */
export interface Grid extends Size {
  readonly cellCount: number;
  /** Whether some sides face neither up, down, left nor right. */
  readonly hasDiagonals: boolean;
  /** How far from a straight line a walk may stray, in board units, and still be in sight. */
  readonly sightSlack: number;
  /** At most `MOST_SIDES`. */
  sideCount(cell: number): number;
  /** The cell beyond a side, or `NO_CELL` at the edge. */
  neighbor(cell: number, side: number): number;
  /** The same for a side that is known not to be at the edge, where that is quicker. */
  innerNeighbor(cell: number, side: number): number;
  /** The same side, as the neighbor numbers it. */
  opposite(cell: number, side: number): number;
  /** No two sides of a cell share a heading, so each has a key of its own. */
  heading(cell: number, side: number): number;
  center(cell: number): Point;
  wall(cell: number, side: number): Wall;
  /** Row and column, or ring and place in it, counted from 1. */
  address(cell: number): [number, number];
}

/** Clockwise from the right, as a canvas turns. */
export const angleOf = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

export const angleOfHeading = (heading: number): number =>
  ((heading - RIGHT) * FULL_TURN) / HEADINGS.length;

/** The nearest heading to the way from one point to another. */
export function headingOf(from: Point, to: Point): number {
  const turns = Math.atan2(to.x - from.x, from.y - to.y) / FULL_TURN;
  return (Math.round(turns * HEADINGS.length) + HEADINGS.length) % HEADINGS.length;
}

/** A cell's center in whole thousandths, which engines agree on even where their sines do not. */
export function exactCenter(grid: Grid, cell: number): Point {
  const { x, y } = grid.center(cell);
  return { x: Math.round(1000 * x), y: Math.round(1000 * y) };
}

/** What the grids that are numbered row by row have in common. */
export abstract class RowGrid {
  readonly columns: number;
  readonly rows: number;
  readonly cellCount: number;

  constructor(columns: number, rows: number) {
    this.columns = columns;
    this.rows = rows;
    this.cellCount = columns * rows;
  }

  abstract neighbor(cell: number, side: number): number;

  innerNeighbor(cell: number, side: number): number {
    return this.neighbor(cell, side);
  }

  address(cell: number): [number, number] {
    return [this.rowOf(cell) + 1, (cell % this.columns) + 1];
  }

  protected rowOf(cell: number): number {
    return Math.floor(cell / this.columns);
  }

  protected offset(cell: number, across: number, down: number): number {
    const column = (cell % this.columns) + across;
    const other = cell + down * this.columns + across;
    const isInside = column >= 0 && column < this.columns && other >= 0 && other < this.cellCount;
    return isInside ? other : NO_CELL;
  }
}

/** The wall between two corners that follow one another, given relative to a cell's center. */
export function polygonWall(center: Point, corners: [number, number][], side: number): Wall {
  const corner = (index: number) => {
    const [x, y] = corners[index % corners.length]!;
    return { x: center.x + x, y: center.y + y };
  };
  return { from: corner(side), to: corner(side + 1) };
}
