import { html } from 'lit';
import type { PrintLayout, PrintPart, PrintSetup } from '../../../print/print-form.js';
import type { Paper } from '../../../print/sheet.js';
import type { DialogContext } from '../../../ui/dialogs.js';
import { choiceField, inputField } from '../../../ui/fields.js';
import type { MazeMessages } from '../messages.js';
import { ARRANGEMENTS, MAX_MAZES, mazePages, slotsOn, type MazeSet } from '../print/worksheets.js';
import { gridOf } from '../rules/maze.js';
import { planFrom } from '../rules/options.js';
import type { MazePlan } from '../rules/plan.js';
import { formOf, mazeFields, rareMazeFields, readForm, type MazeForm } from './maze-form.js';

/** A set of mazes to print, all of one kind. */
export class MazePart implements PrintPart {
  readonly hasAnswersAtFirst = true;
  codeFor: MazeSet['codeFor'];
  readonly #context: DialogContext<MazeMessages>;
  readonly #layout: PrintLayout;
  readonly #form: MazeForm;
  readonly #seed: string;
  #count = '4';

  constructor(context: DialogContext<MazeMessages>, layout: PrintLayout, plan: MazePlan) {
    this.#context = context;
    this.#layout = layout;
    this.#form = formOf(plan);
    this.#seed = plan.seed;
  }

  get title(): string {
    return this.#context.text('sheetTitle');
  }

  get puzzleCount(): number {
    return Number(this.#count);
  }

  fields(_: Paper, onChange: () => void) {
    const { text } = this.#context;
    const counts = Object.keys(ARRANGEMENTS).map((count): [string, string] => [count, count]);
    const onCount = (count: string) => {
      this.#count = count;
      onChange();
    };
    const onPerPage = (perPage: string) => {
      this.#layout.perPage = perPage;
      onChange();
    };
    return html`${mazeFields(this.#context, this.#form, this.#changer(onChange))}
    ${inputField(text('mazeCount'), this.#count, onCount, { type: 'number', min: 1, max: MAX_MAZES })}
    ${choiceField(text('perPage'), counts, String(this.#perPage), onPerPage)}`;
  }

  rareFields(onChange: () => void) {
    return rareMazeFields(this.#context, this.#form, this.#changer(onChange));
  }

  fitOn(paper: Paper): number {
    const slot = slotsOn(paper, this.#perPage);
    const { width, height } = gridOf(this.#plan);
    return Math.min(slot.width / width, slot.height / height);
  }

  pages(setup: PrintSetup) {
    const { text } = this.#context;
    const set = {
      ...setup,
      plan: this.#plan,
      count: this.puzzleCount,
      perPage: this.#perPage,
      codeFor: this.codeFor,
    };
    return mazePages(set, {
      nameLine: text('nameLine'),
      answers: text('answers'),
      start: text('start'),
      finish: text('finish'),
    });
  }

  get #plan(): MazePlan {
    return planFrom({ ...readForm(this.#form), seed: this.#seed });
  }

  get #perPage(): MazeSet['perPage'] {
    const { perPage = '' } = this.#layout;
    return Object.hasOwn(ARRANGEMENTS, perPage) ? (Number(perPage) as MazeSet['perPage']) : 4;
  }

  #changer(onChange: () => void) {
    return (changes: Partial<MazeForm>) => {
      Object.assign(this.#form, changes);
      onChange();
    };
  }
}
