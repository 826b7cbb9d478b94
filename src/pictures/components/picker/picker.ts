import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { localDate } from '../../../core/now.js';
import { lazyPart } from '../../../core/loading.js';
import type { DialogContext, Dialogs } from '../../../ui/dialogs.js';
import { choiceField } from '../../../ui/fields.js';
import { pickFile } from '../../../ui/files.js';
import { UNTOUCHED, type PictureChooser } from '../../library.js';
import type { PictureMessages } from '../../messages.js';
import { FILE_KINDS } from '../../model/picture.js';
import { PATTERN_SIZES, type PatternSize } from '../../patterns/catalog.js';
import { recipeOf } from '../../picture-id.js';
import { fetchPictures, readStock, type Card, type Stock, type Use } from './cards.js';
import { durationName } from './durations.js';
import { renderOverview } from './overview.js';
import type { Picking, Playing, Spot } from './picking.js';
import { hasWords } from './search.js';
import { cardsWithin, shelvesOf, type Shelf, type Wish } from './shelves.js';

export interface PickerOptions extends PictureChooser {
  title: string;
  use: Use;
  /** Other ways to begin, above the pictures. */
  before?: () => unknown;
  /** The ids of pictures that `before` offers already. */
  except?: string[];
  playing?: Playing;
}

/** Where the player was when they picked a picture. */
interface Place {
  id: string;
  wish: Wish;
  /** The shelf that had a sheet of its own. */
  openKey: string | undefined;
  spot: Spot;
}

const lastPlaces = new WeakMap<Dialogs, Place>();

/** A player goes on with the size that they last played. Small ones suit a first try, and paper. */
function usualSize({ progress }: Stock, use: Use): PatternSize {
  let latest = { updatedAt: 0, size: 'small' as PatternSize };
  if (use !== 'playing') return latest.size;
  for (const [id, { game }] of progress) {
    const size = game && game.updatedAt > latest.updatedAt && recipeOf(id)?.size;
    if (size) latest = { updatedAt: game.updatedAt, size };
  }
  return latest.size;
}

/** One opening of the picker: its first sheet, and over it a sheet for all of one shelf. */
export class Picker {
  readonly #context: DialogContext<PictureMessages>;
  readonly #options: PickerOptions;
  #stock: Stock;
  #wish: Wish;
  #openKey: string | undefined;
  #returnSpot: Spot | undefined;

  constructor(context: DialogContext<PictureMessages>, options: PickerOptions, stock: Stock) {
    this.#context = context;
    this.#options = options;
    this.#stock = stock;
    const size = usualSize(stock, options.use);
    this.#wish = { query: '', duration: undefined, size, date: localDate() };
  }

  /** A player who has only looked at the picture that they picked comes back to where they were. */
  async open(): Promise<void> {
    const { dialogs } = this.#context;
    const place = lastPlaces.get(dialogs);
    lastPlaces.delete(dialogs);
    const { game, isFinished } = this.#stock.progress.get(place?.id ?? '') ?? UNTOUCHED;
    const isBack = place && place.id === this.#options.playing?.currentId() && !game && !isFinished;
    if (isBack) {
      this.#returnSpot = place.spot;
      this.#wish = place.wish;
      if (!(await dialogs.waitFor(this.#measure().then(() => true)))) return;
    }
    dialogs.open(this.#options.title, () => this.#renderOverview());
    if (isBack && place.openKey) this.#openShelf(place.openKey);
  }

  get #picking(): Picking {
    const { library, use, playing } = this.#options;
    return {
      text: this.#context.text,
      library,
      use,
      playing,
      pick: (card, spot) => void this.#pick(card, spot).catch(this.#fail),
      reload: () => this.#reload().catch(this.#fail),
      takeReturn: (grid) => {
        const spot = this.#returnSpot;
        if (spot?.grid !== grid) return undefined;
        this.#returnSpot = undefined;
        return spot.index;
      },
    };
  }

  get #shelves(): Shelf[] {
    return this.#shelvesFor(this.#wish);
  }

  #shelvesFor(wish: Wish): Shelf[] {
    return shelvesOf(this.#stock, this.#options.use, wish, this.#context.text);
  }

  get #openedShelf(): Shelf | undefined {
    return this.#shelves.find(({ key }) => key === this.#openKey);
  }

  #renderOverview() {
    const { query, duration } = this.#wish;
    const shelves = this.#shelves;
    const foundCount = hasWords(query)
      ? (shelves.find(({ kind }) => kind === 'found')?.count ?? 0)
      : cardsWithin(this.#stock, duration).length;
    return html`${this.#options.before?.()}
    ${renderOverview({
      picking: this.#picking,
      wish: this.#wish,
      shelves,
      foundCount,
      isHiddenByTime:
        shelves.length === 0 && this.#shelvesFor({ ...this.#wish, duration: undefined }).length > 0,
      onWish: (changes) => void this.#changeWish(changes).catch(this.#fail),
      onOpen: ({ key }) => this.#openShelf(key),
      onAdd: () => pickFile(FILE_KINDS, (file) => void this.#import(file).catch(this.#fail)),
    })}`;
  }

  #openShelf(key: string): void {
    this.#openKey = key;
    this.#context.dialogs.openOver(
      () => this.#openedShelf?.title ?? '',
      () => this.#renderShelf(),
      () => (this.#openKey = undefined),
    );
  }

  #renderShelf() {
    const shelf = this.#openedShelf;
    if (!shelf) return nothing;
    const grid = html`<playtags-card-grid
      .picking=${this.#picking}
      .shelf=${shelf}
    ></playtags-card-grid>`;
    return html`<div class="roomy picker">
      ${shelf.kind === 'family' ? this.#renderSizes() : nothing} ${keyed(this.#wish.size, grid)}
    </div>`;
  }

  #renderSizes() {
    const { text } = this.#context;
    const sizes = PATTERN_SIZES.map((size): [PatternSize, string] => [
      size,
      text(`${size}Picture`),
    ]);
    const onChange = (size: PatternSize) =>
      void this.#changeWish(this.#wish.duration ? { duration: size } : { size }).catch(this.#fail);
    const timeOf = (size: PatternSize) =>
      this.#options.playing && html`<bdi class="note">${durationName(size, text)}</bdi> `;
    return html`<div class="sizes pinned">
      ${choiceField(text('pictureSize'), sizes, this.#wish.size, onChange, timeOf)}
    </div>`;
  }

  async #changeWish(changes: Partial<Wish>): Promise<void> {
    const { duration } = changes;
    const size = duration && duration !== 'tiny' ? duration : this.#wish.size;
    this.#wish = { ...this.#wish, size, ...changes };
    await this.#measure();
    this.#context.dialogs.refresh();
  }

  /** To choose by time takes the cells of every picture. */
  async #measure(): Promise<void> {
    if (this.#wish.duration) await fetchPictures(this.#options.library, this.#stock.cards);
  }

  async #reload(): Promise<void> {
    const { library, use, except } = this.#options;
    this.#stock = await readStock(library, use, except);
    await this.#measure();
    if (this.#openKey && !this.#openedShelf) this.#context.dialogs.back();
    this.#context.dialogs.refresh();
  }

  async #pick({ id, game }: Card, spot: Spot): Promise<void> {
    const { dialogs } = this.#context;
    const picture = await dialogs.waitFor(Promise.resolve(this.#options.library.get(id)));
    if (!picture) return;
    lastPlaces.set(dialogs, { id, wish: this.#wish, openKey: this.#openKey, spot });
    dialogs.close();
    this.#options.onPick({ id, picture, game });
  }

  async #import(file: Blob): Promise<void> {
    const importing = lazyPart(import('../import/import-dialog.js'));
    const importer = await this.#context.dialogs.waitFor(importing);
    await importer?.openImportDialog(this.#context, file, this.#options);
  }

  readonly #fail = (failure: unknown): void => {
    this.#context.dialogs.close();
    this.#context.errors.report(failure);
  };
}
