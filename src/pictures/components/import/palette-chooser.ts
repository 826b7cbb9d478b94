import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { decodeText } from '../../../core/decode-text.js';
import type { Translate } from '../../../i18n/messages.js';
import { button } from '../../../ui/controls.js';
import { choiceField } from '../../../ui/fields.js';
import { pickFile } from '../../../ui/files.js';
import { nameOfColor } from '../../model/color-names.js';
import { pictureError } from '../../model/errors.js';
import type { PictureMessages } from '../../messages.js';
import { BOX_SIZES, crayonBox } from '../../palettes/crayons.js';
import { parsePalette } from '../../palettes/parse-palette.js';
import type { NamedColor } from '../../model/picture.js';

/** No more of a file is read than it takes to know that it is too long for a palette. */
const MOST_FILE_BYTES = 500_000;

export function renderSwatches(palette: NamedColor[]) {
  return palette.map(
    ({ color, name }) =>
      html`<span class="chip"
        ><svg viewBox="0 0 2 2" aria-hidden="true">
          <circle cx="1" cy="1" r=".95" fill=${color} /></svg
        ><bdi>${name}</bdi></span
      >`,
  );
}

/** Chooses between the image's colors, a box of crayons, and a palette that is typed, dropped or opened. */
export class PaletteChooser {
  palette: NamedColor[] | undefined;
  /** What is wrong with the typed palette. */
  failure: unknown;
  remembered: NamedColor[][] = [];
  readonly #onChange: () => void;
  /** `image`, `own`, or the size of a box. */
  #choice = 'image';
  #typed = '';

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isOwn(): boolean {
    return this.#choice === 'own';
  }

  render(text: Translate<PictureMessages>) {
    const choices: [string, string][] = [
      ['image', text('imageColors')],
      ...BOX_SIZES.map((count): [string, string] => [String(count), text('crayons', { count })]),
      ['own', text('ownColors')],
    ];
    return html`<div class="form" @dragover=${this.#onDrag} @drop=${this.#onDrag}>
      ${choiceField(text('paletteChoice'), choices, this.#choice, (choice) => this.#choose(choice))}
      ${this.isOwn && this.palette ? html`<p class="chips">${renderSwatches(this.palette)}</p>` : nothing}
      ${this.isOwn ? this.#renderOwn(text) : nothing}
    </div>`;
  }

  #renderOwn(text: Translate<PictureMessages>) {
    const reuse = (palette: NamedColor[]) => {
      const names = palette.slice(0, 3).map((entry) => nameOfColor(entry, text));
      const lines = palette.map(({ color, name = '' }) => `${color}\t${name}`.trim());
      return html`<button
        class="chips"
        aria-label=${text('usePalette', { count: palette.length, names })}
        @click=${() => this.#choose('own', lines.join('\n'), palette)}
      >
        ${renderSwatches(palette.map(({ color }) => ({ color })))}
      </button>`;
    };
    const open = () => pickFile('', (file) => void this.#read(file));
    return html`${this.remembered.map(reuse)}
      <label class="field">
        <span>${text('fixedPalette')}</span>
        <textarea
          rows="2"
          spellcheck="false"
          placeholder="Red #ee204d"
          .value=${live(this.#typed)}
          @input=${({ target }: Event) => this.#choose('own', (target as HTMLTextAreaElement).value)}
        ></textarea>
      </label>
      ${button({ label: text('openPalette'), look: 'plain', onClick: open })}`;
  }

  /** An image that is dropped here is left to whoever imports images. */
  readonly #onDrag = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file || file.type.startsWith('image/')) return;
    event.preventDefault();
    void this.#read(file);
  };

  async #read(file: Blob): Promise<void> {
    try {
      const bytes = await file.slice(0, MOST_FILE_BYTES).arrayBuffer();
      this.#choose('own', decodeText(new Uint8Array(bytes)));
    } catch {
      this.failure = pictureError('unreadable-file');
      this.#onChange();
    }
  }

  #choose(choice: string, typed = this.#typed, known?: NamedColor[]): void {
    this.#choice = choice;
    this.#typed = typed;
    this.palette = this.failure = undefined;
    try {
      if (this.isOwn && typed.trim()) this.palette = known ?? parsePalette(typed);
      else if (Number(choice)) this.palette = crayonBox(Number(choice));
    } catch (failure) {
      this.failure = failure;
    }
    this.#onChange();
  }
}
