import { html, nothing } from 'lit';
import { parseOptionsOrThrow, type Options } from '../../../core/options.js';
import { icon } from '../../../ui/controls.js';
import type { DialogContext } from '../../../ui/dialogs.js';
import { choiceField, inputField } from '../../../ui/fields.js';
import type { MazeMessages } from '../messages.js';
import { ALGORITHMS, SHAPES, type Shape } from '../rules/choices.js';
import type { MazePlan } from '../rules/maze.js';
import { columnsFor, mazeParsers, PLAY_LIMITS } from '../rules/options.js';

const SHAPE_PICTURES: Record<Shape, string> = {
  square: 'M8 3h13v18h-5M12 21H3V3M8 3v9h4M16 7v9H8M12 7h4',
  hex: 'M12 2l8.7 5v10L12 22l-8.7-5V7zM7.7 9.5v5L12 17l4.3-2.5v-5L12 7V2',
  triangle: 'M12 3l10 18H2zM7 12h6.5M17 12l-5 9-2.5-4.5',
  circle: 'M12 2a10 10 0 1 1-4 .8M12 18a6 6 0 1 1 5.2-3M12 10a2 2 0 1 0 2 2M12 18v4M14 12h4',
};

/** A kind of maze as it is typed. A circle has its rings in `columns`. */
export type MazeForm = Record<'shape' | 'algorithm' | 'columns' | 'rows', string>;

export function formOf({ shape, algorithm, columns, rows, rings }: MazePlan): MazeForm {
  return { shape, algorithm, columns: String(columns ?? rings), rows: String(rows ?? rings) };
}

/** Throws the first thing that is wrong with the form. */
export function readForm({ shape, algorithm, columns, rows }: MazeForm): Options {
  const size = shape === 'circle' ? columns || '0' : `${columns}x${rows}`;
  return parseOptionsOrThrow(mazeParsers, { shape, algorithm, size });
}

export function algorithmField(
  { text }: DialogContext<MazeMessages>,
  form: MazeForm,
  change: (changes: Partial<MazeForm>) => void,
) {
  const choices = ALGORITHMS.map((name): [string, string] => [name, text(name)]);
  return html`${choiceField(text('algorithm'), choices, form.algorithm, (algorithm) => change({ algorithm }))}
    <p class="note">${text('algorithmHint')}</p>`;
}

export function mazeFields(
  { text }: DialogContext<MazeMessages>,
  form: MazeForm,
  change: (changes: Partial<MazeForm>) => void,
) {
  const isCircle = form.shape === 'circle';
  const rows = Number(form.rows);
  const isEven = form.columns === String(columnsFor(form.shape, rows));
  const range = {
    type: 'number',
    min: 2,
    max: isCircle ? PLAY_LIMITS.rings : PLAY_LIMITS.side,
  } as const;
  return html`
    ${choiceField(
      text('shape'),
      SHAPES.map((shape) => [shape, text(shape)]),
      form.shape,
      (shape) => change({ shape, ...(isEven && { columns: String(columnsFor(shape, rows)) }) }),
      (shape) => icon(SHAPE_PICTURES[shape]),
    )}
    <div class="pair">
      ${inputField(text(isCircle ? 'rings' : 'columns'), form.columns, (columns) => change({ columns }), range)}
      ${isCircle ? nothing : inputField(text('rows'), form.rows, (typed) => change({ rows: typed }), range)}
    </div>
  `;
}
