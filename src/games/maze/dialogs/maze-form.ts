import { html, nothing } from 'lit';
import { parseOptionsOrThrow, type Options } from '../../../core/options.js';
import { icon } from '../../../ui/controls.js';
import type { DialogContext } from '../../../ui/dialogs.js';
import { checkField, choiceField, inputField } from '../../../ui/fields.js';
import type { MazeMessages } from '../messages.js';
import { ALGORITHMS, DIFFICULTIES, OUTLINES, SHAPES, type Shape } from '../rules/choices.js';
import {
  columnsFor,
  extrasOf,
  mazeParsers,
  PLAY_LIMITS,
  type MazePuzzle,
} from '../rules/options.js';
import { isOutlineName, POLYGONS } from '../rules/outlines.js';

type Context = DialogContext<MazeMessages>;
type Change = (changes: Partial<MazeForm>) => void;

const SHAPE_PICTURES: Record<Shape, string> = {
  square: 'M8 3h13v18h-5M12 21H3V3M8 3v9h4M16 7v9H8M12 7h4',
  hex: 'M12 2l8.7 5v10L12 22l-8.7-5V7zM7.7 9.5v5L12 17l4.3-2.5v-5L12 7V2',
  triangle: 'M12 3l10 18H2zM7 12h6.5M17 12l-5 9-2.5-4.5',
  circle: 'M12 2a10 10 0 1 1-4 .8M12 18a6 6 0 1 1 5.2-3M12 10a2 2 0 1 0 2 2M12 18v4M14 12h4',
};
const NO_EXTRAS = { difficulty: '', outline: '', loops: '', bridges: '', fog: '' };
/** An outline is hard to know with fewer rows, or rings. */
const LEAST_OUTLINE = { rows: 18, rings: 12 };

/** A kind of maze as it is typed. A circle has its rings in `columns`, and what is off is empty. */
export type MazeForm = Record<'shape' | 'algorithm' | 'columns' | 'rows', string> &
  typeof NO_EXTRAS;

export function formOf(puzzle: MazePuzzle): MazeForm {
  const { shape, algorithm, columns, rows, rings } = puzzle;
  const size = { columns: String(columns ?? rings), rows: String(rows ?? rings) };
  return { shape, algorithm, ...size, ...NO_EXTRAS, ...extrasOf(puzzle) };
}

/** Throws the first thing that is wrong with the form. */
export function readForm(form: MazeForm): Options {
  const size = form.shape === 'circle' ? form.columns || '0' : `${form.columns}x${form.rows}`;
  return { ...NO_EXTRAS, ...parseOptionsOrThrow(mazeParsers, { ...form, size }) };
}

export function mazeFields({ text }: Context, form: MazeForm, change: Change) {
  const isCircle = form.shape === 'circle';
  const rows = Number(form.rows);
  const isEven = form.columns === String(columnsFor(form.shape, rows));
  const range = {
    type: 'number',
    min: 2,
    max: isCircle ? PLAY_LIMITS.rings : PLAY_LIMITS.side,
  } as const;
  const levels = DIFFICULTIES.map((level): [string, string] => [level, text(level)]);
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
    ${choiceField(text('difficulty'), [...levels, ['', text('asGenerated')]], form.difficulty, (difficulty) => change({ difficulty }))}
  `;
}

function outlineField({ text }: Context, form: MazeForm, change: Change) {
  const choices: [string, string][] = [
    ['', text('noOutline')],
    ...OUTLINES.map((name): [string, string] => [name, text(name)]),
  ];
  if (form.outline && !isOutlineName(form.outline))
    choices.push([form.outline, text('pictureOutline')]);
  const choose = (outline: string) => {
    const isCircle = form.shape === 'circle';
    const least = LEAST_OUTLINE[isCircle ? 'rings' : 'rows'];
    const isSmall = outline && Number(isCircle ? form.columns : form.rows) < least;
    change({
      outline,
      ...(isSmall && { rows: String(least), columns: String(columnsFor(form.shape, least)) }),
    });
  };
  const pictureOf = (outline: string) =>
    icon(
      isOutlineName(outline)
        ? POLYGONS[outline].map((points) => `M${points.map((at) => at + 2).join(' ')}z`).join('')
        : 'M3 3h18v18H3z',
    );
  return choiceField(text('outline'), choices, form.outline, choose, pictureOf);
}

/** `besideOutlines` is for other ways to an outline. */
export function rareMazeFields(
  context: Context,
  form: MazeForm,
  change: Change,
  besideOutlines?: unknown,
) {
  const { text } = context;
  const algorithms = ALGORITHMS.map((name): [string, string] => [name, text(name)]);
  const percent = form.loops || '0';
  return html`${outlineField(context, form, change)} ${besideOutlines}
    ${inputField(text('loops', { percent }), percent, (loops) => change({ loops }), { type: 'range', min: 0, max: 100 })}
    ${checkField(text('bridges'), form.bridges !== '', (isOn) => change({ bridges: isOn ? 'on' : '' }))}
    ${choiceField(text('algorithm'), algorithms, form.algorithm, (algorithm) => change({ algorithm }))}
    <p class="note">${text('algorithmHint')}</p>`;
}
