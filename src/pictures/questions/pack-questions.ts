// A list of questions as text for a link. See docs/formats.md.
import { fromBase64Url, isBase64Url, toBase64Url } from '../../core/base64.js';
import { hashText, seededRandom } from '../../core/random.js';
import { questionError } from './errors.js';
import { checkQuestions, type Question } from './question.js';

const PREFIX = 'q1_';
const CHECK_LENGTH = 4;
/** More than the longest list takes. */
const MOST_LETTERS = 30_000;

export const isPackedQuestions = (text: string): boolean => /^q\d+_/.test(text);

const checkOf = (text: string) => hashText(text).toString(36).padStart(7, '0').slice(-CHECK_LENGTH);

/** Keeps the answers from a glance and from a base64 decoder. Doing it again undoes it. */
function mask(bytes: Uint8Array, check: string): Uint8Array {
  const random = seededRandom(check);
  return bytes.map((byte) => byte ^ random(256));
}

export function packQuestions(list: Question[]): string {
  const lines = checkQuestions(list).map(({ question, answer }) => `${question}\t${answer}`);
  const bytes = new TextEncoder().encode(lines.join('\n'));
  const check = checkOf(bytes.join());
  return PREFIX + check + toBase64Url(mask(bytes, check));
}

export function unpackQuestions(packed: string): Question[] {
  const check = packed.slice(PREFIX.length, PREFIX.length + CHECK_LENGTH);
  const data = packed.slice(PREFIX.length + CHECK_LENGTH);
  const isReadable = packed.startsWith(PREFIX) && data.length <= MOST_LETTERS && isBase64Url(data);
  const bytes = isReadable && mask(fromBase64Url(data), check);
  if (!bytes || checkOf(bytes.join()) !== check) throw questionError('bad-packed-questions');
  const rows = new TextDecoder().decode(bytes).split('\n');
  return checkQuestions(
    rows.map((row) => row.split('\t')).map(([question, answer]) => ({ question, answer })),
  );
}
