import { html, nothing } from 'lit';
import type { PartContent, PrintLayout, PrintPart, PrintSetup } from '../../../print/pack-part.js';
import { rememberLast } from '../../../print/remember-last.js';
import { uprightOf, type Paper } from '../../../print/sheet.js';
import type { DialogContext } from '../../../ui/dialogs.js';
import { checkField, choiceField, inputField, problemOf } from '../../../ui/fields.js';
import type { MazeMessages } from '../messages.js';
import { MAX_MAZES, MazeSeries } from '../print/maze-series.js';
import { cellMmOf, PER_PAGE, type PerPage } from '../print/slots.js';
import { mazePages, placeMazes, type MazeSet } from '../print/worksheets.js';
import { optionsOf, planFrom } from '../rules/options.js';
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

const USUAL_PER_PAGE = 4;

/** A set of mazes to print: all of one kind, or rising to it. */
export class MazePart implements PrintPart {
  readonly hasAnswersAtFirst = true;
  codeFor: MazeSet['codeFor'];
  /**
   * Hides the solution of the given maze: someone is playing it, and that run could not be marked
   * as assisted.
   */
  withholdsAnswer = false;
  /** Called when the solution of the maze that it was given goes to the printer. */
  onGivenSolved: (() => void) | undefined;
  /** Asks the player for a picture, and gives its `reveal`. */
  choosePicture: ((onPick: (reveal: string) => void) => void) | undefined;
  readonly #context: DialogContext<MazeMessages>;
  readonly #layout: PrintLayout;
  readonly #given: MazePlan;
  readonly #seriesOf = rememberLast((form: MazeForm, count: string, rising: string) => {
    const plan = planFrom({ ...readForm(form), seed: this.#given.seed });
    return new MazeSeries(plan, { count, rising });
  });
  #form: MazeForm;
  #typedCount: string | undefined;
  #isRising: boolean;
  #perPage: PerPage;
  /** The `reveal` of the picture that it was given, or of the last one that was chosen. */
  #picture: string | undefined;

  /** A plan with `reveal` needs `loadEveryReveal` first, as each surprise has another picture. */
  constructor(
    context: DialogContext<MazeMessages>,
    layout: PrintLayout,
    plan: MazePlan,
    { series, printing }: Partial<PartContent> = {},
  ) {
    const perPage = Number(printing?.perPage ?? layout.perPage);
    this.#context = context;
    this.#layout = layout;
    this.#form = formOf(plan);
    this.#given = plan;
    this.#picture = plan.reveal;
    this.#typedCount = series?.count;
    this.#isRising = series?.rising === 'on';
    this.#perPage = PER_PAGE.find((each) => each === perPage) ?? USUAL_PER_PAGE;
  }

  get title(): string {
    return this.#context.text('sheetTitle');
  }

  get puzzleCount(): number {
    return Number(this.#count);
  }

  get content(): PartContent {
    const { plan, count, isRising } = this.#series;
    return {
      options: optionsOf(plan),
      series: { count: String(count), ...(isRising && { rising: 'on' }) },
      printing: { perPage: String(this.#perPage) },
    };
  }

  fields(paper: Paper, onChange: () => void) {
    const { text } = this.#context;
    const counts = PER_PAGE.map((count): [string, string] => [`${count}`, `${count}`]);
    const onCount = (count: string) => {
      this.#typedCount = count;
      onChange();
    };
    const onPerPage = (perPage: string) => {
      this.#perPage = Number(perPage) as PerPage;
      // Remembered as the default for the next set of mazes.
      this.#layout.perPage = perPage;
      onChange();
    };
    const [context, form, change] = [this.#context, this.#form, this.#changer(onChange)];
    const onPick = (reveal: string) => change({ reveal: (this.#picture = reveal) });
    const offer = { given: this.#picture, choose: this.choosePicture?.bind(this, onPick) };
    return html`${shapeField(context, form, change)} ${difficultyField(context, form, change)}
      ${form.reveal ? revealFields(context, form, change, offer) : sizeFields(context, form, change)}
      ${inputField(text('mazeCount'), this.#count, onCount, { type: 'number', min: 1, max: MAX_MAZES })}
      ${form.reveal ? nothing : this.#risingField(onChange)}
      ${choiceField(text('perPage'), counts, String(this.#perPage), onPerPage)}
      ${this.#roomNote(paper)}
      <p class="note">
        ${text(this.#withholdsFirstAnswer ? 'answerWithheld' : 'answersOnPaper')}
      </p>`;
  }

  rareFields(onChange: () => void) {
    if (this.#form.reveal) return nothing;
    return rareMazeFields(this.#context, this.#form, this.#changer(onChange));
  }

  fitOn(paper: Paper): number {
    // Portrait and landscape are compared with the same number of mazes on a page.
    const { sizes, pages } = placeMazes(this.#setOn(uprightOf(paper)));
    return cellMmOf(sizes.at(-1)!, { paper, perPage: pages.at(-1)!.perPage, captionMm: 0 });
  }

  pages(setup: PrintSetup) {
    const { text } = this.#context;
    const withholdsFirstAnswer = this.#withholdsFirstAnswer;
    const set = { ...setup, ...this.#setOn(setup.paper), withholdsFirstAnswer };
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

  get #series(): MazeSeries {
    return this.#seriesOf(this.#form, this.#count, this.#isRising ? 'on' : '');
  }

  /**
   * Whether the first maze is still much like the given one. A few more loops, say, hardly change
   * its solution.
   */
  get #startsWithGiven(): boolean {
    const [form, given] = [this.#form, formOf(this.#given)];
    const sides =
      given.shape === 'circle' ? (['columns'] as const) : (['columns', 'rows'] as const);
    return (
      (!this.#isRising || form.reveal !== '') &&
      form.shape === given.shape &&
      form.reveal === given.reveal &&
      sides.every((side) => Number(form[side]) === Number(given[side]))
    );
  }

  get #withholdsFirstAnswer(): boolean {
    return this.withholdsAnswer && this.#startsWithGiven;
  }

  #setOn(paper: Paper) {
    return { paper, series: this.#series, perPage: this.#perPage, codeFor: this.codeFor };
  }

  #risingField(onChange: () => void) {
    const { text } = this.#context;
    const onRising = (isOn: boolean) => {
      this.#isRising = isOn;
      onChange();
    };
    return html`${checkField(text('rising'), this.#isRising, onRising)}
    ${this.#isRising ? html`<p class="note">${text('risingNote')}</p>` : nothing}`;
  }

  #roomNote(paper: Paper) {
    const { text, errors } = this.#context;
    if (problemOf(errors, () => this.#series)) return nothing;
    const { pages, tooFineMm } = placeMazes(this.#setOn(paper));
    if (tooFineMm)
      return html`<p class="note">${text('tooFine', { mm: Math.round(10 * tooFineMm) / 10 })}</p>`;
    const asked = Math.min(this.#perPage, this.puzzleCount);
    const hasFewer = pages.some(({ perPage }) => perPage < asked);
    return hasFewer ? html`<p class="note">${text('moreRoom')}</p>` : nothing;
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
