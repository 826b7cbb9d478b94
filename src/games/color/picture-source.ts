import type { MaybePromise } from '../../core/maybe-promise.js';
import type { PictureLibrary } from '../../pictures/library.js';
import { isOwnId, ownIdOf } from '../../pictures/model/own-id.js';
import type { Picture } from '../../pictures/model/picture.js';
import type { ColorPuzzle } from './rules/options.js';

const MOST_HELD = 4;

/**
 * The pictures that options can name: the library's, and the last few that came with options. Those
 * are only held in memory until one is played, so that checking options stores nothing.
 */
export class PictureSource {
  readonly #library: () => PictureLibrary;
  readonly #held = new Map<string, Picture>();

  /** A tag's library changes with its `storage-key`. */
  constructor(library: () => PictureLibrary) {
    this.#library = library;
  }

  get library(): PictureLibrary {
    return this.#library();
  }

  /** Gives the id by which options can name the picture. */
  hold(picture: Picture, id = ownIdOf(picture)): string {
    this.#held.delete(id);
    this.#held.set(id, picture);
    for (const old of [...this.#held.keys()].slice(0, -MOST_HELD)) this.#held.delete(old);
    return id;
  }

  get(id: string): MaybePromise<Picture> {
    return this.#held.get(id) ?? this.library.get(id);
  }

  remove(id: string): Promise<void> {
    this.#held.delete(id);
    return this.library.remove(id);
  }

  /** Gives an own picture that is on the board a record, or else takes the name that its record has. */
  async follow(puzzle: ColorPuzzle): Promise<void> {
    const { id, picture } = puzzle;
    if (!isOwnId(id)) return;
    this.hold(picture, id);
    const name = await this.library.keep(id, picture);
    if (name === puzzle.picture.name) return;
    puzzle.picture = { ...picture, name };
    this.hold(puzzle.picture, id);
  }
}
