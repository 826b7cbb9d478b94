import type { GameMeta } from '../core/meta.js';
import type { AnyRules } from '../core/rules.js';
import { database } from '../storage/database.js';
import { GameList } from '../storage/game-list.js';

/** The app keeps all its games and scores under this `storage-key`. */
export const STORAGE_KEY = 'app';

export const gameList = new GameList(STORAGE_KEY, database);

const metas = import.meta.glob<GameMeta>('../games/*/meta.ts', { eager: true, import: 'meta' });
const elements = import.meta.glob('../games/*/element.ts');
const rulesModules = import.meta.glob<AnyRules>('../games/*/rules/rules.ts', { import: 'rules' });

export const GAMES = Object.values(metas).sort((a, b) => a.order - b.order);

export const gameById = (id: string): GameMeta | undefined => GAMES.find((game) => game.id === id);

export const defineTag = ({ id }: GameMeta) => elements[`../games/${id}/element.ts`]!();

/** For checking backups. */
export const loadAllRules = () =>
  Promise.all(GAMES.map(({ id }) => rulesModules[`../games/${id}/rules/rules.ts`]!()));
