import type { GameMeta } from '../core/meta.js';
import { without, type Options } from '../core/options.js';
import type { SavedGame } from '../core/saved-game.js';
import type { GameErrorDetail } from '../element/events.js';
import type { GameState } from '../element/game-element.js';
import { defineTag, loadGameList } from './games.js';
import { damagedLink, readLink } from './links.js';
import { STORAGE_KEY } from './storage-key.js';

/** As much of a game's tag as the app uses. */
export interface GameTag extends HTMLElement {
  readonly state: GameState;
  rival?: SavedGame | undefined;
  messages?: object;
  whenReady(): Promise<void>;
  load(saved: unknown): Promise<void>;

  open(options: Record<string, unknown>): Promise<void>;
  pause(): void;
  save(): SavedGame;
}

export function createTag<Tag extends HTMLElement = GameTag>(
  tag: string,
  attributes: Options,
): Tag {
  const element = document.createElement(tag) as Tag;
  for (const [name, value] of Object.entries(attributes))
    if (value) element.setAttribute(name, value);
  return element;
}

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

/** Opens a link's puzzle, with its progress if it has any. The game before it stays saved. */
export async function followLink(game: GameMeta, element: GameTag, query: string): Promise<void> {
  const options = readLink(query, Object.keys(game.fields));
  if (!options) throw damagedLink();
  try {
    await element.open(options);
    for (const [name, { isSetting, choices }] of Object.entries(game.fields)) {
      const value = choices?.find((choice) => choice === options[name]);
      if (isSetting && value) element.setAttribute(name, value);
      else if (isSetting) element.removeAttribute(name);
    }
  } catch (failure) {
    const { code } = failure as GameErrorDetail;
    // A later link has taken this one's place.
    if (code === 'cancelled') return;
    throw code.startsWith('missing-') || code === 'part-not-loaded'
      ? failure
      : damagedLink(failure);
  }
}

/** Puts a new puzzle on the board, and unlike the game's own button, keeps the one that was there. */
export async function startAnother(game: GameMeta, element: GameTag): Promise<void> {
  await element.whenReady();
  const { status, options } = element.state;
  if (status === 'ready') return;
  const gameList = await loadGameList();
  const kept = (await gameList.list(game.id)).filter(({ isDisposable }) => !isDisposable);
  await element.open(
    game.another?.(
      options,
      kept.map((summary) => summary.options),
    ) ?? without(options, 'seed'),
  );
}
