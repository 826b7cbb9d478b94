/// <reference types="vite/types/importMeta.d.ts" />
// Each game's color and art, for the score board. The registry would bring every game into a site's bundle.
import type { GameMeta } from './meta.js';

const ACCENTS = import.meta.glob<GameMeta['accent']>('./*/accent.ts', {
  eager: true,
  import: 'ACCENT',
});
const ARTS = import.meta.glob('./*/art.ts', { eager: true, import: 'art' });

export const GAME_ACCENTS = Object.entries(ACCENTS).map(([path, accent]) => ({
  game: path.split('/')[1]!,
  accent,
}));

/** Gives nothing for a site's own game. */
export const artOf = (game: string): unknown => ARTS[`./${game}/art.ts`];
