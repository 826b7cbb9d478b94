import { html, nothing } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { live } from 'lit/directives/live.js';
import type { DialogContext } from '../../ui/dialogs.js';
import { choiceField, inputField, linesField, menuField, problemOf } from '../../ui/fields.js';
import { liveText } from '../../ui/live-text.js';
import { PRESET_KINDS, TABLE_ENDS, TABLES, usesTables } from '../questions/option.js';
import { parseOwnQuestions } from '../questions/own-questions.js';
import { QUESTION_COUNT } from '../questions/question.js';
import { draftOf, EMPTY_DRAFT, optionOf, type QuestionDraft } from './question-draft.js';
import type { QuestionFormMessages } from './question-messages.js';

type Context = Pick<DialogContext<QuestionFormMessages>, 'text' | 'errors'>;
type OnChange = (questions: string, problem?: string) => void;

const KINDS = ['none', ...PRESET_KINDS, 'own'] as const;
const RANGES = [5, 10, 20, 50, 100, 1000];

/** The last list that was typed. It is offered again, as a stray tap can close a sheet. */
let lastTyped = '';

class QuestionFields extends AsyncDirective {
  #context!: Context;
  #onChange!: OnChange;
  #draft = EMPTY_DRAFT;
  /** The value from the last rendering, which may lag behind the form's own. */
  #given = '';
  /** The last good value. */
  #questions = '';
  /** The form's footer says any problem, which would then be heard twice. */
  #hasFooter = false;

  render(context: Context, questions: string, onChange: OnChange, { hasFooter = false } = {}) {
    this.#hasFooter = hasFooter;
    this.#context = context;
    this.#onChange = onChange;
    if (questions !== this.#given && questions !== this.#questions) {
      this.#draft = { ...this.#draft, ...draftOf(questions) };
      this.#questions = questions;
    }
    this.#given = questions;
    return this.#renderForm();
  }

  #edit(changes: Partial<QuestionDraft>): void {
    this.#draft = { ...this.#draft, ...changes };
    const problem = this.#problem;
    if (!problem) this.#questions = optionOf(this.#draft);
    this.setValue(this.#renderForm());
    this.#onChange(this.#questions, problem);
  }

  get #problem(): string | undefined {
    const { text, errors } = this.#context;
    const { kind, tables, typed } = this.#draft;
    if (usesTables(kind) && tables.length === 0) return text('chooseTables');
    if (kind === 'own' && !typed.trim()) return text('ownQuestionsHint');
    return problemOf(errors, () => optionOf(this.#draft));
  }

  #renderForm() {
    const { text } = this.#context;
    const { kind, typed } = this.#draft;
    const kinds = KINDS.map((each): [string, string] => [each, text(`ask-${each}`)]);
    const onKind = (chosen: string) =>
      this.#edit({ kind: chosen as typeof kind, typed: typed || lastTyped });
    return html`${menuField(text('questions'), kinds, kind, onKind)}
    ${kind === 'own' ? this.#renderOwn() : kind === 'none' ? nothing : this.#renderPreset()}`;
  }

  #renderPreset() {
    const { text } = this.#context;
    const { kind, count } = this.#draft;
    const { least: min, most: max } = QUESTION_COUNT;
    const onCount = (value: string) => this.#edit({ count: Number(value) });
    return html`${usesTables(kind) ? this.#renderTables() : this.#renderNumbers('range', text('numbersUpTo'), RANGES)}
    ${inputField(text('questionCount', { count }), count, onCount, { type: 'range', min, max })}`;
  }

  /** A link may have a number that is not among the usual ones. */
  #renderNumbers(field: 'range' | 'tableEnd', label: string, usual: readonly number[], sign = '') {
    const chosen = this.#draft[field];
    const numbers = [...new Set([...usual, chosen])].sort((a, b) => a - b).map(String);
    return choiceField(
      label,
      numbers.map((number): [string, string] => [number, sign + number]),
      String(chosen),
      (number) => this.#edit({ [field]: Number(number) }),
    );
  }

  #renderTables() {
    const { text } = this.#context;
    const { tables } = this.#draft;
    const toggle = (table: number) =>
      this.#edit({ tables: TABLES.filter((each) => tables.includes(each) !== (each === table)) });
    const renderTable = (table: number) =>
      html`<label>
        <input
          type="checkbox"
          .checked=${live(tables.includes(table))}
          @change=${() => toggle(table)}
        />${table}
      </label>`;
    return html`<fieldset>
        <legend>${liveText(text(tables.length > 0 ? 'tables' : 'chooseTables'))}</legend>
        <div class="choices in-sixes">${TABLES.map(renderTable)}</div>
      </fieldset>
      ${this.#renderNumbers('tableEnd', text('tablesUpTo'), TABLE_ENDS, '× ')}`;
  }

  /** The line beneath says how the list has been read, or why it could not be. */
  #renderOwn() {
    const { text } = this.#context;
    const { typed } = this.#draft;
    const problem = this.#problem;
    const list = problem ? [] : parseOwnQuestions(typed);
    const isWrong = Boolean(problem && typed.trim());
    const onType = (list: string) => this.#edit({ typed: (lastTyped = list) });
    // With nothing typed, the problem is how to write a list.
    const description = isWrong ? undefined : problem;
    const kind = { rows: 6, dir: 'auto', isProse: true, isWrong, description } as const;
    return html`${linesField(text('ownQuestions'), typed, onType, kind)}
      <p
        class=${isWrong ? 'problem' : 'note'}
        role="status"
        aria-live=${problem && this.#hasFooter ? 'off' : nothing}
      >
        ${liveText(problem ?? text('ownQuestionsRead', { count: list.length, ...list[0]! }))}
      </p>`;
  }
}

/**
 * The form for the `questions` option, which is empty for none. It keeps what is entered. While that
 * is of no use yet, `onChange` gets the last good value and the problem.
 */
export const questionFields = directive(QuestionFields);
