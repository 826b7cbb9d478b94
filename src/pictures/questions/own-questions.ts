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
const EQUALS = /[=＝]/;
/** As in `dog - perro`, `dog: perro` and `dog -> perro`. The one that most lines have is taken. */
const OTHER_SIGNS = [/->|→/, /\s[-–—]\s/, /:\s|：/];
const DELIMITERS = [';', ',', '|'];
const LIST_MARK = /^(?:\d+[.)]|[-*•])\s+/;
const WORD = /^\p{L}[\p{L}\p{M}'’ -]+$/u;
const WORD_BREAK = /[,;，、،\t]/;
/** The titles of the two columns, in the languages of the packs. */
const HEADER = [
  /^(?:questions?|words?|terms?|fragen?|preguntas?|perguntas?|(?:за)?питання|السؤال|سؤال|問題|问题):?$/i,
  /^(?:answers?|definitions?|antwort(?:en)?|réponses?|respuestas?|respostas?|відповідь|الإجابة|الجواب|答え|答案):?$/i,
];

/** A cell of a spreadsheet comes in quotes if it has a line break, and stays in one row. */
function rowsOf(text: string): Row[] {
  const rows = text.replace(/\r\n?/g, '\n').match(/(?:(?:^|\t)"[^"\t]*"(?=\t|$)|.)*\n?/gm) ?? [];
  let next = 1;
  return rows
    .map((row) => {
      const line = next;
      next += row.split('\n').length - 1;
      return { line, text: row.trim() };
    })
    .filter((row) => row.text);
}

/** Quotes that do not enclose a whole cell are part of its text. */
function cellsOf(text: string, delimiter: string): string[] {
  const isQuoted = new RegExp(`(?:^|[${delimiter}])"(?:[^"]|"")*"(?:[${delimiter}]|$)`).test(text);
  const cells = isQuoted ? dsvFormat(delimiter).parseRows(text).flat() : text.split(delimiter);
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

/** A question may have the sign too, as in `x = 3 + 4 = 7`. */
function splitAtLast(text: string, sign: RegExp): string[] {
  return new RegExp(`^(.*)(?:${sign.source})>?(.*)$`, 's').exec(text)?.slice(1) ?? [text];
}

/** How the lines that have no tab are cut in two. */
function splitterFor(texts: string[]): (text: string) => string[] {
  const byEquals = (text: string) => splitAtLast(text, EQUALS);
  const splitters = [
    byEquals,
    ...OTHER_SIGNS.map((sign) => (text: string) => splitAtLast(text, sign)),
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

/** The words of a list that has nothing else: one to a line, or all on one line. */
function wordsOf(rows: Row[]): Row[] | undefined {
  const [first] = rows;
  const inLine = rows.length === 1 && first!.text.replace(/\.$/, '');
  const parts = inLine ? inLine.split(WORD_BREAK.test(inLine) ? WORD_BREAK : /\s/) : [];
  const words =
    parts.length > 2
      ? parts.map((part) => ({ ...first!, text: part.trim() })).filter(({ text }) => text)
      : rows.map((row) => ({ ...row, text: row.text.replace(/[,;]$/, '') }));
  return words.every(({ text }) => WORD.test(text) && !text.includes(' - ')) ? words : undefined;
}

/** Lines of `question = answer`, two columns, or bare words to spell. An error names its line. */
export function parseOwnQuestions(text: string): Question[] {
  let rows = rowsOf(checkLength('list', text, MAX_LIST_LENGTH));
  if (rows.every((row) => LIST_MARK.test(row.text) && !/^\d+\.\t[^\t]*$/.test(row.text)))
    rows = rows.map((row) => ({ ...row, text: row.text.replace(LIST_MARK, '') }));
  const split = splitterFor(rows.map((row) => row.text));
  const questions =
    wordsOf(rows)?.map(({ line, text }) => checkQuestion(spellingOf(text), line)) ??
    rows.flatMap(({ line, text }, index) => {
      const cells = text.includes('\t') ? cellsOf(text, '\t') : split(text);
      const halves = cells.filter((cell) => !/^[=＝]$/.test(cell)).map((cell) => cell.trim());
      if (index === 0 && HEADER.every((title, at) => title.test(halves[at] ?? ''))) return [];
      const [question, answer] = halves.length === 2 ? halves : [];
      return checkQuestion({ question: question?.replace(/[=＝]$/, ''), answer }, line, text);
    });
  checkCount(questions.length, 1);
  return questions;
}

/** Text that `parseOwnQuestions` reads as the same list. */
export function formatOwnQuestions(list: Question[]): string {
  const lineOf = ({ question, answer }: Question) =>
    EQUALS.test(answer) || answer.startsWith('>')
      ? dsvFormat('\t').formatRow([question, answer])
      : `${question} = ${answer}`;
  return list.map(lineOf).join('\n');
}
