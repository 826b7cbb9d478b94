import { NO_CELL, type Grid } from './grids/grid.js';

/** What a generator works on. */
export interface Carver {
  readonly grid: Grid;
  open(cell: number, side: number): void;
  /** Hears of a new wall: the same `side` of `count` cells that are `step` apart. */
  onDivide?(first: number, step: number, count: number, side: number): void;
}

/** The picture that a maze's solution paints. */
export interface Painting {
  /** Of a gallery or a generated picture. */
  id?: string;
  name: string;
  /** By cell. Deep in a large picture a few of the colored cells are wrong turns. */
  colors: (string | undefined)[];
  isOnRoute(cell: number): boolean;
}

/** A grid and the passages that have been opened in it. */
export class Layout implements Carver {
  readonly grid: Grid;
  /** For each cell, a bit for each open side. */
  readonly passages: Uint8Array;
  /** For each cell, 1 if it is part of the maze. Without an outline, all are. */
  readonly inside: Uint8Array | undefined;
  /** For each square with room for a passage under it, a side that such a passage would cross. */
  readonly crossings = new Map<number, number>();
  hasLoops = false;
  painting: Painting | undefined;

  constructor(grid: Grid, inside?: Uint8Array) {
    this.grid = grid;
    this.inside = inside;
    this.passages = new Uint8Array(grid.cellCount);
  }

  isInside(cell: number): boolean {
    return cell !== NO_CELL && this.inside?.[cell] !== 0;
  }

  /** Where a passage through a side would lead, which may be under the neighbor, or `NO_CELL`. */
  beyond(cell: number, side: number): number {
    const other = this.grid.neighbor(cell, side);
    if (!this.isInside(cell) || !this.isInside(other) || this.#isCrossedAt(cell, side))
      return NO_CELL;
    return this.#isCrossedAt(other, side) ? this.grid.neighbor(other, side) : other;
  }

  open(cell: number, side: number): void {
    this.passages[cell]! |= 1 << side;
    this.passages[this.#through(cell, side)]! |= 1 << this.grid.opposite(cell, side);
  }

  isOpen(cell: number, side: number): boolean {
    return (this.passages[cell]! & (1 << side)) !== 0;
  }

  /** Whether a passage runs under this cell. */
  isBridge(cell: number): boolean {
    const side = this.crossings.get(cell);
    return (
      side !== undefined &&
      this.isOpen(this.grid.neighbor(cell, side), this.grid.opposite(cell, side))
    );
  }

  sides(cell: number): number[] {
    const sides = [];
    for (let side = 0, count = this.grid.sideCount(cell); side < count; side++) sides.push(side);
    return sides;
  }

  /** The side of a cell through which a passage would lead to `other`. There must be one. */
  sideTo(cell: number, other: number): number {
    return this.sides(cell).find((side) => this.beyond(cell, side) === other)!;
  }

  openSides(cell: number): number[] {
    return this.sides(cell).filter((side) => this.isOpen(cell, side));
  }

  links(cell: number): number[] {
    return this.openSides(cell).map((side) => this.#through(cell, side));
  }

  /**
   * For each cell, the next one on a shortest way to `goal`; the goal leads to `NO_CELL`.
   * With `until`, it may stop as soon as that cell's way is known.
   */
  waysTo(goal: number, until = NO_CELL): Int32Array {
    const { grid, passages } = this;
    const next = new Int32Array(grid.cellCount);
    next[goal] = NO_CELL;
    if (this.hasLoops) {
      spread(
        grid.cellCount,
        goal,
        (cell) => this.links(cell),
        (cell, from) => (next[cell] = from),
      );
      return next;
    }
    // A perfect maze is a tree, so any order finds the one way, and a stack stays in the cache.
    const waiting = [goal];
    for (let cell = waiting.pop(); cell !== undefined && cell !== until; cell = waiting.pop()) {
      for (let side = 0, open = passages[cell]!; open > 0; side++, open >>= 1) {
        if ((open & 1) === 0) continue;
        const other = this.#through(cell, side);
        if (other === next[cell]) continue;
        next[other] = cell;
        waiting.push(other);
      }
    }
    return next;
  }

  /** `beyond`, for a side that is known to lead somewhere. */
  #through(cell: number, side: number): number {
    const other = this.grid.innerNeighbor(cell, side);
    return this.#isCrossedAt(other, side) ? this.grid.innerNeighbor(other, side) : other;
  }

  #isCrossedAt(cell: number, side: number): boolean {
    return this.crossings.size > 0 && this.crossings.get(cell) === side % 2;
  }
}

/** Searches breadth first. It gives the cells in the order reached, and each one's steps from `start`, or -1. */
export function spread(
  cellCount: number,
  start: number,
  neighbors: (cell: number) => number[],
  onReach?: (cell: number, from: number) => void,
): { order: number[]; steps: Int32Array } {
  const steps = new Int32Array(cellCount).fill(-1);
  const order = [start];
  steps[start] = 0;
  for (const cell of order) {
    for (const other of neighbors(cell)) {
      if (other === NO_CELL || steps[other]! >= 0) continue;
      steps[other] = steps[cell]! + 1;
      order.push(other);
      onReach?.(other, cell);
    }
  }
  return { order, steps };
}

/** The cells from `start` to the goal of `ways`, both included. */
export function follow(ways: Int32Array, start: number): number[] {
  const path = [];
  for (let cell = start; cell !== NO_CELL; cell = ways[cell]!) path.push(cell);
  return path;
}
