import { html } from 'lit';
import { colorMessages, titleOf } from '../../games/color/messages.js';
import { withBox, withoutUnusedColors } from '../../pictures/edit/edits.js';
import { galleryPicture } from '../../pictures/gallery/gallery.js';
import { unpackPicture } from '../../pictures/formats/pack-picture.js';
import { BOX_SIZES, crayonBox } from '../../pictures/palettes/crayons.js';
import { ownPalettes } from '../../pictures/palettes/own-palettes.js';
import type { NamedColor, Picture } from '../../pictures/model/picture.js';
import { itemStore } from '../../storage/item-store.js';
import { button } from '../../ui/controls.js';
import { menuField } from '../../ui/fields.js';
import { dialogContext } from '../dialog-context.js';
import { colorName } from '../pictures/color-names.js';
import { galleryIdOf, pictureField } from '../pictures/link-field.js';
import { openPicker } from '../pictures/picker.js';
import type { Shell } from '../shell.js';
import { STORAGE_KEY } from '../storage-key.js';
import { t } from '../text.js';

/** Any picture, in its own colors or in those of a palette. Both travel inside the `picture` field. */
export class PictureChoice {
  readonly #shell: Shell;
  readonly #onField: (field: string) => void;
  #picture: Picture | undefined;
  #ownPalettes: NamedColor[][] = [];
  /** An index into `#palettes`, or empty for the picture's own colors. */
  #chosen = '';

  constructor(shell: Shell, onField: (field: string) => void) {
    this.#shell = shell;
    this.#onField = onField;
  }

  async reset(field: string): Promise<void> {
    await this.#take(galleryPicture(field) ?? (await unpackPicture(field)));
  }

  render() {
    const picture = this.#picture;
    if (!picture) return undefined;
    const { text } = dialogContext(this.#shell, 'color', colorMessages);
    const pick = () =>
      void openPicker(
        this.#shell,
        text('pictures'),
        (chosen) => void this.#take(chosen).then(() => this.#recolor('')),
      );
    const names = this.#palettes.map((palette, index): [string, string] => [
      String(index),
      index < BOX_SIZES.length
        ? text('crayons', { count: palette.length })
        : text('usePalette', { count: palette.length, names: palette.slice(0, 3).map(colorName) }),
    ]);
    const name = titleOf(galleryIdOf(picture) ?? '', picture.name, text);
    return html`${button({ label: t('Picture: {name}', { name }), look: 'plain', onClick: pick })}
    ${menuField(text('paletteChoice'), [['', text('imageColors')], ...names], this.#chosen, (chosen) => void this.#recolor(chosen))}`;
  }

  get #palettes(): NamedColor[][] {
    return [...BOX_SIZES.map(crayonBox), ...this.#ownPalettes];
  }

  async #take(picture: Picture): Promise<void> {
    [this.#picture, this.#chosen] = [picture, ''];
    this.#ownPalettes = await ownPalettes(itemStore(STORAGE_KEY));
  }

  async #recolor(chosen: string): Promise<void> {
    const [picture, palette] = [this.#picture!, chosen && this.#palettes[Number(chosen)]];
    this.#chosen = chosen;
    this.#onField(
      await pictureField(palette ? withoutUnusedColors(withBox(picture, palette)) : picture),
    );
  }
}
