import type { SavedGame } from '../core/saved-game.js';
import { lengthOf, type Head } from '../storage/head.js';
import { withSaves, type Saves } from '../storage/saves.js';
import { STORAGE_KEY, type GameEntry, type GameTag } from './games.js';

/** Gives nothing if storage fails. The games themselves tell the player of that. */
function look<Value>(game: string, read: (saves: Saves) => Promise<Value>) {
  return withSaves('readonly', STORAGE_KEY, game, read).catch(() => undefined);
}

/** The latest first. */
export async function storedHeads({ id }: GameEntry): Promise<Head[]> {
  return (await look(id, (saves) => saves.list()))?.heads ?? [];
}

/** The games on the boards that have moves which storage lacks. */
export async function findUnsaved(tags: GameTag[]): Promise<SavedGame[]> {
  const games = tags.map((tag) => tag.save());
  const marks = await Promise.all(
    games.map(({ game, id }) => look(game, (saves) => saves.markOf(id))),
  );
  return games.filter(({ log }, index) => log.length > lengthOf(marks[index]));
}
