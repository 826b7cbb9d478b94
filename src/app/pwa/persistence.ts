import type { Collection } from '../../storage/collection.js';

const MOVES_WORTH_KEEPING = 10;

/** Asks the browser not to evict the app's storage. Firefox asks the player, so it waits for a reason. */
export function persistWhenWorthIt(games: EventTarget, works: Collection[]): void {
  const asked = new AbortController();
  let moveCount = 0;
  const ask = () => {
    if (asked.signal.aborted) return;
    asked.abort();
    navigator.storage?.persist?.().catch(() => undefined);
  };
  for (const { changes } of works) changes.subscribe(ask);
  games.addEventListener('game-end', ask, { signal: asked.signal });
  games.addEventListener('game-change', () => ++moveCount >= MOVES_WORTH_KEEPING && ask(), {
    signal: asked.signal,
  });
}
