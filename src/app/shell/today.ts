import type { ReactiveController, ReactiveElement } from 'lit';
import { localDate } from '../../core/now.js';

/** The present date. Its host renders again at midnight, and when the app comes back into view. */
export class Today implements ReactiveController {
  readonly #host: ReactiveElement;
  #timer: number | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get date(): string {
    return localDate();
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#update);
    this.#update();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#update);
    clearTimeout(this.#timer);
  }

  readonly #update = (): void => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#update, new Date().setHours(24, 0, 0, 0) - Date.now());
    this.#host.requestUpdate();
  };
}
