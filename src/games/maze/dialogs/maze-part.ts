import { html, nothing } from 'lit';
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
import { loadEveryReveal } from '../rules/reveal/load.js';
import { SURPRISE } from '../rules/reveal/option.js';
import {
  difficultyField,
  rareMazeFields,
  revealFields,
  shapeField,
  sizeFields,
} from './maze-fields.js';
import { changed, formOf, readForm, type MazeForm } from './maze-form.js';

/** A set of mazes to print, all of one kind. */
export class MazePart implements PrintPart {
  readonly hasAnswersAtFirst = true;
  codeFor: MazeSet['codeFor'];
  /** The maze that it was given is being played, and nothing can mark that run as assisted. */
  withholdsAnswer = false;
  /** Called when the solution of the maze that it was given goes to the printer. */
  onGivenSolved: (() => void) | undefined;
  /** Asks the player for a picture, and gives its `reveal`. */
  choosePicture: ((onPick: (reveal: string) => void) => void) | undefined;
  readonly #context: DialogContext<MazeMessages>;
  readonly #layout: PrintLayout;
  readonly #given: MazePlan;
  readonly #seriesOf = rememberLast(
    (form: MazeForm) => new MazeSeries(planFrom({ ...readForm(form), seed: this.#given.seed })),
  );
  #form: MazeForm;
  #typedCount: string | undefined;
  /** A picture maze is fine, and its cells are to be shaded, so it has a choice of its own. */
  readonly #pictureLayout: Pick<PrintLayout, 'perPage'> = { perPage: '1' };
  /** The `reveal` of the picture that it was given, or of the last one that was chosen. */
  #picture: string | undefined;

  /** A plan with `reveal` needs `loadEveryReveal` first, as each surprise has another picture. */
  constructor(context: DialogContext<MazeMessages>, layout: PrintLayout, plan: MazePlan) {
    this.#context = context;
    this.#layout = layout;
    this.#form = formOf(plan);
    this.#given = plan;
    this.#picture = plan.reveal;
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
      this.#typedCount = count;
      onChange();
    };
    const onPerPage = (perPage: string) => {
      this.#layoutInUse.perPage = perPage;
      onChange();
    };
    const [context, form, change] = [this.#context, this.#form, this.#changer(onChange)];
    const onPick = (reveal: string) => change({ reveal: (this.#picture = reveal) });
    const offer = { given: this.#picture, choose: this.choosePicture?.bind(this, onPick) };
    return html`${shapeField(context, form, change)} ${difficultyField(context, form, change)}
      ${form.reveal ? revealFields(context, form, change, offer) : sizeFields(context, form, change)}
      ${inputField(text('mazeCount'), this.#count, onCount, { type: 'number', min: 1, max: MAX_MAZES })}
      ${choiceField(text('perPage'), counts, String(this.#perPage), onPerPage)}
      <p class="note">
        ${text(this.#withholdsFirstAnswer ? 'answerWithheld' : 'answersOnPaper')}
      </p>`;
  }

  rareFields(onChange: () => void) {
    if (this.#form.reveal) return nothing;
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

  /** Only surprises make a set of different pictures. */
  get #count(): string {
    const { reveal } = this.#form;
    return this.#typedCount ?? (reveal && reveal !== SURPRISE ? '1' : '4');
  }

  get #layoutInUse(): Pick<PrintLayout, 'perPage'> {
    return this.#form.reveal ? this.#pictureLayout : this.#layout;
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
      form.reveal === given.reveal &&
      sides.every((side) => Number(form[side]) === Number(given[side]))
    );
  }

  get #withholdsFirstAnswer(): boolean {
    return this.withholdsAnswer && this.#startsWithGiven;
  }

  get #perPage(): MazeSet['perPage'] {
    const { perPage = '' } = this.#layoutInUse;
    return Object.hasOwn(ARRANGEMENTS, perPage) ? (Number(perPage) as MazeSet['perPage']) : 4;
  }

  #changer(onChange: () => void) {
    return (changes: Partial<MazeForm>) => {
      const apply = () => {
        this.#form = changed(this.#form, changes);
        onChange();
      };
      if (!changes.reveal || this.#form.reveal) return apply();
      loadEveryReveal().then(apply, (failure) => this.#context.errors.report(failure));
    };
  }
}
