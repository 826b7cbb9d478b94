/** Runs a listener. If it throws, the error is reported as uncaught, and the caller goes on. */
export function callListener(listener: () => void): void {
  try {
    listener();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}

/** Tells its listeners of events, at once and in the order in which they subscribed. */
export class Emitter<Event = void> {
  readonly #listeners = new Set<(event: Event) => void>();

  /** Returns a function that ends the subscription. */
  subscribe(listener: (event: Event) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** A listener that throws stops neither the other listeners nor the caller. */
  emit(event: Event): void {
    for (const listener of [...this.#listeners]) callListener(() => listener(event));
  }
}
