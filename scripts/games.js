import { tsImport } from 'tsx/esm/api';

const { GAMES } = await tsImport('../src/games/registry.ts', import.meta.url);

/** Each game's `meta`, with its English name. */
export const games = GAMES.map((meta) => ({ ...meta, name: meta.messages.name }));
