import { html, nothing } from 'lit';
import type { Translate } from '../../../i18n/messages.js';
import { button } from '../../../ui/controls.js';
import { linesField, menuField } from '../../../ui/fields.js';
import type { PictureMessages } from '../../messages.js';
import { nameOfColor } from '../../model/color-names.js';
import { MAX_COLORS, type NamedColor } from '../../model/picture.js';
import { BOX_SIZES, crayonBox } from '../../palettes/crayons.js';
import { parsePalette } from '../../palettes/parse-palette.js';
import { readPalette } from '../../palettes/read-palette.js';

/** Enough to know a remembered palette by. */
const SAMPLE_SWATCHES = 9;

function renderSwatches(palette: NamedColor[]) {
  return palette.map(
    ({ color, name }) =>
      html`<span class="chip"
        ><svg viewBox="0 0 2 2" aria-hidden="true">
          <circle cx="1" cy="1" r=".95" fill=${color} /></svg
        ><bdi>${name}</bdi></span
      >`,
  );
}

/** Chooses between the image's colors, a box of crayons, and a palette of one's own. */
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

  /** Takes a file's palette as one's own. If it holds none, this rejects and nothing changes. */
  async open(file: Blob): Promise<void> {
    this.use(await readPalette(file));
  }

  /** `inUse` is the picture's palette, once it is made: of a shop's long list, only the colors that were chosen. */
  render(
    text: Translate<PictureMessages>,
    inUse: NamedColor[] | undefined,
    onOpenFile: () => void,
  ) {
    const choices: [string, string][] = [
      ['image', text('imageColors')],
      ...BOX_SIZES.map((count): [string, string] => [String(count), text('crayons', { count })]),
      ['own', text('ownColors')],
    ];
    const menu = menuField(text('paletteChoice'), choices, this.#choice, (choice) =>
      this.#choose(choice),
    );
    return html`${menu} ${this.isOwn ? this.#renderOwn(text, inUse, onOpenFile) : nothing}`;
  }

  #renderOwn(
    text: Translate<PictureMessages>,
    inUse: NamedColor[] | undefined,
    onOpenFile: () => void,
  ) {
    const { palette = [] } = this;
    const isLong = palette.length > MAX_COLORS;
    const reuse = (known: NamedColor[]) => {
      const names = known.slice(0, 3).map((entry) => nameOfColor(entry, text));
      return html`<button
        class="chips"
        aria-label=${text('usePalette', { count: known.length, names })}
        @click=${() => this.use(known)}
      >
        ${renderSwatches(known.slice(0, SAMPLE_SWATCHES).map(({ color }) => ({ color })))}
      </button>`;
    };
    const onType = (typed: string) => this.#choose('own', typed);
    return html`
      ${isLong ? html`<p class="note">${text('chosenFromList', { count: inUse?.length ?? '…', total: palette.length })}</p>` : nothing}
      ${this.palette ? html`<p class="chips">${renderSwatches(isLong ? (inUse ?? []) : palette)}</p>` : nothing}
      ${linesField(text('fixedPalette'), this.#typed, onType, { rows: 3, placeholder: `${text('red')} #ee204d` })}
      ${button({ label: text('openPalette'), look: 'plain', onClick: onOpenFile })}
      ${this.remembered.map(reuse)}
    `;
  }

  /** Writes the palette out, so that it can be edited. */
  use(known: NamedColor[]): void {
    const lines = known.map(({ color, name = '' }) => `${color}\t${name}`.trim());
    this.#choose('own', lines.join('\n'), known);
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
