import { convertImage } from '../../convert/convert-image.js';
import type { Judgment, PictureOptions } from '../../convert/options.js';
import type { SourceImage } from '../../decode/source-image.js';
import { snapshot } from '../grid/bitmap.js';
import type { Picture } from '../../model/picture.js';

export type DraftChoices = Omit<PictureOptions, 'name' | 'onJudged'>;

/** An image on its way to being a puzzle. It is converted again whenever a choice changes. */
export class Draft {
  choices: DraftChoices = { background: 'auto', cropsToSubject: true, colorsInside: true };
  /** The latest picture that was made, which stays on show while the next is under way. */
  result: { picture: Picture; preview: HTMLCanvasElement } | undefined;
  judgment: Judgment | undefined;
  /** The width that the image last got with none chosen. */
  usualColumns: number | undefined;
  /** From 0 to 1 while a conversion runs. */
  progress: number | undefined;
  failure: unknown;
  readonly #image: SourceImage;
  readonly #onChange: () => void;
  #running: AbortController | undefined;

  constructor(image: SourceImage, onChange: () => void) {
    this.#image = image;
    this.#onChange = onChange;
  }

  get isReady(): boolean {
    return this.result !== undefined && this.progress === undefined && !this.failure;
  }

  async change(changes: DraftChoices): Promise<void> {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    this.choices = { ...this.choices, ...changes };
    this.failure = undefined;
    this.#report(0);
    try {
      const picture = await convertImage(this.#image, {
        ...this.choices,
        signal,
        onProgress: (fraction) => this.#report(fraction),
        onJudged: (judgment) => (this.judgment = judgment),
      });
      if (!this.choices.columns) this.usualColumns = picture.columns;
      this.result = { picture, preview: snapshot(picture) };
    } catch (failure) {
      if (signal.aborted) return;
      this.failure = failure;
    }
    this.#report(undefined);
  }

  close(): void {
    this.#running?.abort();
    this.#image.close();
  }

  #report(progress: number | undefined): void {
    this.progress = progress;
    this.#onChange();
  }
}
