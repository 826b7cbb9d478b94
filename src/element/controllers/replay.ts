import { clamp } from '../../core/checks.js';
import { Playback } from '../../core/playback.js';
import type { Session } from '../../core/session.js';

const PACE = { eachEntryMs: 140, leastMs: 1500, mostMs: 12_000 };

/** Shows an ended game again at a brisk, even pace. */
export class Replay<Puzzle, State, Move> {
  readonly playback: Playback<Puzzle, State, Move>;
  readonly #entryMs: number;
  #atMs = 0;

  constructor(session: Session<Puzzle, State, Move>) {
    const { length } = session.log;
    this.playback = new Playback(session);
    this.#entryMs = clamp(length * PACE.eachEntryMs, PACE.leastMs, PACE.mostMs) / length;
  }

  /** Returns whether there is more to come. */
  advance(elapsedMs: number, onEntry: () => void): boolean {
    this.#atMs += elapsedMs;
    this.playback.advance((_, index) => (index + 1) * this.#entryMs <= this.#atMs, onEntry);
    return this.playback.next !== undefined;
  }
}
