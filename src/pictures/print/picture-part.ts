import { html } from 'lit';
import { randomSeed } from '../../core/ids.js';
import { without } from '../../core/options.js';
import type { PartContent, PrintPart, PrintSetup } from '../../print/pack-part.js';
import type { Paper } from '../../print/sheet.js';
import type { DialogContext } from '../../ui/dialogs.js';
import { questionFields } from '../components/question-fields.js';
import type { PictureMessages } from '../messages.js';
import { LabelSheets } from './label-sheets.js';
import { QuestionSheets } from './question-sheets.js';
import type { Sheets, Subject } from './sheets.js';

export interface PrintedPicture extends Omit<Subject, 'text'> {
  title: () => string;
  /** Called when the answers to the questions that it began with go to the printer. */
  onGivenSolved?: () => void;
}

/** One picture to print, with labels or with questions. */
export class PicturePart implements PrintPart {
  readonly puzzleCount = 1;
  readonly #context: DialogContext<PictureMessages>;
  readonly #given: PrintedPicture;
  readonly #subject: Subject;
  readonly #withLabels: LabelSheets;
  readonly #withQuestions: QuestionSheets;
  #questionsProblem: string | undefined;

  constructor(context: DialogContext<PictureMessages>, given: PrintedPicture) {
    this.#context = context;
    this.#given = given;
    this.#subject = { ...given, text: context.text };
    this.#withLabels = new LabelSheets(this.#subject);
    this.#withQuestions = new QuestionSheets(this.#subject);
    this.#ask(given.options.questions ?? '');
  }

  get title(): string {
    return this.#given.title();
  }

  get content(): PartContent {
    const { options, printing } = this.#subject;
    return { options, printing };
  }

  get hasAnswersAtFirst(): boolean {
    return this.#sheets === this.#withQuestions;
  }

  get problem(): string | undefined {
    return this.#questionsProblem ?? this.#sheets.problem;
  }

  fields(paper: Paper, onChange: () => void) {
    const onQuestions = (questions: string, problem?: string) => {
      this.#ask(questions);
      this.#questionsProblem = problem;
      onChange();
    };
    return html`${questionFields(this.#context, this.#subject.options.questions ?? '', onQuestions, { hasFooter: true })}
    ${this.#sheets.fields(paper, onChange)}`;
  }

  fitOn(paper: Paper): number {
    return this.#sheets.fitOn(paper);
  }

  pages(setup: PrintSetup) {
    return this.#sheets.pages(setup);
  }

  /** Other versions have many of the same questions, and those of a list have all of them. */
  onAnswersPrinted(): void {
    const { questions } = this.#given.options;
    if (questions && questions === this.#subject.options.questions) this.#given.onGivenSolved?.();
  }

  get #sheets(): Sheets {
    return this.#subject.options.questions ? this.#withQuestions : this.#withLabels;
  }

  /** Questions need a seed. Without them, only a generated picture has a use for one. */
  #ask(questions: string): void {
    const { options } = this.#subject;
    this.#subject.options = questions
      ? { seed: randomSeed(), ...without(options, 'labels'), questions }
      : without(options, 'questions', 'version', ...(options.pattern ? [] : ['seed']));
  }
}
