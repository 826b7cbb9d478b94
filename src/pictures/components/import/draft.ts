import type { Box } from '../../../core/geometry.js';
import type { TaskOptions } from '../../../core/loading.js';
import { convertImage } from '../../convert/convert-image.js';
import type { Judgment, PictureOptions } from '../../convert/options.js';
import type { SourceImage } from '../../decode/source-image.js';
import { trim } from '../../model/cells.js';
import { countByColor, type Picture } from '../../model/picture.js';
import { snapshot } from '../grid/bitmap.js';

export type DraftChoices = Omit<PictureOptions, 'name' | 'detail' | 'onJudged'>;

export const DETAILS = ['easy', 'medium', 'detailed'] as const;
export type Detail = (typeof DETAILS)[number];

/** Widths as shares of Medium's. Each size has about twice the cells of the one before. */
const SCALES = { easy: 0.68, detailed: 1.45 };
/** However fine Medium has had to be, Easy has about this many cells at most. */
const MOST_EASY_CELLS = 1500;

export interface Conversion {
  picture: Picture;
  /** Without its blank margin, as it prints. */
  trimmed: Picture;
  judgment: Judgment;
  /** The cells that are not blank. */
  cellCount: number;
  preview: HTMLCanvasElement;
}

/** An image on its way to being a puzzle. It is converted again whenever a choice changes. */
export class Draft {
  readonly image: SourceImage;
  /**
   * `auto` implies `cropsToSubject` and `colorsInside`. They are set so that another background
   * keeps them.
   */
  choices: DraftChoices = { background: 'auto', cropsToSubject: true, colorsInside: true };
  /** A number of `columns` overrules it. */
  detail: Detail = 'medium';
  /** What each detail gives with the present choices, as far as that is known yet. */
  sizes: Partial<Record<Detail, Conversion>> = {};
  /** The latest that was chosen, which stays on show while the next is under way. */
  result: Conversion | undefined;
  /** The sprites, if the whole image is a sheet of them. */
  sprites: Box[] = [];
  /** From 0 to 1 while the chosen size is being made. */
  progress: number | undefined;
  failure: unknown;
  readonly #onChange: () => void;
  #running: AbortController | undefined;

  constructor(image: SourceImage, onChange: () => void) {
    this.image = image;
    this.#onChange = onChange;
  }

  get isReady(): boolean {
    return this.result !== undefined && this.progress === undefined && !this.failure;
  }

  change(changes: DraftChoices): void {
    this.choices = { ...this.choices, ...changes };
    if (Object.keys(changes).some((key) => key !== 'columns')) this.sizes = {};
    void this.#update();
  }

  chooseDetail(detail: Detail): void {
    this.detail = detail;
    this.change({ columns: undefined });
  }

  close(): void {
    this.#running?.abort();
    this.image.close();
  }

  async #update(): Promise<void> {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const { columns, crop } = this.choices;
    const run = { signal, onProgress: (fraction: number) => this.#report(fraction) };
    this.failure = undefined;
    this.#report(0);
    try {
      this.result = await (columns
        ? this.#convert({ columns, ...run })
        : this.#sizeFor(this.detail, run));
      if (!crop) this.sprites = this.result.judgment.sprites;
    } catch (failure) {
      if (signal.aborted) return;
      this.failure = failure;
    }
    this.#report(undefined);
    for (const detail of DETAILS) {
      // A size that cannot be made tells its cause when it is chosen.
      await this.#sizeFor(detail, { signal }).catch(() => undefined);
      if (signal.aborted) return;
      this.#onChange();
    }
  }

  async #sizeFor(detail: Detail, run: TaskOptions): Promise<Conversion> {
    const { sizes } = this;
    const medium = (sizes.medium ??= await this.#convert(run));
    if (detail === 'medium' || medium.judgment.kind === 'pixels') return medium;
    const most = detail === 'easy' ? Math.sqrt(MOST_EASY_CELLS / medium.cellCount) : Infinity;
    return (sizes[detail] ??= await this.#convert({
      detail: Math.min(SCALES[detail], most),
      ...run,
    }));
  }

  async #convert(more: PictureOptions & TaskOptions): Promise<Conversion> {
    let judgment!: Judgment;
    const picture = await convertImage(this.image, {
      ...this.choices,
      columns: undefined,
      ...more,
      onJudged: (heard) => (judgment = heard),
    });
    const cellCount = countByColor(picture).reduce((sum, count) => sum + count);
    return { picture, trimmed: trim(picture), judgment, cellCount, preview: snapshot(picture) };
  }

  #report(progress: number | undefined): void {
    this.progress = progress;
    this.#onChange();
  }
}
