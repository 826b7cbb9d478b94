// A hand-in as letters and digits for a chat message. See docs/formats.md.
import { packJson, unpackJson } from '../../core/packing.js';
import { hashText } from '../../core/random.js';
import { linkError } from '../errors.js';
import {
  countWrong,
  isHandIn,
  MOST_TITLE_LETTERS,
  type HandIn,
  type PuzzleSummary,
  type WrongAnswers,
} from './hand-in.js';

/** A Discord message holds 2,000 characters, and a link needs some for the app's address. */
export const MAX_CODE_LETTERS = 1800;
export const MAX_CODES = 2000;
const MOST_BYTES = 200_000;
/** How many questions of each puzzle are named. The first of these that fits is taken. */
const NAMED_QUESTIONS = [Infinity, 30, 20, 15, 10, 5, 2, 1, 0];

/** Each is spelled as `Z` and a digit: chat apps take `_` and `-` for formatting, and `PT` begins a code. */
const SPELLED = 'Z-_P';
/** Chat apps cut a link at a run of over 300 letters. */
const LONG_RUN = /.{200}(?!$)/g;
/** The format's version, the body's length and a hash that tells codes apart. A cut code may lack the last two. */
const HEAD = /PT\dx(?:(\d{1,5})x[\da-z]{5})?/g;
const SHOWN_LETTERS = 60;

type PackedPuzzle = [
  game: string,
  isFinished: number,
  percent: number,
  assisted: number,
  ...wrong: WrongAnswers[],
];
/** The seconds stand apart, because the rest of the puzzles repeats and so packs well. */
type Packed = [
  id: string,
  homeworkId: string,
  title: string,
  name: string,
  at: number,
  seconds: number[],
  puzzles: PackedPuzzle[],
];

interface Code {
  head: string;
  body: string;
  /** The line of the text that it begins in. */
  line: string;
}

const shortened = (text: string, most: number) =>
  [...text.slice(0, 2 * most)].slice(0, most).join('');

/** Names the questions that were most often wrong, and keeps the count of the rest. */
function naming(most: number, wrong: WrongAnswers[]): WrongAnswers[] {
  if (wrong.length <= most) return wrong;
  const sorted = wrong.toSorted((a, b) => b[1] - a[1]);
  return [...sorted.slice(0, most), ['', countWrong(sorted.slice(most))]];
}

function toPacked({ id, homeworkId, title, name, at, puzzles }: HandIn, named: number): Packed {
  return [
    id,
    homeworkId,
    shortened(title, MOST_TITLE_LETTERS),
    shortened(name, MOST_TITLE_LETTERS),
    Math.round(at),
    puzzles.map(({ seconds }) => Math.round(seconds)),
    puzzles.map(({ game, isFinished, percent, assisted, wrong }) => [
      game,
      Number(isFinished),
      Math.floor(percent),
      Number(assisted),
      ...naming(named, wrong),
    ]),
  ];
}

function fromPacked([id, homeworkId, title, name, at, seconds, packed]: Packed): HandIn {
  const puzzles = packed.map(
    ([game, isFinished, percent, assisted, ...wrong], index): PuzzleSummary => ({
      game,
      isFinished: isFinished === 1,
      percent,
      seconds: seconds[index]!,
      assisted: assisted === 1,
      wrong,
    }),
  );
  return { id, homeworkId, title, name, at, puzzles };
}

export async function handInCode(handIn: HandIn): Promise<string> {
  let code = '';
  for (const named of NAMED_QUESTIONS) {
    const packed = await packJson(toPacked(handIn, named));
    const body = packed.replace(/[Z_-]|P(?=T)/g, (sign) => `Z${SPELLED.indexOf(sign)}`);
    const hash = hashText(body).toString(36).padStart(5, '0').slice(-5);
    code = `PT1x${body.length}x${hash}${body}`.replace(LONG_RUN, '$&,');
    if (code.length <= MAX_CODE_LETTERS) break;
  }
  return code;
}

export const handInLink = async (handIn: HandIn): Promise<string> =>
  `#/class?${await handInCode(handIn)}`;

async function readCode({ head, body }: Code): Promise<HandIn | undefined> {
  if (!head.startsWith('PT1x')) return undefined;
  const packed = body.replace(/Z([0-3])/g, (_, digit: string) => SPELLED[Number(digit)]!);
  try {
    const handIn = fromPacked((await unpackJson(packed, MOST_BYTES)) as Packed);
    return isHandIn(handIn) ? handIn : undefined;
  } catch {
    return undefined;
  }
}

/** Drops what mail and chat apps put into a code: line breaks, quote marks, escapes and tags. */
const lettersOf = (line: string) =>
  line.replace(/%(?:25)*[\da-f]{2}|&#?\w{2,8};|<\/?w?br ?\/?>|[^a-z\d]/gi, '');

/** A hand-in is copied as a line that names the pupil, with its link alone on the next. */
function senderLine(lines: string[], index: number): string {
  const [before = '', line = ''] = [lines[index - 1], lines[index]];
  const isAlone = /^[\s>]*(?:https?:|PT\dx)/.test(line);
  return isAlone && /\p{L}.*[\s:：]\S/u.test(before) && !/PT\dx/.test(before) ? before : line;
}

/** Each code once. Its length tells where it ends, whatever follows it. */
function codesIn(text: string): Code[] {
  const lines = text.split('\n');
  const lettersByLine = lines.map(lettersOf);
  const letters = lettersByLine.join('');
  const codes = new Map<string, Code>();
  let [linesRead, lettersRead] = [0, 0];
  for (const { 0: head, 1: length = 0, index } of letters.matchAll(HEAD)) {
    while (lettersRead <= index) lettersRead += lettersByLine[linesRead++]!.length;
    const start = index + head.length;
    const body = letters.slice(start, start + Number(length));
    codes.set(body ? head + body : String(index), {
      head,
      body,
      line: senderLine(lines, linesRead - 1),
    });
    if (codes.size > MAX_CODES) throw linkError('too-many-hand-ins', { most: MAX_CODES });
  }
  return [...codes.values()];
}

export interface Found {
  handIns: HandIn[];
  /** For each one that cannot be read, how its line begins. In a chat, that names the sender. */
  damaged: string[];
}

/** Finds the links and codes in any text, such as a whole chat. */
export async function findHandIns(text: string): Promise<Found> {
  const codes = codesIn(text);
  const read = await Promise.all(codes.map(readCode));
  // A reply or a preview quotes the beginning of a code that is also there whole.
  const toldHeads = new Set(codes.filter((_, index) => read[index]).map(({ head }) => head));
  const damaged: string[] = [];
  for (const { head, body, line } of codes) {
    if (!toldHeads.has(head)) damaged.push(shortened(line.trim(), SHOWN_LETTERS));
    if (body) toldHeads.add(head);
  }
  return { handIns: read.filter((handIn) => handIn !== undefined), damaged };
}
