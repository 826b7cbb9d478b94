// The page's choices last as long as its tab, so that a reload loses none.
import { gameById } from '../../../games/registry.js';
import type { Embedding } from './embedding.js';

const KEY = 'playtags/embed';

export function keptEmbedding(): Embedding | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY)!) as Embedding & { game: string };
    const game = gameById(kept.game);
    return game && { ...(kept as Embedding), game };
  } catch {
    return undefined;
  }
}

export function keepEmbedding(embedding: Embedding): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...embedding, game: embedding.game.id }));
  } catch {
    // Where storage is blocked, the choices last until a reload.
  }
}
