import { Tween } from '../../../canvas/tween.js';
import { between, type Point } from '../../../core/geometry.js';
import type { Maze } from '../rules/maze.js';
import { passageLine } from './shapes.js';

const GLIDE_MS = { least: 110, eachPoint: 18, most: 420 };

/** Where the player's dot is, as it glides after the moves. */
export class Marker {
  readonly #maze: Maze;
  readonly #glide = new Tween();
  #cell: number;
  /** The points of all moves since the marker last stood still. */
  #line: Point[];
  /** Where along that line the present glide began. */
  #start = 0;

  constructor(maze: Maze, cell: number) {
    this.#maze = maze;
    this.#cell = cell;
    this.#line = [maze.center(cell)];
  }

  get isGliding(): boolean {
    return this.#glide.isRunning;
  }

  get at(): Point {
    const along = this.#along;
    const from = this.#line[Math.floor(along)]!;
    return between(from, this.#line[Math.floor(along) + 1] ?? from, along % 1);
  }

  /** The way that it has come since it last stood still. */
  get wake(): Point[] {
    return [...this.#line.slice(0, Math.floor(this.#along) + 1), this.at];
  }

  stepTo(cell: number): void {
    if (cell === this.#cell) return;
    if (!this.isGliding) this.#line = this.#line.slice(-1);
    this.#start = this.isGliding ? this.#along : 0;
    this.#line.push(...passageLine(this.#maze, this.#cell, cell).slice(1));
    this.#cell = cell;
    const pointsAhead = this.#line.length - this.#start;
    this.#glide.start(Math.min(GLIDE_MS.most, GLIDE_MS.least + GLIDE_MS.eachPoint * pointsAhead));
  }

  update(elapsedMs: number): boolean {
    return this.#glide.advance(elapsedMs);
  }

  get #along(): number {
    const last = this.#line.length - 1;
    return last - (1 - this.#glide.eased) * (last - this.#start);
  }
}
