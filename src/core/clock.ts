/** A stopwatch in whole milliseconds over any source of time. */
export class Clock {
  readonly #now: () => number;
  #bankedMs = 0;
  #runningSince: number | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  get elapsedMs(): number {
    const runningMs = this.#runningSince === undefined ? 0 : this.#now() - this.#runningSince;
    return this.#bankedMs + Math.max(0, Math.round(runningMs));
  }

  start(): void {
    this.#runningSince ??= this.#now();
  }

  stop(atMs = this.elapsedMs): void {
    this.#bankedMs = atMs;
    this.#runningSince = undefined;
  }
}

/** Minutes and seconds, with hours when there are any: `1:05`, `2:01:05`. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (count: number) => String(count % 60).padStart(2, '0');
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${start}:${twoDigits(seconds)}`;
}
