import { html, nothing } from 'lit';
import { hasRightToLeft } from '../core/bidi.js';
import { clamp } from '../core/checks.js';
import { Emitter } from '../core/emitter.js';
import { runInSlices } from '../core/run-in-slices.js';
import type { DialogContext } from '../ui/dialogs.js';
import { fieldStyles } from '../ui/field-styles.js';
import { checkField, folded, formFooter, problemOf } from '../ui/fields.js';
import { ICON_PRINT } from '../ui/icons.js';
import { boundPage } from './book.js';
import { layoutFields } from './layout-fields.js';
import type { printMessages } from './messages.js';
import type { PrintLayout, PrintPart } from './pack-part.js';
import { renderPreview } from './preview.js';
import { PrintJob } from './print-job.js';
import { printStyles } from './print-styles.js';
import { mountPages, svgElement } from './printer.js';
import { rememberLast } from './remember-last.js';
import { sandboxNote } from './sandbox-note.js';
import { turnToFit, uprightSheet, usualPaper, type Page, type Paper } from './sheet.js';

/** What a page that shows the form brings to it. */
interface Surroundings {
  /** The page has a field for the title, so the form needs none. */
  hasOwnTitle?: boolean;
  /** It stands beside Print. */
  otherButton?: unknown;
}

/** A pack that is drawn in this time prints within the click, which spares Safari's question. */
const AT_ONCE_MS = 200;

/** Choices beside a live preview. Until it is closed, the browser's own Print gives the pages too. */
export class PrintForm {
  readonly changes = new Emitter();
  readonly parts: PrintPart[];
  readonly #context: DialogContext<typeof printMessages>;
  readonly #layout: PrintLayout;
  #paper: Paper = usualPaper();
  #pages: Page[] = [];
  /** The part that each page comes from. */
  #sources: PrintPart[] = [];
  #shownIndex = 0;
  #problem: string | undefined;
  #job: PrintJob<SVGElement> | undefined;
  /** Present while the pages are being drawn in slices. */
  #preparing: AbortController | undefined;
  #unmount: (() => void) | undefined;

  constructor(
    context: DialogContext<typeof printMessages>,
    parts: PrintPart[],
    layout: PrintLayout,
  ) {
    this.#context = context;
    this.parts = parts;
    this.#layout = layout;
    context.dialogs.addStyles(fieldStyles, printStyles);
    // The pages stay until the form closes: on a phone, printing goes on after `print()` returns.
    addEventListener('beforeprint', this.#mount);
    this.update();
  }

  get title(): string {
    const [first, second] = this.parts;
    return this.#layout.title ?? (first && !second ? first.title : this.#context.text('packTitle'));
  }

  readonly close = (): void => {
    removeEventListener('beforeprint', this.#mount);
    this.#dropSheets();
  };

  /** Lays the pages out again, after any change. Only the one in the preview is drawn. */
  readonly update = (): void => {
    this.#dropSheets();
    this.#problem =
      problemOf(this.#context.errors, () => this.#layOut()) ??
      this.parts.find((part) => part.problem)?.problem;
    this.#shownIndex = clamp(this.#shownIndex, 0, Math.max(0, this.#pages.length - 1));
    this.#context.dialogs.refresh();
    this.changes.emit();
  };

  /** Has the preview show one of this part's pages. */
  turnTo(part: PrintPart): void {
    if (this.#sources[this.#shownIndex] === part) return;
    this.#shownIndex = Math.max(0, this.#sources.indexOf(part));
    this.#context.dialogs.refresh();
  }

  fieldsOf(part: PrintPart) {
    const onChange = () => {
      this.update();
      this.turnTo(part);
    };
    const rare = part.rareFields?.(onChange) ?? nothing;
    return html`${part.fields(this.#paper, onChange)}
    ${rare === nothing ? nothing : folded(this.#context.text('moreOptions'), rare)}`;
  }

  /** `main` has the parts' fields, and `extras` comes after the common ones. */
  render(main: unknown, extras?: unknown, { hasOwnTitle, otherButton }: Surroundings = {}) {
    const { text } = this.#context;
    const change = (changes: Partial<PrintLayout>) => {
      Object.assign(this.#layout, changes);
      this.update();
    };
    if (this.parts.length === 0) return main;
    const title = hasOwnTitle ? undefined : this.title;
    return html`<div class="roomy split">
        ${this.#renderPreview()}
        <div class="form">
          ${main}
          ${checkField(text('withAnswers'), this.#hasAnswers, (hasAnswers) => change({ hasAnswers }))}
          ${folded(text('pageLayout'), layoutFields(text, { ...this.#layout, title }, change))}
          ${extras} ${sandboxNote(text)}
        </div>
      </div>
      ${this.#renderFooter(otherButton)}`;
  }

  get #hasAnswers(): boolean {
    return this.#layout.hasAnswers ?? this.parts.some((part) => part.hasAnswersAtFirst);
  }

  #renderFooter(otherButton: unknown) {
    const { text } = this.#context;
    const job = this.#preparing && this.#job;
    const action = job
      ? { label: text('stopPreparing'), onClick: this.update }
      : { label: text('print'), icon: ICON_PRINT, onClick: () => void this.#print() };
    return formFooter(
      this.#problem,
      action,
      job
        ? html`<progress
            class="preparing"
            aria-label=${text('preparing')}
            value=${job.progress}
          ></progress>`
        : otherButton,
    );
  }

  #renderPreview() {
    const { text, dialogs } = this.#context;
    return renderPreview(text, this.#pages, this.#shownIndex, (index) => {
      this.#shownIndex = index;
      dialogs.refresh();
    });
  }

  /** All pages have one direction, so that a pack reads one way up. The answers come last. */
  #layOut(): void {
    const { paper: upright, isBook } = this.#layout;
    const paper = (this.#paper = isBook ? `${upright} book` : turnToFit(upright, this.parts));
    let firstNumber = 1;
    const sets = this.parts.map((part) => {
      const set = part.pages({
        title: this.title,
        paper,
        firstNumber,
        isPack: this.parts.length > 1,
      });
      firstNumber += part.puzzleCount;
      return set;
    });
    const answers = this.#hasAnswers ? sets.map((set) => set.answers) : [];
    const runs = [...sets.map((set) => set.puzzles), ...answers];
    const pages = runs.flat();
    this.#sources = runs.flatMap((run, index) => run.map(() => this.parts[index % sets.length]!));
    const isRightToLeft = hasRightToLeft(this.#context.text('answers'));
    const bind = (page: Page, index: number) => boundPage(page, paper, index + 1, isRightToLeft);
    this.#pages = isBook ? pages.map(bind) : pages;
  }

  #presentJob(): PrintJob<SVGElement> {
    return (this.#job ??= new PrintJob(this.#pages, (drawing) =>
      svgElement(uprightSheet(drawing, this.#paper)),
    ));
  }

  async #print(): Promise<void> {
    const job = this.#presentJob();
    job.work(AT_ONCE_MS);
    if (!job.isDone) {
      const { signal } = (this.#preparing = new AbortController());
      // Drawing a long form after every slice would take longer than the pages.
      const showPercent = rememberLast<[percent: number], void>(this.#context.dialogs.refresh);
      const onProgress = (progress: number) => showPercent(Math.floor(100 * progress));
      try {
        await runInSlices(job.rest(), { signal, onProgress });
      } catch (failure) {
        if (signal.aborted) return;
        throw failure;
      }
    }
    this.#mount();
    window.print();
  }

  /** The browser's own Print does not wait, so whatever is left is drawn in one go. */
  readonly #mount = (): void => {
    const job = this.#presentJob();
    this.#stopSlices();
    job.work();
    this.#unmount ??= mountPages(job.sheets, this.#layout.paper);
    if (this.#hasAnswers) for (const part of this.parts) part.onAnswersPrinted?.();
    this.#context.dialogs.refresh();
  };

  #stopSlices(): void {
    this.#preparing?.abort();
    this.#preparing = undefined;
  }

  #dropSheets(): void {
    this.#stopSlices();
    this.#unmount?.();
    this.#unmount = this.#job = undefined;
  }
}
