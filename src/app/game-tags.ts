import type { GameMeta } from '../core/meta.js';
import type { Options } from '../core/options.js';
import { createTag, type GameTag } from './game-tag.js';
import { defineTag, loadGameList } from './games.js';
import { STORAGE_KEY } from './storage-key.js';

/** The app's game elements. Each is made once, so its games outlast a failure of storage. */
export class GameTags {
  readonly #elements = new Map<GameMeta, GameTag>();

  get(game: GameMeta): GameTag | undefined {
    return this.#elements.get(game);
  }

  /** Stops any clock that runs, for when something covers the board. */
  pause(): void {
    for (const element of this.#elements.values())
      if (element.state.status === 'playing') element.pause();
  }

  /** Lets each board that nobody has touched give way to the latest game under way. */
  async resumeUntouched(): Promise<void> {
    const gameList = await loadGameList();
    for (const [{ id }, element] of this.#elements) {
      const latest = (await gameList.list(id)).find(({ isUnderway }) => isUnderway);
      if (latest && element.state.status === 'ready')
        await element.open(latest.options).catch(() => undefined);
    }
  }

  /** The options for a first game, if this device has none and the page has not shown one. */
  async firstOptions(game: GameMeta): Promise<Options | undefined> {
    if (!game.first || this.get(game)) return undefined;
    return (await (await loadGameList()).list(game.id)).length === 0 ? game.first : undefined;
  }

  async prepare(game: GameMeta): Promise<GameTag> {
    await defineTag(game);
    const element =
      this.get(game) ?? createTag(game.tag, { id: game.id, 'storage-key': STORAGE_KEY });
    this.#elements.set(game, element);
    return element;
  }
}
