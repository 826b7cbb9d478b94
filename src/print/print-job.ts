import type { SvgNode } from '../core/svg.js';
import type { Work } from '../core/work.js';
import type { Page } from './sheet.js';

/** The drawing of all pages of a pack, which can stop after any step and go on later. */
export class PrintJob<Sheet> {
  readonly sheets: Sheet[] = [];
  readonly #steps: (() => unknown)[];
  #doneCount = 0;

  constructor(pages: Page[], makeSheet: (drawing: SvgNode) => Sheet) {
    this.#steps = pages.flatMap((page) => [
      ...(page.steps ?? []),
      () => this.sheets.push(makeSheet(page())),
    ]);
  }

  get isDone(): boolean {
    return this.#doneCount === this.#steps.length;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.isDone ? 1 : this.#doneCount / this.#steps.length;
  }

  /** What is left to do, a step at a time. */
  *rest(): Work<void> {
    while (!this.isDone) {
      this.#takeStep();
      yield this.progress;
    }
  }

  /** Works until it is done, or until a step ends after `ms` have passed. */
  work(ms = Infinity): void {
    const end = performance.now() + ms;
    while (!this.isDone && performance.now() < end) this.#takeStep();
  }

  #takeStep(): void {
    this.#steps[this.#doneCount++]!();
  }
}
