import type { ReactiveController, ReactiveElement } from 'lit';
import type { Game } from '../change.js';

/** Updates an element each time that its game's clock reaches another second. */
export class SecondTicker implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #game: Game;
  #timer: number | undefined;

  constructor(host: ReactiveElement, game: Game) {
    this.#host = host;
    this.#game = game;
    host.addController(this);
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const { hasGame, session } = this.#game;
    if (!hasGame || session.status !== 'playing' || !this.#host.isConnected) return;
    const untilNextSecondMs = 1000 - (session.elapsedMs % 1000);
    this.#timer = setTimeout(() => this.#host.requestUpdate(), untilNextSecondMs);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}
