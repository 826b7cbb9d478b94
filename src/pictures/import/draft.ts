import type { Box } from '../../core/geometry.js';
import { parsePalette } from '../colors.js';
import { convertImage } from '../convert/convert-image.js';
import type { SourceImage } from '../decode/source-image.js';
import { snapshot } from '../grid/bitmap.js';
import type { Picture } from '../picture.js';

export interface DraftChoices {
  columns?: number;
  colors?: number;
  /** As it was pasted. */
  palette: string;
  crop?: Box;
}

/** An image on its way to being a puzzle. It is converted again whenever a choice changes. */
export class Draft {
  choices: DraftChoices = { palette: '' };
  /** The latest picture that was made, which stays on show while the next is under way. */
  result: { picture: Picture; preview: HTMLCanvasElement } | undefined;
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

  async change(changes: Partial<DraftChoices>): Promise<void> {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    this.choices = { ...this.choices, ...changes };
    this.failure = undefined;
    this.#report(0);
    try {
      const pasted = this.choices.palette.trim();
      const palette = pasted ? parsePalette(pasted) : undefined;
      const onProgress = (fraction: number) => this.#report(fraction);
      const picture = await convertImage(this.#image, {
        ...this.choices,
        palette,
        signal,
        onProgress,
      });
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
