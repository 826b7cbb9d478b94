import type { Translate } from '../../i18n/messages.js';
import { parsePreset } from './option.js';

export const questionTitleMessages = {
  'title-add': 'Adding to {upTo}',
  'title-subtract': 'Subtracting within {upTo}',
  'title-add-subtract': 'Sums to {upTo}',
  'title-times': 'Times tables {tables}',
  'title-divide': 'Dividing by {tables}',
  'title-own': 'Questions',
};

/** A list for the language to join, or `2–10` for three or more in a row. */
function listOf(tables: number[]): string | string[] {
  const [first = 0, last = 0] = [tables[0], tables.at(-1)];
  const isRun = tables.length > 2 && last - first === tables.length - 1;
  return isRun ? `${first}–${last}` : tables.map(String);
}

/** What an option's questions are called. Whatever is no preset is taken for a list. */
export function questionsTitle(
  option: string,
  text: Translate<typeof questionTitleMessages>,
): string {
  try {
    const { kind, upTo, tables } = parsePreset(option);
    return text(`title-${kind}`, { upTo, tables: listOf(tables) });
  } catch {
    return text('title-own');
  }
}
