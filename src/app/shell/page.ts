import { Task } from '@lit/task';
import type { PropertyDeclarations } from 'lit';
import { AppElement } from './app-element.js';
import { follow, type Changing } from './contexts.js';
import type { Route } from './route.js';

/** One page of the app. It fires `page-open` once it shows what its route asks for. */
export abstract class Page extends AppElement {
  static override properties: PropertyDeclarations = { route: { attribute: false } };

  /** A new object for each navigation, even to the same address. */
  declare route: Route;

  readonly #readings: Task<[], unknown>[] = [];

  constructor() {
    super();
    new Task(this, {
      args: () => [this.route],
      autoRun: 'afterUpdate',
      task: async ([route], { signal }) => {
        const reading = Promise.all(this.#readings.map((each) => each.run()));
        await this.attempt(() => this.open?.(route, signal));
        await reading;
        await this.attempt(() => this.updateComplete);
      },
      onComplete: () =>
        this.dispatchEvent(new Event('page-open', { bubbles: true, composed: true })),
    });
  }

  /** What the address becomes once the link has been followed, and so what a reload opens. */
  get lastingAddress(): string {
    return `#/${this.route.name}`;
  }

  /** Follows the route's link. The `signal` tells that a later one has taken its place. */
  protected open?(route: Route, signal: AbortSignal): unknown;

  /** A task that reads the stores when the page opens, and again when one of `sources` changes. */
  protected reading<Value>(sources: () => Changing[], read: () => Promise<Value>): Task<[], Value> {
    const task = new Task<[], Value>(this, { task: read, autoRun: false, onError: this.report });
    follow(this, sources, () => void task.run());
    this.#readings.push(task);
    return task;
  }
}
