import type { ReactiveElement } from 'lit';
import type { Game } from '../change.js';

/** Updates an element each time that its game's clock reaches another second. */
export function updateEachSecond(host: ReactiveElement, game: Game): void {
  let timer: number | undefined;
  host.addController({
    hostUpdated() {
      clearTimeout(timer);
      if (!game.hasGame || game.session.status !== 'playing' || !host.isConnected) return;
      timer = setTimeout(() => host.requestUpdate(), 1000 - (game.session.elapsedMs % 1000));
    },
    hostDisconnected: () => clearTimeout(timer),
  });
}
