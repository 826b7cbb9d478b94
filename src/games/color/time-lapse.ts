import { clamp } from '../../core/checks.js';
import { UNPAINTED } from '../../pictures/model/picture.js';
import type { Painting, Stroke } from './rules/painting.js';

const PACE = { eachFillMs: 25, leastMs: 1500, mostMs: 8000 };

/** Paints a picture again in the order in which the player did. */
export class TimeLapse {
  readonly filled: Int8Array;
  readonly #fills: Iterator<void>;
  readonly #fillCount: number;
  readonly #durationMs: number;
  #atMs = 0;
  #shownCount = 0;

  constructor({ filled, strokes }: Painting) {
    this.filled = new Int8Array(filled.length).fill(UNPAINTED);
    this.#fills = this.#paint(strokes);
    this.#fillCount = strokes.reduce((sum, { cells }) => sum + cells.length, 0);
    this.#durationMs = clamp(this.#fillCount * PACE.eachFillMs, PACE.leastMs, PACE.mostMs);
  }

  /** Returns whether there is more to come. */
  advance(elapsedMs: number): boolean {
    this.#atMs += elapsedMs;
    const dueCount = this.#fillCount * Math.min(1, this.#atMs / this.#durationMs);
    for (; this.#shownCount + 1 <= dueCount; this.#shownCount++) this.#fills.next();
    return this.#atMs < this.#durationMs;
  }

  *#paint(strokes: Stroke[]): Generator<void> {
    for (const { cells, color } of strokes) {
      for (let index = 0; index < cells.length; index++) {
        this.filled[cells[index]!] = color;
        yield;
      }
    }
  }
}
