import type { Random } from '../../../core/random.js';
import type { Grid } from './grids/grid.js';
import type { Carver } from './layout.js';

/** A wall is packed as its cell and, in the low bits, its side. */
const SIDE_BITS = 3;
const SIDE_MASK = 7;

/**
 * A large maze spends most of its time waiting for memory. Scattered reads overlap when they have
 * a short loop to themselves, so the work goes in batches. The size does not affect the maze.
 */
const BATCH = 256;

/** Opens walls in random order wherever they still part two regions. */
export function kruskal(layout: Carver, random: Random): void {
  const walls = innerWalls(layout.grid);
  shuffle(walls, random);
  const count = keepThoseThatJoin(layout.grid, walls);
  for (let index = 0; index < count; index++) {
    layout.open(walls[index]! >> SIDE_BITS, walls[index]! & SIDE_MASK);
  }
}

function innerWalls(grid: Grid): Int32Array {
  // A flat drawing has fewer than three inner walls for each cell.
  const walls = new Int32Array(3 * grid.cellCount);
  let count = 0;
  for (let cell = 0; cell < grid.cellCount; cell++) {
    for (let side = grid.sideCount(cell) - 1; side >= 0; side--) {
      if (grid.innerNeighbor(cell, side) > cell && grid.neighbor(cell, side) > cell)
        walls[count++] = (cell << SIDE_BITS) | side;
    }
  }
  return walls.subarray(0, count);
}

function shuffle(walls: Int32Array, random: Random): void {
  const places = new Int32Array(BATCH);
  for (let last = walls.length - 1; last > 0; last -= BATCH) {
    const size = Math.min(BATCH, last);
    for (let index = 0; index < size; index++) places[index] = random(last - index + 1);
    for (let index = 0; index < size; index++) {
      const wall = walls[places[index]!]!;
      walls[places[index]!] = walls[last - index]!;
      walls[last - index] = wall;
    }
  }
}

/** Moves the walls that should be opened to the front of the list, and returns their count. */
function keepThoseThatJoin(grid: Grid, walls: Int32Array): number {
  const parents = new Int32Array(grid.cellCount);
  for (let cell = 0; cell < grid.cellCount; cell++) parents[cell] = cell;
  // Regions only grow, so a parent that was looked up early still stands for its cell.
  const heres = new Int32Array(BATCH);
  const theres = new Int32Array(BATCH);
  let count = 0;
  for (let first = 0; first < walls.length; first += BATCH) {
    const size = Math.min(BATCH, walls.length - first);
    for (let index = 0; index < size; index++) {
      const wall = walls[first + index]!;
      heres[index] = parents[wall >> SIDE_BITS]!;
      theres[index] = parents[grid.innerNeighbor(wall >> SIDE_BITS, wall & SIDE_MASK)]!;
    }
    for (let index = 0; index < size; index++) {
      if (join(parents, heres[index]!, theres[index]!)) walls[count++] = walls[first + index]!;
    }
  }
  return count;
}

/**
 * Rem's union-find: makes one region of two cells' regions, or returns false if they already are.
 * Parents have higher numbers than their children, so the two climbs stop where they first meet.
 */
export function join(parents: Int32Array, here: number, there: number): boolean {
  for (;;) {
    const aboveHere = parents[here]!;
    const aboveThere = parents[there]!;
    if (aboveHere === aboveThere) return false;
    if (aboveHere < aboveThere) {
      parents[here] = aboveThere;
      if (aboveHere === here) return true;
      here = aboveHere;
    } else {
      parents[there] = aboveHere;
      if (aboveThere === there) return true;
      there = aboveThere;
    }
  }
}
