import type { Context } from '../../canvas/shapes.js';
import { scratchCanvas } from '../../canvas/surface.js';
import type { Colors } from '../../canvas/theme.js';
import { FULL_TURN, type Box } from '../../core/geometry.js';
import { WALL_WIDTH, wallsPath } from './paths.js';
import type { Walk } from './rules/rules.js';

const TILE_UNITS = 8;
/** No cell reaches further than this from its center. */
const CELL_REACH = 1.2;
const CRUMB_RADIUS = 0.13;
/** With this many cells, and this few device pixels for each, walls are drawn from a bitmap. */
const OVERVIEW = { leastCells: 2500, mostPixels: 8 };

interface Tile {
  cells: number[];
  walls?: Path2D;
  crumbs?: Path2D;
}

/** Walls and crumbs in square tiles, so that a frame costs what is in view, not what there is. */
export class Tiles {
  readonly #walk: Walk;
  readonly #across: number;
  readonly #tiles: Tile[] = [];
  readonly #overviews = new Map<number, HTMLCanvasElement>();
  #overviewColors: Colors | undefined;
  #crumbCount = 0;

  constructor(walk: Walk) {
    this.#walk = walk;
    this.#across = Math.ceil(walk.layout.grid.width / TILE_UNITS);
    for (let cell = 0; cell < walk.maze.cellCount; cell++) this.#tileOf(cell).cells.push(cell);
  }

  /** `pixels` is how many device pixels make a board unit. */
  drawWalls(context: Context, view: Box, pixels: number, colors: Colors): void {
    const { cellCount } = this.#walk.maze;
    if (cellCount < OVERVIEW.leastCells || pixels > OVERVIEW.mostPixels) {
      return this.#strokeWalls(context, this.#within(view), pixels, colors.ink);
    }
    const level = 2 ** Math.max(1, Math.ceil(Math.log2(pixels)));
    const overview = this.#overview(level, colors);
    context.drawImage(overview, -1, -1, overview.width / level, overview.height / level);
  }

  drawCrumbs(context: Context, view: Box, color: string): void {
    const { trail, maze } = this.#walk;
    for (; this.#crumbCount < trail.length; this.#crumbCount++) {
      const cell = trail[this.#crumbCount]!;
      const { x, y } = maze.center(cell);
      const crumbs = (this.#tileOf(cell).crumbs ??= new Path2D());
      crumbs.moveTo(x + CRUMB_RADIUS, y);
      crumbs.arc(x, y, CRUMB_RADIUS, 0, FULL_TURN);
    }
    context.fillStyle = color;
    for (const { crumbs } of this.#within(view)) if (crumbs) context.fill(crumbs);
  }

  #strokeWalls(context: Context, tiles: Tile[], pixels: number, ink: string): void {
    context.lineCap = 'round';
    context.strokeStyle = ink;
    context.lineWidth = Math.max(WALL_WIDTH, Math.min(1 / pixels, 0.3));
    for (const tile of tiles) {
      context.stroke((tile.walls ??= new Path2D(wallsPath(this.#walk.layout, tile.cells))));
    }
  }

  #overview(pixels: number, colors: Colors): HTMLCanvasElement {
    if (colors !== this.#overviewColors) this.#overviews.clear();
    this.#overviewColors = colors;
    let overview = this.#overviews.get(pixels);
    if (!overview) {
      const { width, height } = this.#walk.layout.grid;
      const context = scratchCanvas(Math.ceil(width + 2) * pixels, Math.ceil(height + 2) * pixels);
      context.setTransform(pixels, 0, 0, pixels, pixels, pixels);
      this.#strokeWalls(context, this.#tiles.filter(Boolean), pixels, colors.ink);
      this.#overviews.set(pixels, (overview = context.canvas));
    }
    return overview;
  }

  #tileOf(cell: number): Tile {
    const { x, y } = this.#walk.layout.grid.center(cell);
    const index = Math.floor(y / TILE_UNITS) * this.#across + Math.floor(x / TILE_UNITS);
    return (this.#tiles[index] ??= { cells: [] });
  }

  #within({ left, top, right, bottom }: Box): Tile[] {
    const first = (edge: number) => Math.max(0, Math.floor((edge - CELL_REACH) / TILE_UNITS));
    const last = (edge: number) => Math.floor((edge + CELL_REACH) / TILE_UNITS);
    const tiles: Tile[] = [];
    for (let row = first(top); row <= last(bottom); row++) {
      for (let column = first(left); column <= Math.min(last(right), this.#across - 1); column++) {
        const tile = this.#tiles[row * this.#across + column];
        if (tile) tiles.push(tile);
      }
    }
    return tiles;
  }
}
