// A seed must give the same maze for good, so what each generator draws, and in which order, is
// frozen. A better generator gets a new name.
import type { Random } from '../../../core/random.js';
import { MOST_SIDES, NO_CELL } from './grids/grid.js';
import { BOTTOM_SIDE, RIGHT_SIDE } from './grids/square.js';
import { kruskal } from './kruskal.js';
import type { Carver } from './layout.js';

/** Grows the maze by a random cell of its frontier, joined to a random neighbor inside. */
function prim(layout: Carver, random: Random): void {
  const { grid } = layout;
  const [OUTSIDE, FRONTIER, INSIDE] = [0, 1, 2];
  const places = new Uint8Array(grid.cellCount);
  const inwardSides = new Uint8Array(MOST_SIDES);
  const frontier = [random(grid.cellCount)];
  while (frontier.length > 0) {
    const pick = random(frontier.length);
    const cell = frontier[pick]!;
    frontier[pick] = frontier[frontier.length - 1]!;
    frontier.pop();
    places[cell] = INSIDE;
    let inwardCount = 0;
    for (let side = grid.sideCount(cell) - 1; side >= 0; side--) {
      const other = grid.neighbor(cell, side);
      if (other === NO_CELL) continue;
      if (places[other] === INSIDE) inwardSides[inwardCount++] = side;
      else if (places[other] === OUTSIDE) {
        places[other] = FRONTIER;
        frontier.push(other);
      }
    }
    if (inwardCount > 0) layout.open(cell, inwardSides[random(inwardCount)]!);
  }
}

/** Adds random walks with their loops erased, which makes every possible maze equally likely. */
function wilson(layout: Carver, random: Random): void {
  const { grid } = layout;
  const isInside = new Uint8Array(grid.cellCount);
  // Keeping only the last way out of each cell is what erases the loops.
  const exits = new Uint8Array(grid.cellCount);
  isInside[random(grid.cellCount)] = 1;
  for (let start = 0; start < grid.cellCount; start++) {
    for (let cell = start; !isInside[cell];) {
      exits[cell] = random(grid.sideCount(cell));
      const other = grid.neighbor(cell, exits[cell]!);
      if (other !== NO_CELL) cell = other;
    }
    for (let cell = start; !isInside[cell]; cell = grid.neighbor(cell, exits[cell]!)) {
      isInside[cell] = 1;
      layout.open(cell, exits[cell]!);
    }
  }
}

/** Parts each room of a square grid with a wall that has one gap, until only corridors are left. */
function division(layout: Carver, random: Random): void {
  const { width: columns, height: rows } = layout.grid;
  const rooms: [corner: number, width: number, height: number][] = [[0, columns, rows]];
  for (let room = rooms.pop(); room; room = rooms.pop()) {
    const [corner, width, height] = room;
    if (width === 1 && height === 1) continue;
    if (width > height || (width === height && random(2) === 0)) {
      const left = 1 + random(width - 1);
      layout.onDivide?.(corner + left - 1, columns, height, RIGHT_SIDE);
      layout.open(corner + random(height) * columns + left - 1, RIGHT_SIDE);
      rooms.push([corner, left, height], [corner + left, width - left, height]);
    } else {
      const upper = 1 + random(height - 1);
      layout.onDivide?.(corner + (upper - 1) * columns, 1, width, BOTTOM_SIDE);
      layout.open(corner + (upper - 1) * columns + random(width), BOTTOM_SIDE);
      rooms.push([corner, width, upper], [corner + upper * columns, width, height - upper]);
    }
  }
}

export const GENERATORS = { kruskal, prim, division, wilson };
