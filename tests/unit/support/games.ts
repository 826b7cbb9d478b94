import { nextTask } from '../../../src/core/run-in-slices.js';
import { GameController } from '../../../src/element/game-controller.js';
import { createDefinition } from '../../../src/games/color/definition.js';
import { createDefinition as mazeDefinition } from '../../../src/games/maze/definition.js';
import { PictureLibrary } from '../../../src/pictures/library.js';
import { TestDatabase } from './storage.js';

/** A game as an element would run it, with every change that it has told of. */
export function startGame({
  definition = mazeDefinition(),
  options = {},
  storageKey = '',
  database = new TestDatabase(),
} = {}) {
  const game = new GameController(definition, () => 'A label', database.storesFor);
  const changes = [];
  game.changes.subscribe((change) => changes.push(change));
  game.loader.setWatching(true);
  game.loader.configure({ options, storageKey });
  return Object.assign(game, { heard: changes, database, stores: game.loader.stores });
}

export async function readyGame(settings) {
  const game = startGame(settings);
  await game.loader.whenReady();
  return game;
}

export function startColoring({ storageKey = '', database = new TestDatabase(), options } = {}) {
  const stores = database.storesFor(storageKey);
  const game = startGame({ definition: createDefinition(stores), options, storageKey, database });
  return Object.assign(game, { pictures: new PictureLibrary(stores) });
}

export const act = (game, action) => game.dispatch({ type: 'act', action });

/** Takes steps along the shortest way through a maze. */
export function stepOn(game, count = 1) {
  game.dispatch({ type: 'resume' });
  for (let step = 0; step < count && game.takesMoves; step++) {
    const { ways, player } = game.session.state;
    act(game, ways[player]);
  }
}

export const errorsOf = (game) =>
  game.heard.filter(({ type }) => type === 'error').map(({ error }) => error.code);

/** Waits for the writes, and for what their outcomes set off. */
export async function settle(game) {
  const { database, loader } = game;
  // Each round makes one read of its own, and while storage is full, one more try at writing.
  for (let quietCount = 0; quietCount < 3;) {
    const countBefore = database.transactionCount;
    await database.read((records) => records.count());
    await nextTask();
    await loader.whenReady();
    const isQuiet = database.transactionCount - countBefore <= (database.isFull ? 2 : 1);
    quietCount = isQuiet ? quietCount + 1 : 0;
  }
}
