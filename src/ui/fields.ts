import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { withLatinDigits } from '../core/digits.js';
import { button, type Button } from './controls.js';
import type { ErrorReporter } from './dialogs.js';
import { liveText } from './live-text.js';

const inputOf = (event: Event) => event.target as HTMLInputElement;

/** A row of radio buttons. `choices` holds the label of each value, and `pictureOf` draws one. */
export function choiceField<Value extends string>(
  label: string,
  choices: Partial<Record<Value, string>> | [Value, string][],
  chosen: string,
  onChange: (value: Value) => void,
  pictureOf?: (value: Value) => unknown,
) {
  const entries = Array.isArray(choices) ? choices : (Object.entries(choices) as [Value, string][]);
  return html`<fieldset>
    <legend>${label}</legend>
    <div class="choices ${pictureOf ? 'pictured' : ''}">
      ${entries.map(
        ([value, name]) =>
          html`<label>
            <input
              type="radio"
              name=${label}
              .checked=${live(value === chosen)}
              @change=${() => onChange(value)}
            />${pictureOf?.(value)}${name}
          </label>`,
      )}
    </div>
  </fieldset>`;
}

export function checkField(label: string, isOn: boolean, onChange: (isOn: boolean) => void) {
  return html`<label class="check">
    <input
      type="checkbox"
      .checked=${isOn}
      @change=${(event: Event) => onChange(inputOf(event).checked)}
    />${label}
  </label>`;
}

interface InputKind {
  type?: 'text' | 'number' | 'range' | 'color';
  min?: number;
  max?: number;
  maxLength?: number;
  placeholder?: string;
}

/** A number field drops the digits of an Arabic keyboard, and has no other way to insert at its caret. */
function typeLatinDigits(event: InputEvent): void {
  const typed = event.data ?? '';
  if (withLatinDigits(typed) === typed || !event.cancelable) return;
  event.preventDefault();
  document.execCommand('insertText', false, withLatinDigits(typed));
}

export function inputField(
  label: string,
  value: string | number,
  onChange: (value: string) => void,
  { type = 'text', min, max, maxLength, placeholder }: InputKind = {},
) {
  return html`<label class="field">
    <span>${label}</span>
    <input
      type=${type}
      dir=${type === 'text' && value !== '' ? 'auto' : nothing}
      min=${min ?? nothing}
      max=${max ?? nothing}
      maxlength=${maxLength ?? nothing}
      placeholder=${placeholder ?? nothing}
      .value=${String(value)}
      @beforeinput=${type === 'number' ? typeLatinDigits : nothing}
      @input=${(event: Event) => onChange(inputOf(event).value)}
    />
  </label>`;
}

interface LinesKind {
  rows: number;
  dir?: 'ltr' | 'auto';
  placeholder?: string;
  /** It takes words, and not codes, so their spelling is checked. */
  isProse?: boolean;
  isWrong?: boolean;
  /** What is shown beside it, for a screen reader that arrives by Tab. */
  description?: string;
}

/** A box for typing or pasting several lines. */
export function linesField(
  label: string,
  value: string,
  onChange: (value: string) => void,
  { rows, dir, placeholder, isProse = false, isWrong, description }: LinesKind,
) {
  return html`<label class="field">
    <span>${label}</span>
    <textarea
      rows=${rows}
      dir=${dir ?? nothing}
      placeholder=${placeholder ?? nothing}
      spellcheck=${isProse}
      autocapitalize="off"
      aria-invalid=${isWrong ?? nothing}
      aria-description=${description ?? nothing}
      .value=${live(value)}
      @input=${(event: Event) => onChange(inputOf(event).value)}
    ></textarea>
  </label>`;
}

/** Fields that few people need, folded away under a title. */
export function folded(title: string, fields: unknown, onToggle?: (isOpen: boolean) => void) {
  return html`<details
    @toggle=${({ target }: Event) => onToggle?.((target as HTMLDetailsElement).open)}
  >
    <summary>${title}</summary>
    <div class="form">${fields}</div>
  </details>`;
}

/** The message of whatever `check` throws, if it does. */
export function problemOf(errors: ErrorReporter, check: () => unknown): string | undefined {
  try {
    check();
    return undefined;
  } catch (failure) {
    return errors.explain(failure).message;
  }
}

/** Says what is wrong with a form, as soon as it is. */
export function problemLine(problem: string | undefined) {
  return html`<p class="problem" role="alert">${liveText(problem)}</p>`;
}

/** A form's main button, which stays in view together with any reason why it cannot be used. */
export function formFooter(problem: string | undefined, action: Button, status: unknown = nothing) {
  return html`<div class="footer">
    ${problemLine(problem)} ${status}
    ${button({ look: 'primary', disabled: problem !== undefined, ...action })}
  </div>`;
}

/** For more choices than radio buttons have room for. */
export function menuField(
  label: string,
  choices: [value: string, name: string][],
  chosen: string,
  onChoose: (value: string) => void,
) {
  return html`<label class="field">
    <span>${label}</span>
    <select @change=${({ target }: Event) => onChoose((target as HTMLSelectElement).value)}>
      ${choices.map(([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`)}
    </select>
  </label>`;
}
