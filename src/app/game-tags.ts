import { fits, without, type Options } from '../core/options.js';
import type { GameState } from '../element/public-types.js';
import { STORAGE_KEY, type GameEntry, type GameTag } from './games.js';
import { readLink } from './links.js';
import { storedHeads } from './stored.js';

const DAMAGED_LINK = 'This link is damaged or incomplete, so its puzzle cannot be opened.';

function setAttributes(element: Element, options: Options): void {
  for (const [name, value] of Object.entries(options)) element.setAttribute(name, value);
}

/** The app's game elements. Each is made once, so its games outlast a failure of storage. */
export class GameTags {
  readonly #elements = new Map<GameEntry, GameTag>();

  get all(): GameTag[] {
    return [...this.#elements.values()];
  }

  get(game: GameEntry): GameTag | undefined {
    return this.#elements.get(game);
  }

  /** Stops any clock that runs, for when something covers the board. */
  pause(): void {
    for (const element of this.all) if (element.state.status === 'playing') element.pause();
  }

  async prepare(game: GameEntry): Promise<GameTag> {
    await game.define();
    let element = this.get(game);
    if (!element) {
      element = document.createElement(game.tag) as GameTag;
      setAttributes(element, { id: game.id, 'storage-key': STORAGE_KEY });
      this.#elements.set(game, element);
    }
    return element;
  }
}

/** What a game makes of these attributes, on an element of its own where a bad one can cost nothing. */
export function tryOut(game: GameEntry, options: Options): GameState {
  const trial = document.createElement(game.tag) as GameTag;
  setAttributes(trial, options);
  // Like every method, this makes the element catch up with its attributes.
  trial.save();
  return trial.state;
}

async function checkLink(game: GameEntry, query: string): Promise<Options> {
  const options = readLink(query, Object.keys(game.attributes));
  if (!options) throw new Error(DAMAGED_LINK);
  const { error, status, options: whole } = tryOut(game, options);
  if (error) throw new Error(`${DAMAGED_LINK} ${error.message}`);
  if (status !== 'loading') return whole;
  // Only storage can have this puzzle: it is one of the player's own pictures.
  const heads = await storedHeads(game);
  if (heads.some((head) => fits(head.options, without(options, 'mode')))) return options;
  throw new Error('That picture is not on this device.');
}

/** The next load clears the element's notices, and the player must still hear of this one. */
function setAsideNews({ state: { error } }: GameTag): Error | undefined {
  return error?.code.endsWith('set-aside') ? new Error(error.message) : undefined;
}

/** Opens a link's puzzle, with its progress if it has any. The game before it stays saved. */
export async function followLink(game: GameEntry, element: GameTag, query: string): Promise<void> {
  const options = await checkLink(game, query);
  await element.whenReady().catch(() => undefined);
  if (fits(element.state.options, options)) return;
  const earlierNews = setAsideNews(element);
  setAttributes(element, options);
  const failure = await element.whenReady().then(
    () => setAsideNews(element) ?? earlierNews,
    (error: Error) => error,
  );
  // Without the attributes, New game gives a new puzzle. Loading keeps this one on the board.
  const saved = element.save();
  for (const name of Object.keys(options)) element.removeAttribute(name);
  await element.load(saved);
  if (failure) throw failure;
}

/** Puts a new puzzle on the board, and unlike the game's own button, keeps the one that was there. */
export async function startAnother(game: GameEntry, element: GameTag): Promise<void> {
  await element.whenReady().catch(() => undefined);
  const { status, options } = element.state;
  if (status === 'ready') return;
  const heads = await storedHeads(game);
  const kept = heads.filter((head) => !head.isDisposable).map((head) => head.options);
  await followLink(game, element, new URLSearchParams(game.another(options, kept)).toString());
}
