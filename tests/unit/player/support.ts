import { GameController } from '../../../src/element/game-controller.js';
import { addressOf } from '../../../src/player/links.js';
import { gameById } from '../../../src/games/registry.js';
import { playVisit } from '../../../src/player/play.js';
import { readLink } from '../../../src/player/visit.js';
import { openStores } from '../../../src/storage/stores.js';
import { TestDatabase } from '../support/storage.js';

export function visitAt(link, stores = openStores('')) {
  const { path, query } = addressOf(link);
  return readLink(stores, gameById(path), query);
}

/** A game with as much of a tag around it as the app uses, storing its results as the app does. */
export async function boardFor(gameId, database = new TestDatabase()) {
  const stores = database.storesFor('app');
  const definition = await gameById(gameId).loadDefinition(stores);
  const game = new GameController(definition, () => '', database.storesFor);
  game.changes.subscribe(({ result }) => result && stores.results.add(result));
  const attributes = {};
  game.loader.configure({ options: attributes, storageKey: 'app' });
  const board = {
    game,
    stores,
    get state() {
      return {
        status: game.status,
        options: game.session.options,
        assisted: game.session.isAssisted,
      };
    },
    whenReady: () => game.loader.whenReady(),
    open: (values) => game.loader.open(values),
    load: async (saved) => game.loader.restore(saved, { options: attributes, storageKey: 'app' }),
    restart: () => game.dispatch({ type: 'restart' }),
    follow: async (link) => playVisit(stores, board, await visitAt(link, stores)),
  };
  await board.whenReady();
  return board;
}
