import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { define } from '../../../element/define.js';
import { PICTURE_GAME } from '../../../games/registry.js';
import { withBox, withoutUnusedColors } from '../../../pictures/edit/edits.js';
import { packPicture, unpackPicture } from '../../../pictures/formats/pack-picture.js';
import { PictureLibrary } from '../../../pictures/library.js';
import { nameOfColor } from '../../../pictures/model/color-names.js';
import { isPacked } from '../../../pictures/model/own-id.js';
import type { NamedColor, Picture } from '../../../pictures/model/picture.js';
import { BOX_SIZES, crayonBox } from '../../../pictures/palettes/crayons.js';
import { ownPalettes } from '../../../pictures/palettes/own-palettes.js';
import { pictureIdOf, pictureOptions } from '../../../pictures/picture-id.js';
import { pictureTitle } from '../../../pictures/title.js';
import { portableOptions } from '../../../player/sending.js';
import { freeVisit } from '../../../player/visit.js';
import { button } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { menuField } from '../../../ui/fields.js';
import { pickPicture, pictureContext } from '../../dialogs/pictures.js';
import { AppElement } from '../../shell/app-element.js';
import { t } from './messages.js';
import { retryWhenOnline } from './retry.js';

/** Any picture, in its own colors or in those of a palette. It fires `picture-change`. */
export class PictureChoice extends AppElement {
  static override styles = [AppElement.styles, fieldStyles];
  static override properties: PropertyDeclarations = { value: { attribute: false } };

  /** A picture's id, or a packed picture. */
  declare value: string;

  /** The value before any recoloring. */
  #original = '';
  #recolored: { value: string; paletteIndex: string } | undefined;

  readonly #choice = new Task(this, {
    args: () => [this.#original] as const,
    task: async ([id]) => ({
      id,
      picture: isPacked(id)
        ? await unpackPicture(id)
        : await new PictureLibrary(this.stores).get(id),
      palettes: [...BOX_SIZES.map(crayonBox), ...(await ownPalettes(this.stores))],
    }),
  });

  constructor() {
    super();
    retryWhenOnline(this, this.#choice);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('value') || this.value === this.#recolored?.value) return;
    this.#original = this.value;
    this.#recolored = undefined;
  }

  protected override render() {
    const { id = '', picture, palettes = [] } = this.#choice.value ?? {};
    const { text } = pictureContext(this);
    const pick = () =>
      pickPicture(this, t('pictures'), (picked) => void this.attempt(() => this.#take(picked.id)), {
        action: t('embedPicture'),
      });
    // The page says why there is no snippet, and another picture is the way out.
    if (this.#choice.status === TaskStatus.ERROR)
      return html`${button({ label: t('pictures'), look: 'plain', onClick: pick })}
      ${this.dialogs.render()}`;
    if (!picture) return nothing;
    const names = palettes.map((palette, index): [string, string] => [
      String(index),
      index < BOX_SIZES.length
        ? text('crayons', { count: palette.length })
        : text('usePalette', {
            count: palette.length,
            names: palette.slice(0, 3).map((entry) => nameOfColor(entry, text)),
          }),
    ]);
    const recolor = (index: string) =>
      void this.attempt(() => this.#recolor(picture, index, palettes[parseInt(index)]));
    const label = t('chosenPicture', { name: pictureTitle(id, picture.name, text) });
    return html`<div class="form">
        ${button({ label, look: 'plain', onClick: pick })}
        ${menuField(text('paletteChoice'), [['', text('imageColors')], ...names], this.#recolored?.paletteIndex ?? '', recolor)}
      </div>
      ${this.dialogs.render()}`;
  }

  async #take(id: string): Promise<void> {
    const visit = freeVisit(PICTURE_GAME, pictureOptions(id));
    this.#tell(pictureIdOf((await portableOptions(this.stores, visit)).options)!);
  }

  async #recolor(picture: Picture, paletteIndex: string, palette?: NamedColor[]): Promise<void> {
    if (!palette) return this.#tell(this.#original);
    const value = await packPicture(withoutUnusedColors(withBox(picture, palette)));
    this.#recolored = { value, paletteIndex };
    this.#tell(value);
  }

  #tell(value: string): void {
    this.dispatchEvent(new CustomEvent('picture-change', { detail: value }));
  }
}

define('playtags-picture-choice', PictureChoice);
