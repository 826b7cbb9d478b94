import { stopIfCancelled, type TaskOptions } from './loading.js';
import type { Work } from './work.js';

/** Short enough to leave room for a frame between slices. */
const SLICE_MS = 10;

/** A message rather than a timer, which a hidden tab would hold back for a second. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close(); // An open port would keep Node running.
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Does long work a slice at a time, so that the page stays responsive without a Worker. */
export async function runInSlices<Result>(
  work: Work<Result>,
  { signal, onProgress }: TaskOptions = {},
): Promise<Result> {
  for (;;) {
    await nextTask();
    stopIfCancelled(signal);
    const deadline = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < deadline) step = work.next();
    onProgress?.(step.done ? 1 : step.value);
    stopIfCancelled(signal);
    if (step.done) return step.value;
  }
}
