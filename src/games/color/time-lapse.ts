import { clamp } from '../../core/checks.js';
import { UNPAINTED } from '../../pictures/picture.js';
import { type Painting } from './rules/rules.js';

const PACE = { eachFillMs: 25, leastMs: 1500, mostMs: 8000 };

/** Paints a picture again in the order in which the player did. */
export class TimeLapse {
  readonly filled: Int8Array;
  readonly #changes: Painting['changes'];
  readonly #durationMs: number;
  #atMs = 0;
  #shownCount = 0;

  constructor({ filled, changes }: Painting) {
    this.filled = new Int8Array(filled.length).fill(UNPAINTED);
    this.#changes = changes;
    this.#durationMs = clamp(changes.length * PACE.eachFillMs, PACE.leastMs, PACE.mostMs);
  }

  /** Returns whether there is more to come. */
  advance(elapsedMs: number): boolean {
    this.#atMs += elapsedMs;
    const dueCount = Math.floor((this.#changes.length * this.#atMs) / this.#durationMs);
    for (const { cell, color } of this.#changes.slice(this.#shownCount, dueCount))
      this.filled[cell] = color;
    this.#shownCount = dueCount;
    return this.#atMs < this.#durationMs;
  }
}
