// The `questions` option is one string: a preset such as `times:6,7x12/30`, or a packed list.
import { isList, isWhole } from '../../core/checks.js';
import type { Options } from '../../core/options.js';
import { quoted } from '../model/errors.js';
import { questionError } from './errors.js';
import { isPackedQuestions, packQuestions, unpackQuestions } from './pack-questions.js';
import { checkCount, QUESTION_COUNT, type Question } from './question.js';

export const PRESET_KINDS = ['add', 'subtract', 'add-subtract', 'times', 'divide'] as const;
export type PresetKind = (typeof PRESET_KINDS)[number];

export interface Preset {
  kind: PresetKind;
  /** The largest number in a sum or a difference, or the largest that a table is multiplied by. */
  upTo: number;
  /** Empty for adding and subtracting. */
  tables: number[];
  count: number;
}

export type QuestionSet = Preset | { kind: 'own'; list: Question[] };

export const RANGE = { least: 5, most: 1000 };
export const TABLES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
export const TABLE_ENDS = [10, 12] as const;
export const MAX_VERSION = 9999;

const PRESET = /^([a-z-]+):([\d,]+)(?:[x×](\d+))?(?:\/(\d+))?$/;
const EXAMPLES = 'add:20, subtract:100, add-subtract:10, times:6,7, divide:2,5,10';

export const usesTables = (kind: string): boolean => kind === 'times' || kind === 'divide';

export function parsePreset(text: string): Preset {
  const spelled = text.toLowerCase().replace(/(\d)\s+(?=\d)/g, '$1,');
  const [, name, list = '', end, length] = PRESET.exec(spelled.replace(/\s/g, '')) ?? [];
  const kind = PRESET_KINDS.find((each) => each === name);
  const numbers = list.split(',').filter(Boolean).map(Number);
  if (!kind || (!usesTables(kind) && (end || numbers.length !== 1)))
    throw questionError('bad-questions', { value: quoted(text), allowed: EXAMPLES });
  const count = Number(length ?? QUESTION_COUNT.usual);
  checkCount(count, QUESTION_COUNT.least);

  if (usesTables(kind)) {
    const upTo = TABLE_ENDS.find((each) => each === Number(end ?? TABLE_ENDS[0]));
    if (!upTo || numbers.length === 0 || numbers.some((table) => !TABLES.includes(table)))
      throw questionError('question-tables', { limit: TABLES.length });
    return { kind, upTo, tables: TABLES.filter((table) => numbers.includes(table)), count };
  }
  const upTo = numbers[0]!;
  if (upTo < RANGE.least || upTo > RANGE.most)
    throw questionError('question-range', { value: upTo, least: RANGE.least, limit: RANGE.most });
  return { kind, upTo, tables: [], count };
}

export const parseQuestions = (text: string): QuestionSet =>
  isPackedQuestions(text) ? { kind: 'own', list: unpackQuestions(text) } : parsePreset(text);

export function formatQuestions(set: QuestionSet): string {
  if (set.kind === 'own') return packQuestions(set.list);
  const { kind, upTo, tables, count } = set;
  const end = upTo === TABLE_ENDS[0] ? '' : `x${upTo}`;
  const numbers = usesTables(kind) ? tables.join() + end : upTo;
  return `${kind}:${numbers}${count === QUESTION_COUNT.usual ? '' : `/${count}`}`;
}

/** Checks an attribute's text or a property's list, and gives the standard spelling. */
export function readQuestions(value: unknown): string {
  if (isList(value)) return packQuestions(value as Question[]);
  return formatQuestions(parseQuestions(typeof value === 'string' ? value.trim() : quoted(value)));
}

/** Version 0 is the questions as they stand, and so it is left out. */
export function parseVersion(text: string): string {
  if (isWhole(Number(text), 0, MAX_VERSION)) return String(Number(text) || '');
  throw questionError('bad-version', { value: quoted(text), limit: MAX_VERSION });
}

export const withVersion = (options: Options, version: number): Options =>
  version === 0 ? options : { ...options, version: String(version) };

const PRESETS_OF_LABELS = new Map([
  ['sums-10', 'add-subtract:10'],
  ['sums-20', 'add-subtract:20'],
  ['sums-100', 'add-subtract:100'],
  ['times', 'times:2,3,4,5,6,7,8,9,10'],
]);

/** Four values of `labels` are names for presets. */
export const presetOfLabels = (labels: unknown): string | undefined =>
  typeof labels === 'string' ? PRESETS_OF_LABELS.get(labels.trim().toLowerCase()) : undefined;
