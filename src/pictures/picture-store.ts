import { randomId } from '../core/ids.js';
import { lazyPart } from '../core/loading.js';
import { andThen, type MaybePromise } from '../core/maybe-promise.js';
import { now } from '../core/now.js';
import { Session } from '../core/session.js';
import type { ItemStore } from '../storage/item-store.js';
import type { SaveStore } from '../storage/save-store.js';
import { pictureError } from './model/errors.js';
import { isGalleryId } from './gallery/ids.js';
import { loadGalleryPicture } from './gallery/load.js';
import { isPacked, ownIdOf } from './model/own-id.js';
import type { Picture } from './model/picture.js';

/** Older ones are found again among the saves. */
const PICTURES_IN_MEMORY = 4;

/** A game that holds a picture, as a list shows it. */
export interface PictureGame {
  pictureId: string;
  name: string;
  mode: string;
  /** Absent if the first release stored the game. */
  percent: number | undefined;
  /** The player has not seen it finished. */
  isMystery: boolean;
  /** Replays the game. Gives nothing if it has gone. */
  read(): Promise<{ picture: Picture; filled: ArrayLike<number>; percent: number } | undefined>;
}

/** Where own pictures are kept: in the game on the board, and in the saved ones. */
interface PictureGames<Puzzle, State, Move> {
  session: Session<Puzzle, State, Move> | undefined;
  saves: SaveStore<Puzzle, State, Move>;
  /** Puts a game on the board in place of the one that is there. */
  replace(session: Session<Puzzle, State, Move>): void;
}

/** What a view may do with the player's pictures. */
export interface PictureLibrary {
  add(picture: Picture): string;
  listGames(): Promise<PictureGame[]>;
  rename(id: string, name: string): Promise<void>;
  remove(id: string): Promise<void>;
  /** Where the player's palettes are kept. */
  items(): Promise<ItemStore>;
}

/** Pictures by their ids. An own picture is stored within the games that are played in it. */
export class PictureStore<
  Puzzle extends { id: string; picture: Picture },
  State extends { filled: ArrayLike<number> },
  Move,
> implements PictureLibrary {
  readonly #recent = new Map<string, Picture>();
  readonly #mysteries = new Set<string>();
  readonly #games: () => PictureGames<Puzzle, State, Move>;

  constructor(games: () => PictureGames<Puzzle, State, Move>) {
    this.#games = games;
  }

  /** Gives the id by which options can name the picture. */
  add(picture: Picture): string {
    const id = ownIdOf(picture);
    this.#recent.delete(id);
    this.#recent.set(id, picture);
    for (const old of [...this.#recent.keys()].slice(0, -PICTURES_IN_MEMORY))
      this.#recent.delete(old);
    return id;
  }

  /** Marks a picture as one that the player should not see yet, and gives its id. It may be packed. */
  async keepMystery(text: string): Promise<string> {
    const unpack = async () =>
      (await lazyPart(import('./formats/pack-picture.js'))).unpackPicture(text);
    const id = isPacked(text) ? this.add(await unpack()) : text;
    this.#mysteries.add(id);
    return id;
  }

  isMystery(id: string): boolean {
    return this.#mysteries.has(id);
  }

  /** Throws `missing-picture` if there is none with this id. */
  get(id: string): MaybePromise<Picture> {
    const finding = isGalleryId(id)
      ? loadGalleryPicture(id)
      : (this.#recent.get(id) ?? this.#recall(id));
    return andThen(finding, (picture) => {
      if (!picture) throw pictureError('missing-picture');
      return picture;
    });
  }

  /** The games with progress, and those that keep an own picture. The latest is first. */
  async listGames(): Promise<PictureGame[]> {
    const { saves } = this.#games();
    const kept = (await saves.list()).filter(({ isDisposable }) => !isDisposable);
    return kept.map(({ id, options, label, progress, view }) => ({
      isMystery: view?.isMystery === true && progress !== 100,
      pictureId: options.picture ?? '',
      name: label,
      mode: options.mode ?? '',
      percent: progress,
      async read() {
        const session = await saves.restore(id);
        if (!session) return undefined;
        const { puzzle, state, rules } = session;
        return {
          picture: puzzle.picture,
          filled: state.filled,
          percent: rules.progress?.(state) ?? 0,
        };
      },
    }));
  }

  /** A stored puzzle is never rewritten, so each game of the picture goes on under a new id. */
  async rename(id: string, name: string): Promise<void> {
    this.#recent.delete(id);
    const games = this.#games();
    const { saves } = games;
    const renamed = (session: Session<Puzzle, State, Move>) => {
      const puzzle = { ...session.puzzle, picture: { ...session.puzzle.picture, name } };
      return Session.restore(session.rules, { ...session.save(), id: randomId(), puzzle }, now);
    };
    const summaries = (await saves.list()).filter(({ options }) => options.picture === id);
    for (const summary of summaries.reverse()) {
      const session = summary.id !== games.session?.id && (await saves.restore(summary.id));
      if (!session) continue;
      saves.discard(session);
      saves.save(renamed(session));
    }
    if (games.session?.puzzle.id === id) games.replace(renamed(games.session));
    // A reload should still find the game that is on the board.
    else if (games.session) saves.save(games.session);
  }

  async items(): Promise<ItemStore> {
    const { itemStore } = await lazyPart(import('../storage/item-store.js'));
    return itemStore(this.#games().saves.key);
  }

  /** Gives up a picture with all the progress in it. It must not be the one on the board. */
  async remove(id: string): Promise<void> {
    this.#recent.delete(id);
    const { saves } = this.#games();
    const games = (await saves.list()).filter(({ options }) => options.picture === id);
    await saves.remove(games.map((game) => game.id));
  }

  #recall(id: string): MaybePromise<Picture | undefined> {
    const { session: current, saves } = this.#games();
    if (current?.puzzle.id === id) return current.puzzle.picture;
    const finding = saves.findLatest(({ options }) => options.picture === id);
    return andThen(finding, (session) => session?.puzzle.picture);
  }
}
