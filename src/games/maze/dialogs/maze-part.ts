import { html } from 'lit';
import type { PrintLayout, PrintPart, PrintSetup } from '../../../print/print-form.js';
import { rememberLast } from '../../../print/remember-last.js';
import type { Paper } from '../../../print/sheet.js';
import type { DialogContext } from '../../../ui/dialogs.js';
import { choiceField, inputField } from '../../../ui/fields.js';
import type { MazeMessages } from '../messages.js';
import { MAX_MAZES, MazeSeries } from '../print/maze-series.js';
import { ARRANGEMENTS, mazePages, slotsOn, type MazeSet } from '../print/worksheets.js';
import { planFrom } from '../rules/options.js';
import type { MazePlan } from '../rules/plan.js';
import { kindFields, rareMazeFields, sizeFields } from './maze-fields.js';
import { changed, formOf, readForm, type MazeForm } from './maze-form.js';

/** A set of mazes to print, all of one kind. */
export class MazePart implements PrintPart {
  readonly hasAnswersAtFirst = true;
  codeFor: MazeSet['codeFor'];
  /** The maze that it was given is being played, and nothing can mark that run as assisted. */
  withholdsAnswer = false;
  /** Called when the solution of the maze that it was given goes to the printer. */
  onGivenSolved: (() => void) | undefined;
  readonly #context: DialogContext<MazeMessages>;
  readonly #layout: PrintLayout;
  readonly #given: MazePlan;
  readonly #seriesOf = rememberLast(
    (form: MazeForm) => new MazeSeries(planFrom({ ...readForm(form), seed: this.#given.seed })),
  );
  #form: MazeForm;
  #count = '4';

  constructor(context: DialogContext<MazeMessages>, layout: PrintLayout, plan: MazePlan) {
    this.#context = context;
    this.#layout = layout;
    this.#form = formOf(plan);
    this.#given = plan;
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
    return html`${kindFields(this.#context, this.#form, this.#changer(onChange))}
      ${sizeFields(this.#context, this.#form, this.#changer(onChange))}
      ${inputField(text('mazeCount'), this.#count, onCount, { type: 'number', min: 1, max: MAX_MAZES })}
      ${choiceField(text('perPage'), counts, String(this.#perPage), onPerPage)}
      <p class="note">
        ${text(this.#withholdsFirstAnswer ? 'answerWithheld' : 'answersOnPaper')}
      </p>`;
  }

  rareFields(onChange: () => void) {
    return rareMazeFields(this.#context, this.#form, this.#changer(onChange));
  }

  fitOn(paper: Paper): number {
    const slot = slotsOn(paper, this.#perPage);
    const { width, height } = this.#series.size;
    return Math.min(slot.width / width, slot.height / height);
  }

  pages(setup: PrintSetup) {
    const { text } = this.#context;
    const set = {
      ...setup,
      series: this.#series,
      withholdsFirstAnswer: this.#withholdsFirstAnswer,
      count: this.puzzleCount,
      perPage: this.#perPage,
      codeFor: this.codeFor,
    };
    return mazePages(set, {
      nameLine: text('nameLine'),
      answers: text('answers'),
      start: text('start'),
      finish: text('finish'),
      shadePath: text('shadePath'),
    });
  }

  onAnswersPrinted(): void {
    if (this.#startsWithGiven) this.onGivenSolved?.();
  }

  get #series(): MazeSeries {
    return this.#seriesOf(this.#form);
  }

  /** Other choices do not count: with a few more loops, say, a maze has much the same solution. */
  get #startsWithGiven(): boolean {
    const [form, given] = [this.#form, formOf(this.#given)];
    const sides =
      given.shape === 'circle' ? (['columns'] as const) : (['columns', 'rows'] as const);
    return (
      form.shape === given.shape &&
      sides.every((side) => Number(form[side]) === Number(given[side]))
    );
  }

  get #withholdsFirstAnswer(): boolean {
    return this.withholdsAnswer && this.#startsWithGiven;
  }

  get #perPage(): MazeSet['perPage'] {
    const { perPage = '' } = this.#layout;
    return Object.hasOwn(ARRANGEMENTS, perPage) ? (Number(perPage) as MazeSet['perPage']) : 4;
  }

  #changer(onChange: () => void) {
    return (changes: Partial<MazeForm>) => {
      this.#form = changed(this.#form, changes);
      onChange();
    };
  }
}
