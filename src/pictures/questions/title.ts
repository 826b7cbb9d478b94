import type { Translate } from '../../i18n/messages.js';
import { parseQuestions } from './option.js';

export const questionTitleMessages = {
  'title-add': 'Adding to {upTo}',
  'title-subtract': 'Subtracting within {upTo}',
  'title-add-subtract': 'Sums to {upTo}',
  'title-times': 'Times tables {tables}',
  'title-divide': 'Dividing by {tables}',
  'title-own': 'Own questions',
};

/** `6, 7`, or `2–10` for three or more in a row. */
function listOf(tables: number[]): string {
  const [first = 0, last = 0] = [tables[0], tables.at(-1)];
  const isRun = tables.length > 2 && last - first === tables.length - 1;
  return isRun ? `${first}–${last}` : tables.join(', ');
}

/** What the questions of an option are called. */
export function questionsTitle(
  option: string,
  text: Translate<typeof questionTitleMessages>,
): string {
  const set = parseQuestions(option);
  if (set.kind === 'own') return text('title-own');
  return text(`title-${set.kind}`, { upTo: set.upTo, tables: listOf(set.tables) });
}
