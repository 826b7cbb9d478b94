import type { GameMeta } from '../core/meta.js';
import type { AnyRules } from '../core/rules.js';

const metas = import.meta.glob<GameMeta>('../games/*/meta.ts', { eager: true, import: 'meta' });
const elements = import.meta.glob('../games/*/element.ts');
const rulesModules = import.meta.glob<AnyRules>('../games/*/rules/rules.ts', { import: 'rules' });

export const GAMES = Object.values(metas).sort((a, b) => a.order - b.order);

export const gameById = (id: string): GameMeta | undefined => GAMES.find((game) => game.id === id);

export const defineTag = ({ id }: GameMeta) => elements[`../games/${id}/element.ts`]!();

export const loadRules = (id: string) => rulesModules[`../games/${id}/rules/rules.ts`]!();

export const loadAllRules = () => Promise.all(GAMES.map(({ id }) => loadRules(id)));

export const loadGameList = async () => (await import('./stored-games.js')).gameList;
