import type { Work } from './work.js';

/** The results of slow work, by a key. The one that was used longest ago makes room for a new one. */
export class KeptResults<Result> {
  readonly #results = new Map<string, Result>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  find(key: string): Result | undefined {
    const result = this.#results.get(key);
    if (result !== undefined) this.keep(key, result);
    return result;
  }

  /** Does the work, unless its result is kept already. */
  *make(key: string, work: Work<Result>): Work<Result> {
    return this.find(key) ?? this.keep(key, yield* work);
  }

  keep(key: string, result: Result): Result {
    // A map keeps its order, so the first key is the one that was used longest ago.
    this.#results.delete(key);
    this.#results.set(key, result);
    const [oldest] = this.#results.keys();
    if (this.#results.size > this.#most) this.#results.delete(oldest!);
    return result;
  }
}
