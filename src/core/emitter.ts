/** Tells its listeners of events, at once and in the order in which they subscribed. */
export class Emitter<Event> {
  readonly #listeners: ((event: Event) => void)[] = [];

  subscribe(listener: (event: Event) => void): void {
    this.#listeners.push(listener);
  }

  emit(event: Event): void {
    for (const listener of this.#listeners) listener(event);
  }
}
