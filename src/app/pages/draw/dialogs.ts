// The editor's sheets for colors and for the size.
import { html, nothing, svg } from 'lit';
import { isWhole } from '../../../core/checks.js';
import { snapshot } from '../../../pictures/components/grid/bitmap.js';
import { trim } from '../../../pictures/model/cells.js';
import { MAX_COLOR_NAME_CHARACTERS } from '../../../pictures/model/check-picture.js';
import {
  addColor,
  changeColor,
  removeColor,
  resizeCanvas,
  withBox,
} from '../../../pictures/edit/edits.js';
import { BOX_SIZES, crayonBox, isCrayon } from '../../../pictures/palettes/crayons.js';
import {
  isBlank,
  MAX_COLORS,
  MAX_SIDE_CELLS,
  type NamedColor,
  type Picture,
} from '../../../pictures/model/picture.js';
import { button } from '../../../ui/controls.js';
import type { Dialogs } from '../../../ui/dialogs.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { folded, formFooter, inputField } from '../../../ui/fields.js';
import { ICON_ADD, ICON_TRASH } from '../../../ui/icons.js';
import { colorName } from './color-names.js';
import { t } from './messages.js';
import type { Sketch } from './sketch.js';

const NEW_COLOR = '#808080';

export function openColorsDialog(
  dialogs: Dialogs,
  sketch: Sketch,
  renderSwatches: (label: string) => unknown,
  focusSwatch: () => void,
): void {
  dialogs.addStyles(fieldStyles);
  dialogs.open(t('colors'), () => {
    const { picture, color: index } = sketch;
    const { palette } = picture;
    const entry = palette[index]!;
    const change = (changed: NamedColor) =>
      sketch.edit(changeColor(picture, index, changed), `color ${index}`);
    // With no name, a color is described wherever it is shown.
    const recolor = (color: string) => change(isCrayon(entry) ? { color } : { ...entry, color });
    const name = isCrayon(entry) ? colorName(entry) : (entry.name ?? '');
    const add = () => {
      sketch.edit(addColor(picture, NEW_COLOR));
      sketch.select(palette.length);
      focusSwatch();
    };
    const remove = (into?: number) => {
      sketch.edit(removeColor(picture, index, into));
      focusSwatch();
    };
    // Not a menu, which would merge at each arrow key.
    const mergers = palette.flatMap((each, at) =>
      at === index
        ? []
        : button({
            label: `${each.label}: ${colorName(each)}`,
            look: 'plain',
            onClick: () => remove(at),
          }),
    );
    const box = (count: number) => {
      const crayons = crayonBox(count);
      return html`<button
        type="button"
        class="plain box"
        @click=${() => sketch.edit(withBox(picture, crayons))}
      >
        <svg viewBox="0 0 ${count} 1" preserveAspectRatio="none" aria-hidden="true">
          ${crayons.map(({ color }, x) => svg`<rect x=${x} width="1" height="1" fill=${color} />`)}
        </svg>
        <span>${t('crayons', { count })}</span>
      </button>`;
    };
    return html`${isBlank(picture) ? nothing : html`<div class="sample">${snapshot(picture)}</div>`}
      ${renderSwatches(t('colorToChange'))}
      <div class="pair">
        ${inputField(t('color'), entry.color, recolor, { type: 'color' })}
        ${inputField(t('nameField'), name, (typed) => change({ ...entry, name: typed }), { placeholder: colorName({ color: entry.color }), maxLength: MAX_COLOR_NAME_CHARACTERS })}
      </div>
      ${mergers.length > 0 ? folded(t('mergeInto'), html`<div class="pair">${mergers}</div>`) : nothing}
      <div class="row wide-row">
        ${button({ label: t('addColor'), icon: ICON_ADD, look: 'plain', disabled: palette.length >= MAX_COLORS, onClick: add })}
        ${button({ label: t('remove'), icon: ICON_TRASH, look: 'plain', disabled: palette.length < 2, onClick: () => remove() })}
      </div>
      <fieldset>
        <legend>${t('recolor')}</legend>
        <div class="row wide-row">${BOX_SIZES.map(box)}</div>
      </fieldset>`;
  });
}

export function openSizeDialog(dialogs: Dialogs, sketch: Sketch): void {
  const sides = { columns: String(sketch.picture.columns), rows: String(sketch.picture.rows) };
  const apply = (picture: Picture) => {
    sketch.edit(picture);
    dialogs.close();
  };
  const field = (name: keyof typeof sides, label: string) => {
    const onType = (typed: string) => {
      sides[name] = typed;
      dialogs.refresh();
    };
    return inputField(label, sides[name], onType, { type: 'number', min: 1, max: MAX_SIDE_CELLS });
  };
  dialogs.addStyles(fieldStyles);
  dialogs.open(t('size'), () => {
    const [columns, rows] = [Number(sides.columns), Number(sides.rows)];
    const isGood = isWhole(columns, 1, MAX_SIDE_CELLS) && isWhole(rows, 1, MAX_SIDE_CELLS);
    const problem = isGood ? undefined : t('sideLimit', { limit: MAX_SIDE_CELLS });
    return html`<div class="pair">${field('columns', t('columns'))}${field('rows', t('rows'))}</div>
      <p class="note">${t('resizeNote')}</p>
      ${button({ label: t('trim'), look: 'plain', onClick: () => apply(trim(sketch.picture)) })}
      ${formFooter(problem, { label: t('resize'), onClick: () => apply(resizeCanvas(sketch.picture, columns, rows)) })}`;
  });
}
