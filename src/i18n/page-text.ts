// Texts in the language of the whole page, for what belongs to no tag.
import { loadedLocale, phraseIn, type Locale } from './locales.js';
import { formatMessage, type Phrase, type TextValues } from './messages.js';

export const pageLocale = (): Locale | undefined =>
  loadedLocale(globalThis.document?.documentElement.lang ?? '');

/** A text of a pack's `section`, or else `english`. */
export function textIn(section: string, key: string, english: Phrase, values?: TextValues): string {
  const locale = pageLocale();
  const phrase = phraseIn(locale, section, key);
  return phrase ? formatMessage(phrase, values, locale!.lang) : formatMessage(english, values);
}
