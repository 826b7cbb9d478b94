// The editor's sheets for colors and for the size.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { isWhole } from '../../core/checks.js';
import { trim } from '../../pictures/cells.js';
import { MAX_COLOR_NAME_CHARACTERS } from '../../pictures/check-picture.js';
import { colorName } from '../../pictures/color-names.js';
import {
  addColor,
  changeColor,
  removeColor,
  resizeCanvas,
  withBox,
} from '../../pictures/edit/edits.js';
import { BOX_SIZES, crayonBox } from '../../pictures/palettes/crayons.js';
import {
  MAX_COLORS,
  MAX_SIDE_CELLS,
  type NamedColor,
  type Picture,
} from '../../pictures/picture.js';
import { button } from '../../ui/controls.js';
import type { Dialogs } from '../../ui/dialogs.js';
import { fieldStyles } from '../../ui/field-styles.js';
import { formFooter, inputField } from '../../ui/fields.js';
import { ICON_ADD, ICON_TRASH } from '../../ui/icons.js';
import type { Sketch } from './sketch.js';

const NEW_COLOR = '#808080';

export const nameOfColor = ({ name, color }: NamedColor): string => name ?? colorName(color);

export function openColorsDialog(dialogs: Dialogs, sketch: Sketch): void {
  dialogs.addStyles(fieldStyles);
  dialogs.open('Colors', () => {
    const { picture, color: index } = sketch;
    const { palette } = picture;
    const entry = palette[index]!;
    const change = (changes: Partial<NamedColor>) =>
      sketch.edit(changeColor(picture, index, { ...entry, ...changes }), `color ${index}`);
    const add = () => {
      sketch.edit(addColor(picture, NEW_COLOR));
      sketch.select(palette.length);
    };
    const menu = (
      label: string,
      first: unknown,
      isOffered: (at: number) => boolean,
      onChoose: (at: number) => void,
      value: string,
    ) =>
      html`<label class="field"
        ><span>${label}</span>
        <select
          .value=${live(value)}
          @change=${({ target }: Event) => onChoose(Number((target as HTMLSelectElement).value))}
        >
          ${first}
          ${palette.map((each, at) => (isOffered(at) ? html`<option value=${at} .selected=${String(at) === value}>${each.label}: ${nameOfColor(each)}</option>` : nothing))}
        </select></label
      >`;
    const box = (count: number) =>
      button({
        label: `${count} crayons`,
        look: 'plain',
        onClick: () => sketch.edit(withBox(picture, crayonBox(count))),
      });
    return html`${menu(
        'Color to change',
        nothing,
        () => true,
        (at) => sketch.select(at),
        String(index),
      )}
      <div class="pair">
        ${inputField('Color', entry.color, (color) => change({ color }), { type: 'color' })}
        ${inputField('Name', entry.name ?? '', (name) => change({ name }), { placeholder: colorName(entry.color), maxLength: MAX_COLOR_NAME_CHARACTERS })}
      </div>
      ${menu(
        'Merge it into',
        html`<option value="">Choose a color</option>`,
        (at) => at !== index,
        (into) => sketch.edit(removeColor(picture, index, into)),
        '',
      )}
      <div class="row wide-row">
        ${button({ label: 'Add a color', icon: ICON_ADD, look: 'plain', disabled: palette.length >= MAX_COLORS, onClick: add })}
        ${button({ label: 'Remove', icon: ICON_TRASH, look: 'plain', disabled: palette.length < 2, onClick: () => sketch.edit(removeColor(picture, index)) })}
      </div>
      <fieldset>
        <legend>Recolor with a box</legend>
        <div class="row wide-row">${BOX_SIZES.map(box)}</div>
      </fieldset>`;
  });
}

export function openSizeDialog(dialogs: Dialogs, sketch: Sketch): void {
  const sides = { Columns: String(sketch.picture.columns), Rows: String(sketch.picture.rows) };
  const apply = (picture: Picture) => {
    sketch.edit(picture);
    dialogs.close();
  };
  const field = (name: keyof typeof sides) => {
    const onType = (typed: string) => {
      sides[name] = typed;
      dialogs.refresh();
    };
    return inputField(name, sides[name], onType, { type: 'number', min: 1, max: MAX_SIDE_CELLS });
  };
  dialogs.addStyles(fieldStyles);
  dialogs.open('Size', () => {
    const [columns, rows] = [Number(sides.Columns), Number(sides.Rows)];
    const isGood = isWhole(columns, 1, MAX_SIDE_CELLS) && isWhole(rows, 1, MAX_SIDE_CELLS);
    const problem = isGood ? undefined : `A side has 1 to ${MAX_SIDE_CELLS} cells.`;
    return html`<div class="pair">${field('Columns')}${field('Rows')}</div>
      <p class="note">Cells are added or cut off evenly around the drawing.</p>
      ${button({ label: 'Trim the blank edges', look: 'plain', onClick: () => apply(trim(sketch.picture)) })}
      ${formFooter(problem, { label: 'Resize', onClick: () => apply(resizeCanvas(sketch.picture, columns, rows)) })}`;
  });
}
