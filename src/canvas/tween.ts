export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion)').matches;

/** A short animation's progress. It stands at the end unless started, and for reduced motion. */
export class Tween {
  #durationMs = 1;
  #leftMs = 0;

  /** From 0 to 1 at an even pace. */
  get progress(): number {
    return 1 - this.#leftMs / this.#durationMs;
  }

  /** From 0 to 1, slowing down. */
  get eased(): number {
    return 1 - (1 - this.progress) ** 3;
  }

  get isRunning(): boolean {
    return this.#leftMs > 0;
  }

  finish(): void {
    this.#leftMs = 0;
  }

  start(durationMs: number): void {
    this.#durationMs = durationMs;
    this.#leftMs = prefersStillness() ? 0 : durationMs;
  }

  /** Returns whether there is more to come. */
  advance(elapsedMs: number): boolean {
    this.#leftMs = Math.max(0, this.#leftMs - elapsedMs);
    return this.isRunning;
  }
}
