// What the question form holds, which may be more than an option can, or not yet enough for one.
import {
  formatQuestions,
  parseQuestions,
  TABLE_ENDS,
  usesTables,
  type QuestionSet,
} from '../questions/option.js';
import { formatOwnQuestions, parseOwnQuestions } from '../questions/own-questions.js';
import { QUESTION_COUNT } from '../questions/question.js';

/** The fields of the other kinds keep their values, for a teacher who comes back to them. */
export interface QuestionDraft {
  kind: QuestionSet['kind'] | 'none';
  range: number;
  tables: number[];
  tableEnd: number;
  count: number;
  typed: string;
}

export const EMPTY_DRAFT: QuestionDraft = {
  kind: 'none',
  range: 20,
  tables: [],
  tableEnd: TABLE_ENDS[0],
  count: QUESTION_COUNT.usual,
  typed: '',
};

/** The fields that an option decides. */
export function draftOf(questions: string): Partial<QuestionDraft> {
  if (!questions) return { kind: 'none' };
  const set = parseQuestions(questions);
  if (set.kind === 'own') return { kind: 'own', typed: formatOwnQuestions(set.list) };
  const { kind, upTo, tables, count } = set;
  return usesTables(kind) ? { kind, count, tables, tableEnd: upTo } : { kind, count, range: upTo };
}

/** Throws for a list that cannot be read. */
export function optionOf({ kind, range, tables, tableEnd, count, typed }: QuestionDraft): string {
  if (kind === 'none') return '';
  if (kind === 'own') return formatQuestions({ kind, list: parseOwnQuestions(typed) });
  return formatQuestions({ kind, tables, count, upTo: usesTables(kind) ? tableEnd : range });
}
