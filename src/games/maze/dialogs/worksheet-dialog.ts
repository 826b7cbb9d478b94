import { html } from 'lit';
import { openPrintDialog } from '../../../print/print-dialog.js';
import { usualPaper } from '../../../print/sheet.js';
import { choiceField, inputField } from '../../../ui/fields.js';
import type { MazeContext } from '../context.js';
import { ARRANGEMENTS, MAX_MAZES, mazePages, type MazeSet } from '../print/worksheets.js';
import { planFrom } from '../rules/options.js';
import { algorithmField, formOf, mazeFields, readForm } from './maze-form.js';

export function openDialog(context: MazeContext): void {
  const { text } = context;
  const { puzzle } = context.game.session;
  const words = {
    nameLine: text('nameLine'),
    answers: text('answers'),
    start: text('start'),
    finish: text('finish'),
  };
  const counts = Object.keys(ARRANGEMENTS).map((count): [string, string] => [count, count]);
  openPrintDialog(context, {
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
      ${mazeFields(context, choices, change)}
      ${inputField(text('mazeCount'), choices.count, (count) => change({ count }), { type: 'number', min: 1, max: MAX_MAZES })}
      ${choiceField(text('perPage'), counts, choices.perPage, (perPage) => change({ perPage }))}
    `,
    rareFields: (choices, change) => algorithmField(context, choices, change),
    pages: (choices) => {
      const plan = planFrom({ ...readForm(choices), seed: puzzle.seed });
      const perPage = Number(choices.perPage) as MazeSet['perPage'];
      return mazePages({ ...choices, plan, perPage, count: Number(choices.count) }, words);
    },
  });
}
