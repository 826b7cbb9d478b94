// Reads the questions that a teacher types, or pastes from a document or a spreadsheet.
import { dsvFormat } from 'd3-dsv';
import { checkLength } from '../../core/options.js';
import { charactersOf } from '../model/labels.js';
import { checkCount, checkQuestion, type Question } from './question.js';

interface Row {
  /** Where the row begins, counted from 1. */
  line: number;
  text: string;
  /** The text with its empty first cells, which keep the columns in place. */
  untrimmed?: string;
}

const MAX_LIST_LENGTH = 20_000;
/** As in `dog = perro`, `dog -> perro`, `dog - perro`, `dog: perro` and `Dog? Perro`. */
const SIGNS = [/=>|[=＝]/, /->|→/, /\s[-–—]\s/, /:\s|：/, /(?<=[^\s][?؟])\s|(?<=？)/];
const DELIMITERS = [';', ',', '|', '؛', '،'];
/** A number, a letter or a bullet, but no minus sign. Word's own bullets are in a private range. */
const LIST_MARK =
  /^(?:\p{Nd}+(?:[.)]\s|(?:[.)]|-\s)(?=\p{L})|\t(?=.*\t))|[a-z]\)\s|[•◦▪■●○·\uf000-\uf0ff]|\*\s|[-–]\s(?!\p{Nd}))/u;
/** An empty row of a CSV file, the line under the header of a Markdown table, or a code fence. */
const RULE = /^(?:[-|:,;\s]+|```\w*)$/;
const WORD = /^\p{L}[\p{L}\p{M}'’ -]*$/u;
/** Such as `Week 3` or `To learn:`. A word in small letters is one to spell. */
const TITLE_OF_WORDS = /[:：]$|^\p{L}.*\p{Nd}|^Words$|^Spelling(?:s|\s|$)/u;
/** In `3 + _ = 7`, the 7 is part of the question, and the answer is missing. */
const SUM_WITH_GAP =
  /^(?=.*[_?؟□])(?:\p{Nd}+|[_?؟□]+)[-+−×x*÷:/](?:\p{Nd}+|[_?؟□]+)=(?:\p{Nd}+|[_?؟□]+)$/u;
const WORD_BREAK = /[,;，、،؛]/;
/** The titles of the two columns, in the languages of the packs. */
const HEADER = {
  question:
    /^(?:questions?|words?|terms?|fragen?|preguntas?|perguntas?|(?:за)?питання|السؤال|سؤال|問題|问题):?$/i,
  answer:
    /^(?:answers?|definitions?|antwort(?:en)?|réponses?|respuestas?|respostas?|відповідь|الإجابة|الجواب|答え|答案):?$/i,
};

/** Two different titles of one language are a header too. Across languages they are words to learn. */
const COLUMN_TITLES = [
  'question|problem|prompt|clue|answer|solution|result|term|definition|word|meaning|translation|country|state|capital|capital city|singular|plural|english|spanish|french|german',
  'frage|aufgabe|antwort|lösung|ergebnis|begriff|wort|bedeutung|übersetzung|land|bundesland|hauptstadt|einzahl|mehrzahl|deutsch|englisch|französisch|spanisch',
  'pregunta|operación|respuesta|solución|resultado|palabra|significado|traducción|país|capital|español|inglés|francés',
  'question|calcul|réponse|solution|résultat|mot|définition|traduction|pays|capitale|singulier|pluriel|français|anglais|espagnol|allemand',
  'pergunta|questão|resposta|solução|resultado|palavra|significado|tradução|país|estado|capital|português|inglês|espanhol',
  'слово|значення|переклад|країна|столиця|українська|англійська',
  'السؤال|المسألة|الإجابة|الجواب|الحل|الناتج|الكلمة|المعنى|الترجمة|الدولة|العاصمة|المفرد|الجمع|العربية|الإنجليزية',
  '単語|意味|国|首都|日本語|英語',
  '单词|意思|国家|首都|中文|英文',
].map((titles) => titles.split('|'));

/** One or two words, such as `Number sentence`. */
const TITLE = /^[\p{L}\p{M}]+(?:[ _][\p{L}\p{M}]+)?:?$/u;
/** What titles lack, and every row below them may have. */
const MARKS_OF_ROWS = [
  ([, answer = '']: string[]) => /^\P{L}*\p{Nd}/u.test(answer),
  ([question = '']: string[]) => /[\p{Nd}?؟？]/u.test(question),
];

/** Titles that are not known are told by how they differ from all the rows `below`. */
function isHeader(
  [question = '', answer = '']: string[],
  written: string,
  below: string[][],
): boolean {
  if (HEADER.question.test(question) && HEADER.answer.test(answer)) return true;
  // `singular = plural` may begin a list of opposites.
  if (/[=＝]/.test(written)) return false;
  const differs = below.length > 1 && MARKS_OF_ROWS.some((hasMark) => below.every(hasMark));
  if (differs && TITLE.test(question) && TITLE.test(answer)) return true;
  const pair = new Set([question, answer].map((title) => title.toLowerCase()));
  return COLUMN_TITLES.some((titles) => titles.filter((title) => pair.has(title)).length === 2);
}

/** A cell of a spreadsheet comes in quotes if it has a line break, and stays in one row. */
function rowsOf(text: string): Row[] {
  const rows =
    text.replace(/\r\n?/g, '\n').match(/(?:(?:^|\t)"(?:[^"\t]|"")*"(?=\t|$)|.)*\n?/gm) ?? [];
  let next = 1;
  return rows
    .map((row) => {
      const line = next;
      next += row.split('\n').length - 1;
      return { line, text: row.trim(), untrimmed: row.trimEnd() };
    })
    .filter((row) => row.text && !RULE.test(row.text));
}

/** Quotes that do not enclose a whole cell are part of its text. */
function columnsOf(text: string, delimiter: string): string[] {
  const isQuoted = new RegExp(`(?:^|[${delimiter}])"(?:[^"]|"")*"(?:[${delimiter}]|$)`).test(text);
  const cells = isQuoted ? dsvFormat(delimiter).parseRows(text).flat() : text.split(delimiter);
  return cells.map((cell) => cell.trim());
}

const cellsOf = (text: string, delimiter: string) => columnsOf(text, delimiter).filter(Boolean);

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
  const isHidden = (letter: string, at: number) =>
    (at % 2 === 1 || letters.length === 1) && /\p{L}/u.test(letter);
  const shown = letters.map((letter, at) => (isHidden(letter, at) ? '_' : letter)).join('');
  return { question: `${shown} (${letters.filter(isHidden).sort().join(' ')})`, answer: word };
}

/** The words of a list that has nothing else. Lines that all have two are columns instead. */
function wordsOf(rows: Row[]): Row[] | undefined {
  const isSpaced = rows.length === 1 && !WORD_BREAK.test(rows[0]!.text);
  const isRowOfCells = isSpaced && cellsOf(rows[0]!.text, '\t').length > 2;
  const lines = rows.map(({ line, text }) =>
    text
      .replace(/\.$/, '')
      .split(isRowOfCells ? '\t' : isSpaced ? ' ' : WORD_BREAK)
      .map((part) => ({ line, text: part.trim() }))
      .filter((word) => word.text),
  );
  const words = lines.flat();
  const isWord = ({ text }: Row) => WORD.test(text) && !text.includes(' - ');
  const hasColumns =
    lines.length > 1 && lines.filter(({ length }) => length === 2).length > lines.length / 2;
  return words.every(isWord) && !hasColumns ? words : undefined;
}

const isSumWithGap = (text: string) => SUM_WITH_GAP.test(text.replaceAll(' ', ''));

/** The question and the answer of a row, or nothing if it has not just two parts. */
function halvesOf(text: string, split: (text: string) => string[]): string[] {
  if (isSumWithGap(text)) return [];
  const parts = text.includes('\t') ? cellsOf(text, '\t') : split(text);
  // A spreadsheet may have the equals sign in a column of its own, or after the question.
  if (parts.length === 3 && parts[1] === '=') parts.splice(1, 1);
  return parts.length === 2 ? [parts[0]!.trim().replace(/[=＝]$/, ''), parts[1]!.trim()] : [];
}

/** Numbers and bullets go if every row has one, but for a heading above them, which goes too. */
function withoutMarks(rows: Row[]): Row[] {
  const [first, ...rest] = rows;
  const isMarked = (row: Row) => LIST_MARK.test(row.text);
  if (!first || !rest.every(isMarked)) return rows;
  const unmarked = (row: Row) => ({ ...row, text: row.text.replace(LIST_MARK, '').trim() });
  if (isMarked(first)) return rows.map(unmarked);
  if (rest.length < 2) return rows;
  // A selection often begins after the first mark, so a first row like the others is kept.
  const items = rest.map(unmarked);
  const isItem = wordsOf(items)
    ? !first.text.includes(' ')
    : halvesOf(first.text, splitterFor(items.map(({ text }) => text))).length > 0;
  return isItem || /^[2٢]\P{Nd}/u.test(rest[0]!.text) ? [first, ...items] : items;
}

/** Under a header that names the two columns, they may stand in any order, and among others. */
function namedColumnsOf([header, ...rows]: Row[]): Question[] | undefined {
  for (const delimiter of ['\t', ...DELIMITERS]) {
    const titles = columnsOf(header?.untrimmed ?? '', delimiter);
    const asked = titles.findIndex((title) => HEADER.question.test(title));
    const answered = titles.findIndex((title) => HEADER.answer.test(title));
    const isUsual = titles.length === 2 && asked === 0;
    if (asked < 0 || answered < 0 || isUsual) continue;
    return rows.map(({ line, text, untrimmed = text }) => {
      const columns = columnsOf(untrimmed, delimiter);
      // A cell too many is a comma in a question, which has moved the rest along.
      const pair = { question: columns[asked], answer: columns[answered] };
      return checkQuestion(columns.length > titles.length ? {} : pair, line, text);
    });
  }
  return undefined;
}

function spellingsOf(rows: Row[]): Question[] | undefined {
  const first = rows[0]?.text ?? '';
  const hasTitle = rows.length > 2 && TITLE_OF_WORDS.test(first) && !/[=\t]/.test(first);
  const words = wordsOf(hasTitle ? rows.slice(1) : rows);
  return words?.map((word) => checkQuestion(spellingOf(word.text), word.line));
}

function pairsOf(rows: Row[]): Question[] {
  const split = splitterFor(rows.map((row) => row.text));
  const pairs = rows.map((row) => halvesOf(row.text, split));
  return rows.flatMap((row, index) => {
    if (index === 0 && isHeader(pairs[0]!, row.text, pairs.slice(1))) return [];
    const [question, answer] = pairs[index]!;
    return checkQuestion({ question, answer }, row.line, row.text);
  });
}

/** Lines of `question = answer`, two columns, or bare words to spell. An error names its line. */
export function parseOwnQuestions(text: string): Question[] {
  // Documents and chats put unseen marks of direction around Arabic text.
  const rows = rowsOf(checkLength('list', text, MAX_LIST_LENGTH).replace(/\p{Bidi_Control}/gu, ''));
  const items = withoutMarks(rows);
  const questions = namedColumnsOf(rows) ?? spellingsOf(items) ?? pairsOf(items);
  checkCount(questions.length, 1);
  return questions;
}

/** Text that `parseOwnQuestions` reads as the same list. A spelling test is its words again. */
export function formatOwnQuestions(list: Question[]): string {
  const words = list.map(({ answer }) => answer).join('\n');
  const spellings = wordsOf(rowsOf(words))?.map(({ text }) => spellingOf(text));
  const isSpelling = list.every(({ question }, at) => question === spellings?.[at]?.question);
  if (isSpelling && !TITLE_OF_WORDS.test(list[0]!.answer)) return words;
  const lineOf = ({ question, answer }: Question) =>
    /[=＝]/.test(answer) || isSumWithGap(`${question}=${answer}`)
      ? dsvFormat('\t').formatRow([question, answer])
      : `${question} = ${answer}`;
  return list.map(lineOf).join('\n');
}
