// The page's choices last as long as its tab, so that a reload loses none.
import { gameById } from '../../../games/registry.js';
import { keep, readKept } from '../../shell/web-storage.js';
import type { Embedding } from './embedding.js';

const KEY = 'playtags/embed';

export function keptEmbedding(): Embedding | undefined {
  const kept = readKept('sessionStorage', KEY) as
    (Omit<Embedding, 'game'> & { game: string }) | null;
  const game = kept && gameById(kept.game);
  return game ? { ...kept, game } : undefined;
}

export function keepEmbedding(embedding: Embedding): void {
  keep('sessionStorage', KEY, { ...embedding, game: embedding.game.id });
}
