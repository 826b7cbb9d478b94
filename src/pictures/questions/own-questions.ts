// Reads the questions that a teacher types, or pastes from a document or a spreadsheet.
import { dsvFormat } from 'd3-dsv';
import { checkLength } from '../../core/options.js';
import { charactersOf } from '../model/labels.js';
import { checkCount, checkQuestion, type Question } from './question.js';

interface Row {
  /** Where the row begins, counted from 1. */
  line: number;
  text: string;
}

const MAX_LIST_LENGTH = 20_000;
/** As in `dog = perro`, `dog -> perro`, `dog - perro` and `dog: perro`. */
const SIGNS = [/=>|[=＝]/, /->|→/, /\s[-–—]\s/, /:\s|：/];
const DELIMITERS = [';', ',', '|'];
/** A number or a bullet, but no minus sign. */
const LIST_MARK = /^(?:\d+[.)]\s|[*•]\s|-\s(?!\d)|\d+\t(?=.*\t))/;
/** The line under the header of a Markdown table. */
const RULE = /^[-|:\s]+$/;
const WORD = /^\p{L}[\p{L}\p{M}'’ -]+$/u;
const WORD_BREAK = /[,;，、،]/;
/** The titles of the two columns, in the languages of the packs. */
const HEADER = {
  question:
    /^(?:questions?|words?|terms?|fragen?|preguntas?|perguntas?|(?:за)?питання|السؤال|سؤال|問題|问题):?$/i,
  answer:
    /^(?:answers?|definitions?|antwort(?:en)?|réponses?|respuestas?|respostas?|відповідь|الإجابة|الجواب|答え|答案):?$/i,
};

/** A cell of a spreadsheet comes in quotes if it has a line break, and stays in one row. */
function rowsOf(text: string): Row[] {
  const rows =
    text.replace(/\r\n?/g, '\n').match(/(?:(?:^|\t)"(?:[^"\t]|"")*"(?=\t|$)|.)*\n?/gm) ?? [];
  let next = 1;
  return rows
    .map((row) => {
      const line = next;
      next += row.split('\n').length - 1;
      return { line, text: row.trim() };
    })
    .filter((row) => row.text && !RULE.test(row.text));
}

/** Quotes that do not enclose a whole cell are part of its text. */
function cellsOf(text: string, delimiter: string): string[] {
  const isQuoted = new RegExp(`(?:^|[${delimiter}])"(?:[^"]|"")*"(?:[${delimiter}]|$)`).test(text);
  const cells = isQuoted ? dsvFormat(delimiter).parseRows(text).flat() : text.split(delimiter);
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

/** A question may have the sign too, as in `x = 3 + 4 = 7`. */
function splitAtLast(text: string, sign: RegExp): string[] {
  return new RegExp(`^(.*)(?:${sign.source})(.+)$`, 's').exec(text)?.slice(1) ?? [text];
}

/** Of the ways to cut a line in two, the first that suits the most lines. */
function splitterFor(texts: string[]): (text: string) => string[] {
  const splitters = [
    ...SIGNS.map((sign) => (text: string) => splitAtLast(text, sign)),
    ...DELIMITERS.map((delimiter) => (text: string) => cellsOf(text, delimiter)),
  ];
  const fits = splitters.map((split) => texts.filter((text) => split(text).length === 2).length);
  return splitters[fits.indexOf(Math.max(...fits))]!;
}

/** `because` is asked as `b_c_u_e (a e s)`: the letters that are left out follow, out of order. */
function spellingOf(word: string): Question {
  const letters = charactersOf(word);
  const isHidden = (letter: string, at: number) => at % 2 === 1 && /\p{L}/u.test(letter);
  const shown = letters.map((letter, at) => (isHidden(letter, at) ? '_' : letter)).join('');
  return { question: `${shown} (${letters.filter(isHidden).sort().join(' ')})`, answer: word };
}

/** The words of a list that has nothing else. Lines that all have two are columns instead. */
function wordsOf(rows: Row[]): Row[] | undefined {
  const isSpaced = rows.length === 1 && !WORD_BREAK.test(rows[0]!.text);
  const lines = rows.map(({ line, text }) =>
    text
      .replace(/\.$/, '')
      .split(isSpaced ? ' ' : WORD_BREAK)
      .map((part) => ({ line, text: part.trim() }))
      .filter((word) => word.text),
  );
  const words = lines.flat();
  const isWord = ({ text }: Row) => WORD.test(text) && !text.includes(' - ');
  const hasColumns =
    lines.length > 1 && lines.filter(({ length }) => length === 2).length > lines.length / 2;
  return words.every(isWord) && !hasColumns ? words : undefined;
}

/** The question and the answer of a row, or nothing if it has not just two parts. */
function halvesOf(text: string, split: (text: string) => string[]): string[] {
  const parts = text.includes('\t') ? cellsOf(text, '\t') : split(text);
  // A spreadsheet may have the equals sign in a column of its own, or after the question.
  if (parts.length === 3 && parts[1] === '=') parts.splice(1, 1);
  return parts.length === 2 ? [parts[0]!.trim().replace(/[=＝]$/, ''), parts[1]!.trim()] : [];
}

/** Lines of `question = answer`, two columns, or bare words to spell. An error names its line. */
export function parseOwnQuestions(text: string): Question[] {
  let rows = rowsOf(checkLength('list', text, MAX_LIST_LENGTH));
  if (rows.every((row) => LIST_MARK.test(row.text)))
    rows = rows.map((row) => ({ ...row, text: row.text.replace(LIST_MARK, '').trim() }));
  const split = splitterFor(rows.map((row) => row.text));
  const questions =
    wordsOf(rows)?.map((word) => checkQuestion(spellingOf(word.text), word.line)) ??
    rows.flatMap((row, index) => {
      const [question = '', answer = ''] = halvesOf(row.text, split);
      const isHeader = index === 0 && HEADER.question.test(question) && HEADER.answer.test(answer);
      return isHeader ? [] : checkQuestion({ question, answer }, row.line, row.text);
    });
  checkCount(questions.length, 1);
  return questions;
}

/** Text that `parseOwnQuestions` reads as the same list. */
export function formatOwnQuestions(list: Question[]): string {
  const lineOf = ({ question, answer }: Question) =>
    /[=＝]/.test(answer)
      ? dsvFormat('\t').formatRow([question, answer])
      : `${question} = ${answer}`;
  return list.map(lineOf).join('\n');
}
