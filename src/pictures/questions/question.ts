import { isRecord } from '../../core/checks.js';
import { withLatinDigits } from '../../core/digits.js';
import { quoted } from '../model/errors.js';
import { questionError } from './errors.js';

export interface Question {
  question: string;
  answer: string;
}

/** A list of one's own may be shorter than `least`. */
export const QUESTION_COUNT = { least: 10, usual: 20, most: 40 };
export const MAX_ANSWER_LENGTH = 40;
const MAX_QUESTION_LENGTH = 120;

/** The same text for all the ways to type one answer. Accents count, as spelling is asked for. */
export function answerKey(text: string): string {
  return (
    text
      .replace(/[‘’ʼ´`]/g, "'")
      .normalize('NFKC')
      // By way of capitals, ß meets SS, and the Turkish ı and İ meet I.
      .toLowerCase()
      .toUpperCase()
      .replaceAll('I\u0307', 'I')
      .normalize()
      .replace(/\p{Cf}|\u0640|\ufe0f/gu, '')
      .replace(/\p{Nd}+/gu, withLatinDigits)
      .replace(/[\p{Pd}−]/gu, '-')
      .replaceAll('⁄', '/')
      .replace(/(\d)[,٫،](?=\d)/g, '$1.')
      .replace(/\s+/g, ' ')
      .replace(/ ?([^\p{L}\p{M}\p{N} ]) ?/gu, '$1')
      .trim()
      .replace(/([\p{L}\d])[.。]$/u, '$1')
      .replace(/^0+(?=\d+$)/, '')
  );
}

/** `1,250`, `1 250` or `1.000`, but not `3.142`. */
const THOUSANDS = /^[1-9]\d{0,2}(?:(?:[,٬\s]\d{3})+|(?:\.\d{3})*\.\d\d0)$/;

function keysOf(text: string): string[] {
  const number = withLatinDigits(text.trim());
  return [text, ...(THOUSANDS.test(number) ? [number.replace(/\D/g, '')] : [])].map(answerKey);
}

export const isRightAnswer = ({ answer }: Question, text: string): boolean =>
  keysOf(text).some((key) => keysOf(answer).includes(key));

/** Such as `6 × 7`, which is shown with an equals sign after it. */
export const isArithmetic = (question: string): boolean =>
  /^\d+( ?[-+−×x*÷:/] ?\d+)+$/.test(question);

/** The indexes of the questions, in one list for each answer. */
export function groupByAnswer(questions: Question[]): number[][] {
  const groups = new Map<string, number[]>();
  for (const [index, { answer }] of questions.entries()) {
    const key = answerKey(answer);
    groups.set(key, [...(groups.get(key) ?? []), index]);
  }
  return [...groups.values()];
}

export function checkCount(count: number, least: number): void {
  if (!Number.isInteger(count) || count < least || count > QUESTION_COUNT.most)
    throw questionError('question-count', { count, least, limit: QUESTION_COUNT.most });
}

const tidy = (value: unknown) =>
  ['string', 'number'].includes(typeof value)
    ? String(value)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
    : '';

/** A tidy copy, each half on one line. An error names the `line`, and quotes what was `written`. */
export function checkQuestion(value: unknown, line: number, written?: string): Question {
  const given = isRecord(value) ? value : { question: value };
  const [question, answer] = [tidy(given.question), tidy(given.answer)];
  if (question.length > MAX_QUESTION_LENGTH || answer.length > MAX_ANSWER_LENGTH) {
    const limits = { limit: MAX_QUESTION_LENGTH, answerLimit: MAX_ANSWER_LENGTH };
    throw questionError('question-too-long', { line, ...limits });
  }
  if (!question || !answerKey(answer))
    throw questionError('question-line', { line, text: quoted(written ?? question + answer) });
  return { question, answer };
}

export function checkQuestions(list: unknown[]): Question[] {
  checkCount(list.length, 1);
  return Array.from(list, (value, index) => checkQuestion(value, index + 1));
}
