import type { Box } from '../../../core/geometry.js';
import type { Walk } from '../rules/rules.js';
import { addLine, passageLine, visibleLines } from './shapes.js';

const TILE_UNITS = 8;
/** No passage reaches further than this from its cell. */
const PASSAGE_REACH = 2.4;

export interface Tile {
  cells: number[];
  passages?: Path2D;
  trail?: Path2D;
  /** In fog, the passages that the player has seen. */
  seen?: Path2D;
  /** In fog, the passages that led into the unknown when they came into sight. */
  openings?: Path2D;
  bridges: number[];
}

/** A maze's paths in square tiles, so that a frame costs what is in view, not what there is. */
export class Tiles {
  readonly all: Tile[] = [];
  readonly #walk: Walk;
  readonly #across: number;
  readonly #byPlace: Tile[] = [];
  readonly #drawn = { trail: new Set<number>(), seen: new Set<number>() };

  readonly #cursors: Partial<Record<'trail' | 'seen', Iterator<number, undefined>>> = {};

  constructor(walk: Walk) {
    this.#walk = walk;
    this.#across = Math.ceil(walk.layout.grid.width / TILE_UNITS);
    for (let cell = 0; cell < walk.maze.cellCount; cell++) this.#tileOf(cell).cells.push(cell);
    for (const cell of walk.layout.crossings.keys())
      if (walk.layout.isBridge(cell)) this.#tileOf(cell).bridges.push(cell);
  }

  /** A passage belongs to the one of its two cells that has the lower number. */
  passagesOf(tile: Tile): Path2D {
    if (tile.passages) return tile.passages;
    const { maze, layout } = this.#walk;
    const path = new Path2D();
    for (const cell of tile.cells) {
      for (const other of layout.links(cell))
        if (other > cell) addLine(path, passageLine(maze, cell, other));
    }
    return (tile.passages = path);
  }

  /** Adds the cells that have been visited since the last call. */
  extendTrail(): void {
    const { maze, layout } = this.#walk;
    for (const cell of this.#newCells('trail')) {
      const path = (this.#tileOf(cell).trail ??= new Path2D());
      for (const other of layout.links(cell))
        if (this.#drawn.trail.has(other))
          for (const line of visibleLines(maze, other, cell)) addLine(path, line);
    }
  }

  /** Adds the cells that have come into sight. */
  extendSeen(): void {
    const { maze, layout } = this.#walk;
    for (const cell of this.#newCells('seen')) {
      for (const other of layout.links(cell)) {
        const name = this.#drawn.seen.has(other) ? 'seen' : 'openings';
        addLine((this.#tileOf(cell)[name] ??= new Path2D()), passageLine(maze, cell, other));
      }
    }
  }

  /** Sets keep their order, so an iterator goes on where it has stopped. */
  *#newCells(name: 'trail' | 'seen'): Generator<number> {
    const [all, drawn] = [this.#walk[name], this.#drawn[name]];
    const cursor = (this.#cursors[name] ??= all?.values());
    while (cursor && drawn.size < all!.size) {
      const cell = cursor.next().value!;
      drawn.add(cell);
      yield cell;
    }
  }

  within({ left, top, right, bottom }: Box): Tile[] {
    const first = (edge: number) => Math.max(0, Math.floor((edge - PASSAGE_REACH) / TILE_UNITS));
    const last = (edge: number) => Math.floor((edge + PASSAGE_REACH) / TILE_UNITS);
    const tiles: Tile[] = [];
    for (let row = first(top); row <= last(bottom); row++) {
      for (let column = first(left); column <= Math.min(last(right), this.#across - 1); column++) {
        const tile = this.#byPlace[row * this.#across + column];
        if (tile) tiles.push(tile);
      }
    }
    return tiles;
  }

  #tileOf(cell: number): Tile {
    const { x, y } = this.#walk.layout.grid.center(cell);
    const place = Math.floor(y / TILE_UNITS) * this.#across + Math.floor(x / TILE_UNITS);
    if (!this.#byPlace[place]) this.all.push((this.#byPlace[place] = { cells: [], bridges: [] }));
    return this.#byPlace[place];
  }
}
