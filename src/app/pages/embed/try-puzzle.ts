import type { TaskOptions } from '../../../core/loading.js';
import { parseOptionsOrThrow, type Options } from '../../../core/options.js';
import { SessionFinder } from '../../../element/session-finder.js';
import type { GameMeta } from '../../../games/meta.js';
import { openStores } from '../../../storage/stores.js';

/** Makes the puzzle as a visitor's browser would, with nothing stored. Rejects with the error that they would see. */
export async function tryPuzzle(game: GameMeta, fields: Options, run: TaskOptions): Promise<void> {
  const stores = openStores('');
  const definition = await game.loadDefinition(stores);
  const options = parseOptionsOrThrow(definition.parsers, fields);
  await new SessionFinder(definition, stores.games, run).create(options);
}
