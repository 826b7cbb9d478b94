import { database } from '../storage/database.js';
import { GameList } from '../storage/game-list.js';
import { STORAGE_KEY } from './storage-key.js';

/** The home page is drawn before storage is read, so this module is loaded after it. */
export const gameList = new GameList(STORAGE_KEY, database);
