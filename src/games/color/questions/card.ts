import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { hasRightToLeft } from '../../../core/bidi.js';
import { hasControls } from '../../../element/frame/common-controls.js';
import { charactersOf } from '../../../pictures/model/labels.js';
import {
  isArithmetic,
  MAX_ANSWER_LENGTH,
  type Question,
} from '../../../pictures/questions/question.js';
import { button, icon, type Button } from '../../../ui/controls.js';
import { ICON_CHECK, ICON_CLOSE } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import type { ColorContext } from '../context.js';
import type { Answering } from './answering.js';
import { describePlace, describeQuestion, describeVerdict } from './speech.js';

const ICON_ERASE = 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5';
const DIGITS = [...'1234567890'];
/** Arithmetic of up to this length fits on one line with its field. */
const MOST_INLINE_LETTERS = 11;

/** The field keeps the focus, so a phone's keyboard stays up and a screen reader stays in place. */
function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest('button')) event.preventDefault();
}

/** The question and its field, with a number pad if every answer is a whole number. */
export function renderCard(context: ColorContext, answering: Answering) {
  const { game, text } = context;
  const { questions } = answering.quiz;
  const isNumeric = questions.every(({ answer }) => /^\d+$/.test(answer));
  const isSum =
    isNumeric &&
    questions.every(
      ({ question }) => isArithmetic(question) && question.length <= MOST_INLINE_LETTERS,
    );
  const hasPad = isNumeric && hasControls(context);
  const skip: Button = { label: text('skip'), look: 'plain', onClick: () => answering.skip(1) };
  return html`<div
    class="question"
    part="question"
    role="group"
    aria-label=${describeQuestion(context, answering)}
    ?inert=${!game.takesMoves}
    @mousedown=${keepFocus}
  >
    <div class="slate ${answering.isWrong ? 'wrong' : ''}">
      ${renderVerdict(context, answering)}
      <div class=${isSum ? 'sum' : 'words'}>
        ${renderAsked(answering, isSum)}
        ${renderField(context, answering, hasPad ? 'none' : isNumeric ? 'numeric' : 'text')}
        ${hasPad ? nothing : button(checkButton(context, answering))}
      </div>
      ${button({ ...skip, repeats: true })}
    </div>
    ${hasPad ? renderNumberPad(context, answering) : nothing}
  </div>`;
}

function renderVerdict(context: ColorContext, answering: Answering) {
  const { verdict } = answering;
  const words = describeVerdict(context, answering) ?? describePlace(context, answering);
  return html`<p class="verdict ${verdict?.isRight ? 'right' : ''}">
    ${verdict && icon(verdict.isRight ? ICON_CHECK : ICON_CLOSE)}<span>${liveText(words)}</span>
  </p>`;
}

/** The longest question holds the room, so that the picture stays still from one to the next. */
function renderAsked({ quiz, index }: Answering, isSum: boolean) {
  const texts = quiz.questions.map(({ question }) => question);
  const asked = texts[index]!;
  if (isSum) return html`<p class="asked" translate="no">${asked} =</p>`;
  const longest = texts.reduce((most, each) => (each.length > most.length ? each : most));
  // Translating the page would give away the answers to a vocabulary test.
  return html`<p
    class="asked"
    translate="no"
    dir=${hasRightToLeft(asked) ? 'rtl' : 'ltr'}
    data-longest=${longest}
  >
    <span>${liveText(asked)}</span>
  </p>`;
}

/** Such as `c_t` for `cat`, where a child might type only the letter that is missing. */
function showsAnswerWithGaps({ question, answer }: Question): boolean {
  const shown = charactersOf(question);
  const fits = (letter: string, at: number) => [letter, '_'].includes(shown[at]!);
  return /^\p{L}.*_/u.test(question) && charactersOf(answer).every(fits);
}

/** A phone's corrections and suggestions would do the spelling. */
function renderField({ text }: ColorContext, answering: Answering, keyboard: string) {
  const isWord = showsAnswerWithGaps(answering.quiz.questions[answering.index]!);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Enter' && !event.isComposing && !event.repeat) answering.check();
  };
  return html`<input
    data-takes-keys
    aria-label=${text('answer')}
    aria-describedby="hint"
    aria-invalid=${answering.isWrong}
    dir=${keyboard === 'text' ? 'auto' : 'ltr'}
    placeholder=${isWord ? text('wholeWord') : nothing}
    inputmode=${keyboard}
    enterkeyhint="go"
    maxlength=${2 * MAX_ANSWER_LENGTH}
    autocomplete="off"
    autocorrect="off"
    autocapitalize="off"
    spellcheck="false"
    writingsuggestions="false"
    .value=${live(answering.typed)}
    @input=${({ target }: Event) => answering.type((target as HTMLInputElement).value)}
    @keydown=${onKeyDown}
  />`;
}

function checkButton({ text }: ColorContext, answering: Answering): Button {
  return { label: text('checkAnswer'), look: 'primary', onClick: () => answering.check() };
}

function renderNumberPad(context: ColorContext, answering: Answering) {
  const { text } = context;
  const key = (label: string, onClick: () => void): Button => ({
    label,
    look: 'plain',
    repeats: true,
    onClick,
  });
  const append = (digit: string) =>
    answering.type(answering.isWrong ? digit : answering.typed + digit);
  const erase = () => answering.type(answering.typed.slice(0, -1));
  return html`<div class="digits" role="group" aria-label=${text('numberPad')}>
    ${DIGITS.map((digit) => button(key(digit, () => append(digit))))}
    ${button({ ...key(text('erase'), erase), look: 'bare', icon: ICON_ERASE })}
    ${button({ ...checkButton(context, answering), icon: ICON_CHECK })}
  </div>`;
}
