import { isRecord } from '../core/checks.js';
import { randomId } from '../core/ids.js';
import { andThen, type MaybePromise } from '../core/maybe-promise.js';
import type { SavedGame } from '../core/saved-game.js';
import { editsOf, withEdit } from '../storage/edits.js';
import type { UprightPaper } from '../print/sheet.js';
import type { Stores } from '../storage/stores.js';
import { hasProgress, type GameSummary } from '../storage/summary.js';
import { loadGalleryPicture } from './gallery/load.js';
import { checkPicture } from './model/check-picture.js';
import { pictureError } from './model/errors.js';
import { isOwnId, ownIdOf } from './model/own-id.js';
import type { Picture } from './model/picture.js';
import { isMystery } from './mystery.js';
import { loadPattern } from './patterns/load-pattern.js';
import { pictureIdOf, recipeOf } from './picture-id.js';
import { readRecord, type PictureRecord } from './picture-record.js';

/** The game whose puzzles point to pictures. */
const GAME = 'color';

export type OwnPicture = PictureRecord & { id: string };

export interface PictureProgress {
  /** The game that has come furthest, if any has begun. */
  game?: GameSummary;
  percent: number;
  /** It has been colored once, whatever has become of that game. */
  isFinished: boolean;
  isMystery: boolean;
}

export const UNTOUCHED: PictureProgress = { percent: 0, isFinished: false, isMystery: false };

/** Whoever asks the player for a picture. */
export interface PictureChooser {
  library: PictureLibrary;
  /** `game` has the picture's progress, if there is any. */
  onPick: (pick: { id: string; picture: Picture; game?: GameSummary }) => void;
  /** What the import dialog's main button says, if the picture is not wanted for coloring. */
  action?: string;
  /** The paper on which that dialog counts pages, if one has been chosen. */
  paper?: UprightPaper;
}

/** An untouched game makes way for the next one, so its mystery is remembered for the visit too. */
const mysteriesByStores = new WeakMap<Stores, Set<string>>();

/** The first release stored no `progress`. */
const percentOf = (game: GameSummary) =>
  hasProgress(game) ? (game.progress ?? (game.isUnderway ? 1 : 100)) : 0;

/** The gallery, the generated pictures and the player's own, and how far each has been colored. */
export class PictureLibrary {
  readonly stores: Stores;
  /** The ids of the pictures that were opened as mysteries in this visit, until they are finished. */
  readonly mysteries: Set<string>;

  constructor(stores: Stores) {
    this.stores = stores;
    this.mysteries = mysteriesByStores.get(stores) ?? new Set();
    mysteriesByStores.set(stores, this.mysteries);
  }

  /** Throws `missing-picture` if there is none with this id. */
  get(id: string): MaybePromise<Picture> {
    const recipe = recipeOf(id);
    if (recipe) return loadPattern(recipe);
    const finding = isOwnId(id)
      ? andThen(this.#record(id), (record) => record?.picture)
      : loadGalleryPicture(id);
    return andThen(finding, (picture) => {
      if (!picture) throw pictureError('missing-picture');
      return picture;
    });
  }

  async hasOwn(id: string): Promise<boolean> {
    return (await this.#record(id)) !== undefined;
  }

  /** The latest first, with the earlier versions of drawings among them. */
  async listOwn(): Promise<OwnPicture[]> {
    return (await this.stores.pictures.list()).flatMap(({ id, value }) => {
      const record = readRecord(value);
      return record ? { id, ...record } : [];
    });
  }

  /** Gives the picture's id. One with the same colors and cells takes the new name, and keeps its games. */
  async add(given: Picture): Promise<string> {
    const picture = checkPicture(given);
    const id = ownIdOf(picture);
    const known = await this.#record(id);
    await this.#put(id, known && !known.isOutdated ? { ...known, picture } : { picture });
    return id;
  }

  /** Stores a picture that came with a game, unless it is known. Gives the name that it has here. */
  async keep(id: string, picture: Picture): Promise<string> {
    const known = await this.#record(id);
    if (!known) await this.#put(id, { picture });
    return (known?.picture ?? picture).name;
  }

  /** Adds a drawing's present version. An earlier one stays only for its games and for the album. */
  async keepDrawing(drawingId: string, drawing: Picture): Promise<string> {
    const picture = checkPicture(drawing);
    const presentId = ownIdOf(picture);
    // A picture that the player had before, and drew from, must outlast the drawing's changes.
    const known = await this.#record(presentId);
    await this.#put(presentId, known && !known.drawingId ? { picture } : { picture, drawingId });
    const [own, progress] = await Promise.all([this.listOwn(), this.progress()]);
    for (const { id, ...record } of own) {
      if (record.drawingId !== drawingId || id === presentId) continue;
      const { game, isFinished } = progress.get(id) ?? UNTOUCHED;
      if (!game && !isFinished) await this.remove(id);
      else if (!record.isOutdated) await this.#put(id, { ...record, isOutdated: true });
    }
    return presentId;
  }

  /** A drawing's present version renames the drawing too. */
  async rename(id: string, name: string): Promise<void> {
    const record = await this.#record(id);
    if (!record) return;
    await this.#put(id, { ...record, picture: { ...record.picture, name } });
    const { drawings } = this.stores;
    const drawing =
      record.drawingId && !record.isOutdated && (await drawings.get(record.drawingId));
    if (!isRecord(drawing)) return;
    const edits = withEdit(editsOf(record.drawingId!, drawing), randomId());
    await drawings.put(record.drawingId!, { ...drawing, name, edits });
  }

  /** Gives up an own picture with its games and its results. */
  async remove(id: string): Promise<void> {
    const { games, pictures, finishedPictures, results } = this.stores;
    await games.remove((await games.list(GAME)).filter(({ options }) => options.picture === id));
    results.remove(({ game, variant }) => game === GAME && variant.split('/')[0] === id);
    await Promise.all([pictures.remove(id), finishedPictures.remove(id)]);
    this.mysteries.delete(id);
  }

  /** Notes that a picture is finished, which outlasts the game that finished it. */
  async markFinished(id: string): Promise<void> {
    this.mysteries.delete(id);
    if (!(await this.stores.finishedPictures.get(id)))
      await this.stores.finishedPictures.put(id, true);
  }

  /** By picture id. A picture that is absent is `UNTOUCHED`. */
  async progress(): Promise<Map<string, PictureProgress>> {
    const [games, finished] = await Promise.all([
      this.stores.games.list(GAME),
      this.stores.finishedPictures.list(),
    ]);
    const byId = new Map<string, PictureProgress>();
    const entryOf = (id: string) => byId.get(id) ?? byId.set(id, { ...UNTOUCHED }).get(id)!;
    for (const { id } of finished) entryOf(id).isFinished = true;
    for (const game of games) {
      const entry = entryOf(pictureIdOf(game.options) ?? '');
      const percent = percentOf(game);
      if (percent > entry.percent) Object.assign(entry, { game, percent });
      entry.isFinished ||= percent === 100;
      entry.isMystery = !entry.isFinished && (entry.isMystery || isMystery(game));
    }
    // A game in another mode may have solved the mystery.
    for (const entry of [...this.mysteries].map(entryOf)) entry.isMystery = entry.percent < 100;
    return byId;
  }

  async isMystery(id: string): Promise<boolean> {
    return ((await this.progress()).get(id) ?? UNTOUCHED).isMystery;
  }

  /** One of the games that `progress` gives, for `restoreStored` to check. */
  readSave(gameId: string): Promise<SavedGame> {
    return this.stores.games.readSave(GAME, gameId);
  }

  #record(id: string): MaybePromise<PictureRecord | undefined> {
    return andThen(this.stores.pictures.get(id), readRecord);
  }

  #put(id: string, record: PictureRecord): Promise<void> {
    return this.stores.pictures.put(id, record);
  }
}
