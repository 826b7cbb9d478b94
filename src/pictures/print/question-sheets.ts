import { html, nothing } from 'lit';
import { isolated } from '../../core/bidi.js';
import { isWhole } from '../../core/checks.js';
import { sum } from '../../core/statistics.js';
import type { SvgNode } from '../../core/svg.js';
import type { PrintSetup } from '../../print/pack-part.js';
import { rememberLast } from '../../print/remember-last.js';
import { isBook, roomOn, sheet, type Code, type Page, type Paper } from '../../print/sheet.js';
import { inputField } from '../../ui/fields.js';
import { countByColor } from '../model/picture.js';
import { layQuestions } from '../questions/lay-questions.js';
import { makeQuestions } from '../questions/make-questions.js';
import { withVersion } from '../questions/option.js';
import type { Question } from '../questions/question.js';
import { coarseField } from './coarse-field.js';
import { coloredGrid, covered } from './grids.js';
import { coarsened, finishedOf, lettered, type LetteredQuiz } from './lettering.js';
import {
  arrange,
  cellMmOf,
  leastCellMm,
  letterGrid,
  planOf,
  type Plan,
} from './question-layout.js';
import type { Panel } from './question-panel.js';
import type { Sheets, Subject } from './sheets.js';
import { versionsKey } from './versions-key.js';

const MOST_VERSIONS = 60;
/** A smaller picture may leave questions out. For a larger one, a key need not deal each version's cells. */
const CELLS_FOR_EVERY_QUESTION = 400;

type Use = Parameters<Page>[0];

/** A picture with questions, in one version or in many. */
export class QuestionSheets implements Sheets {
  readonly #subject: Subject;
  readonly #quiz = rememberLast((questions: string, seed: string, version: number) =>
    lettered(layQuestions(this.#subject.picture, questions, seed, version)),
  );
  readonly #coarse = rememberLast(coarsened);
  /** The instruction is an argument only so that a change of language makes a new plan. */
  readonly #plan = rememberLast<[LetteredQuiz, Code | undefined, Paper, instruction: string], Plan>(
    (quiz, code, paper) => planOf({ quiz, code, text: this.#subject.text }, roomOn(paper)),
  );

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  get problem(): string | undefined {
    return this.#count ? undefined : this.#subject.text('badVersions', { limit: MOST_VERSIONS });
  }

  /** The numbers of the sheets. One sheet is the puzzle as it stands. */
  get versions(): number[] {
    const length = this.#count ?? 1;
    if (length === 1) return [Number(this.#subject.options.version ?? 0)];
    return Array.from({ length }, (_, index) => index + 1);
  }

  fields(paper: Paper, onChange: () => void) {
    const subject = this.#subject;
    const { text, printing } = subject;
    const onVersions = (versions: string) => {
      subject.printing = { ...subject.printing, versions };
      onChange();
    };
    const { plan, shrinking, panelOf } = this.#layOut(paper);
    const panel = panelOf(this.versions[0]!);
    const offer = {
      isOn: this.#isCoarse,
      grid: panel.quiz.grid,
      cellMm: cellMmOf(panel, plan),
      warning: (value: number) => text('smallLetters', { value }),
    };
    const range = { type: 'number', min: 1, max: MOST_VERSIONS } as const;
    return html`${inputField(text('versions'), printing.versions ?? 1, onVersions, range)}
    ${shrinking < 1 ? coarseField(subject, offer, onChange) : nothing}
    ${plan.place === 'apart' ? html`<p class="note">${text('questionsApart')}</p>` : nothing}`;
  }

  /** Larger cells count for little if they cost a smaller type, or a second page. */
  fitOn(paper: Paper): number {
    const { plan, shrinking } = this.#layOut(paper);
    return shrinking * plan.size ** 2 * (plan.place === 'apart' ? 0.01 : 1);
  }

  pages({ title, paper, firstNumber, isPack }: PrintSetup) {
    const { text, isMystery, isInPlay } = this.#subject;
    const { plan, panelOf } = this.#layOut(paper);
    const { versions } = this;
    const room = roomOn(paper);
    const headed = (note: string, version: number, content: SvgNode[]) => {
      const numbers = [
        isPack && firstNumber,
        version && isolated(text('version', { number: version })),
      ];
      const suffix = numbers.map((each) => (each ? ` · ${each}` : '')).join('');
      return sheet(paper, { title, suffix, note }, content);
    };
    const shown = (use: Use) => (answer: string) => (isInPlay && use === 'preview' ? '?' : answer);

    const pagesOf = (version: number, isSolved: boolean): Page[] => {
      const contentOf = (use: Use) => {
        const panel = { ...panelOf(version), ...(isSolved && { written: shown(use) }) };
        const { quiz } = panel;
        return arrange(panel, plan, room, () => {
          if (isMystery && use === 'preview') return letterGrid(quiz, covered(quiz.grid));
          return isSolved && !isMystery ? coloredGrid(finishedOf(quiz)) : letterGrid(quiz);
        });
      };
      const note = isSolved ? text('answers') : isBook(paper) ? '' : text('nameLine');
      // A preview needs one page, so the others are laid out only if their number is in doubt.
      const length = plan.place === 'apart' ? contentOf('paper').length : 1;
      return Array.from(
        { length },
        (_, index) => (use?: Use) => headed(note, version, contentOf(use)[index]!().nodes),
      );
    };

    const puzzles = versions.flatMap((version) => pagesOf(version, false));
    if (versions.length === 1) return { puzzles, answers: pagesOf(versions[0]!, true) };
    const { questions = '', seed = '' } = this.#subject.options;
    const isSmall = sum(countByColor(this.#subject.picture)) < CELLS_FOR_EVERY_QUESTION;
    const askedIn = (version: number): Question[] =>
      isSmall
        ? this.#quiz(questions, seed, version).questions
        : makeQuestions(questions, { seed, version });
    const lists = versions.map((version) => askedIn(version).map(({ answer }) => answer));
    const picture = isMystery ? undefined : finishedOf(panelOf(1).quiz);
    const keyOf = rememberLast((isHidden: boolean) => versionsKey(lists, picture, room, isHidden));
    const answers = keyOf(isInPlay).map(
      (_, index): Page =>
        (use) =>
          headed(text('answers'), 0, keyOf(isInPlay && use === 'preview')[index]!.nodes),
    );
    return { puzzles, answers };
  }

  get #count(): number | undefined {
    const count = Number(this.#subject.printing.versions ?? 1);
    return isWhole(count, 1, MOST_VERSIONS) ? count : undefined;
  }

  /** A sheet of questions is for a child, so this is on unless it was turned off. */
  get #isCoarse(): boolean {
    return this.#subject.printing.coarse !== 'off';
  }

  /** The first version decides the plan and the grid of all. Below 1, `shrinking` would suit a child. */
  #layOut(paper: Paper) {
    const subject = this.#subject;
    const { options, text } = subject;
    const fineOf = (version: number): Panel => ({
      quiz: this.#quiz(options.questions!, options.seed ?? '', version),
      code: subject.codeFor?.(withVersion(options, version)),
      text,
    });
    const first = fineOf(this.versions[0]!);
    const plan = this.#plan(first.quiz, first.code, paper, text('instruction'));
    const shrinking = cellMmOf(first, plan) / leastCellMm(first.quiz);
    const scale = this.#isCoarse ? shrinking : 1;
    const panelOf = (version: number): Panel => {
      const fine = fineOf(version);
      return { ...fine, quiz: this.#coarse(fine.quiz, scale) };
    };
    return { plan, shrinking, panelOf };
  }
}
