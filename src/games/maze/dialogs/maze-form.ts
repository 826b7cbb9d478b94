import { html, nothing } from 'lit';
import { parseOptionsOrThrow, type Options } from '../../../core/options.js';
import { choiceField, inputField } from '../../../ui/fields.js';
import type { MazeContext } from '../context.js';
import { ALGORITHMS, SHAPES } from '../rules/choices.js';
import type { MazePlan } from '../rules/maze.js';
import { columnsFor, mazeParsers, PLAY_LIMITS } from '../rules/options.js';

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

export function mazeFields(
  { text }: MazeContext,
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
    )}
    <div class="pair">
      ${inputField(text(isCircle ? 'rings' : 'columns'), form.columns, (columns) => change({ columns }), range)}
      ${isCircle ? nothing : inputField(text('rows'), form.rows, (typed) => change({ rows: typed }), range)}
    </div>
    ${choiceField(
      text('algorithm'),
      ALGORITHMS.map((name) => [name, text(name)]),
      form.algorithm,
      (algorithm) => change({ algorithm }),
    )}
    <p class="note">${text('algorithmHint')}</p>
  `;
}
