/** A long computation. It yields its progress, from 0 to 1, wherever it may be paused. */
export type Work<Result> = Generator<number, Result, void>;

/** Runs `work` as the part of a larger job that lies between two marks of progress. */
export function* stage<Result>(from: number, to: number, work: Work<Result>): Work<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

const ITEMS_BETWEEN_PAUSES = 256;

/** `Array.prototype.map`, with pauses. */
export function* mapInSteps<Item, Result>(
  items: readonly Item[],
  change: (item: Item, index: number) => Result,
): Work<Result[]> {
  const results: Result[] = [];
  for (let index = 0; index < items.length; index++) {
    if (index % ITEMS_BETWEEN_PAUSES === 0) yield index / items.length;
    results.push(change(items[index]!, index));
  }
  return results;
}

export function runAtOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
