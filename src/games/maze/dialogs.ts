import { html, nothing } from 'lit';
import { scratchCanvas } from '../../canvas/surface.js';
import { parseOptions, type Options } from '../../core/options.js';
import { openPrintDialog, usualPaper } from '../../print/print-dialog.js';
import { button } from '../../ui/controls.js';
import { checkField, choiceField, formFooter, inputField } from '../../ui/fields.js';
import { downloadPng, downloadSvg } from '../../ui/files.js';
import { ICON_DOWNLOAD } from '../../ui/icons.js';
import type { MazePlay } from './definition.js';
import { MARGIN, mazeStrokes, mazeToSvg, sizeWithMargin } from './print/maze-svg.js';
import { ARRANGEMENTS, MAX_MAZES, mazePages, type MazeSet } from './print/worksheets.js';
import { ALGORITHMS, SHAPES } from './rules/choices.js';
import type { Maze, MazePlan } from './rules/maze.js';
import { columnsFor, mazeParsers, planFrom, PLAY_LIMITS } from './rules/options.js';

/** The longer side of a PNG: large enough to print, and within every browser's canvas limit. */
const PNG_PIXELS = { eachCell: 40, least: 1200, most: 4000 };

/** A kind of maze as it is typed. A circle has its rings in `columns`. */
type MazeForm = Record<'shape' | 'algorithm' | 'columns' | 'rows', string>;

function formOf({ shape, algorithm, columns, rows, rings }: MazePlan): MazeForm {
  return { shape, algorithm, columns: String(columns ?? rings), rows: String(rows ?? rings) };
}

/** Throws the first thing that is wrong with the form. */
function readForm({ shape, algorithm, columns, rows }: MazeForm): Options {
  const size = shape === 'circle' ? columns || '0' : `${columns}x${rows}`;
  const { options, errors } = parseOptions(mazeParsers, { shape, algorithm, size });
  for (const error of errors.values()) throw error;
  return options;
}

function mazeFields(
  { text }: MazePlay,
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

export function openCustomDialog(play: MazePlay): void {
  const { text, dialogs } = play;
  const form = formOf(play.session.puzzle);
  const change = (changes: Partial<MazeForm>) => {
    Object.assign(form, changes);
    play.host.requestUpdate();
  };
  dialogs.open(text('customize'), () => {
    let options: Options | undefined;
    let problem: string | undefined;
    try {
      options = readForm(form);
    } catch (failure) {
      problem = play.notices.explain(failure).message;
    }
    const onClick = () => void play.askToStartOver(options);
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' || !options) return;
      // The same press would go on to the first button of the question that may follow.
      event.preventDefault();
      onClick();
    };
    return html`<div class="form" @keydown=${onKeyDown}>
      ${mazeFields(play, form, change)} ${formFooter(problem, { label: text('start'), onClick })}
    </div>`;
  });
}

export function openWorksheetDialog(play: MazePlay): void {
  const { text } = play;
  const { puzzle } = play.session;
  const words = {
    nameLine: text('nameLine'),
    answers: text('answers'),
    start: text('start'),
    finish: text('finish'),
  };
  const counts = Object.keys(ARRANGEMENTS).map((count): [string, string] => [count, count]);
  openPrintDialog(play, {
    choices: {
      ...formOf(puzzle),
      title: text('sheetTitle'),
      paper: usualPaper(),
      hasAnswers: true,
      count: '4',
      perPage: '4',
    },
    lasting: ['title', 'paper', 'hasAnswers', 'perPage'],
    fields: (choices, change) => html`
      ${inputField(text('mazeCount'), choices.count, (count) => change({ count }), { type: 'number', min: 1, max: MAX_MAZES })}
      ${choiceField(text('perPage'), counts, choices.perPage, (perPage) => change({ perPage }))}
      ${mazeFields(play, choices, change)}
    `,
    pages: (choices) => {
      const plan = planFrom({ ...readForm(choices), seed: puzzle.seed });
      const perPage = Number(choices.perPage) as MazeSet['perPage'];
      return mazePages({ ...choices, plan, perPage, count: Number(choices.count) }, words);
    },
  });
}

export function openDownloadDialog(play: MazePlay): void {
  const { text, session } = play;
  const { maze } = session.state;
  let solution = false;
  const saveAs = (label: string, save: (name: string) => void) =>
    button({
      label,
      icon: ICON_DOWNLOAD,
      look: 'plain',
      onClick: () => {
        if (solution) play.act('assist');
        save(`${text('name')} ${maze.seed} ${solution ? text('answers') : ''}`);
      },
    });
  play.dialogs.open(
    text('download'),
    () =>
      html`${checkField(text('withSolution'), solution, (isOn) => (solution = isOn))}
        <div class="menu">
          ${saveAs(text('downloadSvg'), (name) => downloadSvg(mazeToSvg(maze, { solution }), name))}
          ${saveAs(text('downloadPng'), (name) => downloadPng(mazeToCanvas(maze, solution), name))}
        </div>`,
  );
}

function mazeToCanvas(maze: Maze, hasSolution: boolean): HTMLCanvasElement {
  const { width, height } = sizeWithMargin(maze);
  const side = Math.max(width, height);
  const scale = Math.min(
    Math.max(PNG_PIXELS.eachCell, PNG_PIXELS.least / side),
    PNG_PIXELS.most / side,
  );
  const context = scratchCanvas(Math.round(width * scale), Math.round(height * scale));
  context.fillStyle = '#fff';
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.setTransform(scale, 0, 0, scale, MARGIN * scale, MARGIN * scale);
  context.lineCap = context.lineJoin = 'round';
  for (const { path, color, width: lineWidth } of mazeStrokes(maze, hasSolution)) {
    context.fillStyle = context.strokeStyle = color;
    if (lineWidth) Object.assign(context, { lineWidth }).stroke(new Path2D(path));
    else context.fill(new Path2D(path));
  }
  return context.canvas;
}
