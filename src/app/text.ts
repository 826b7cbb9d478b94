// The app's texts stand in English where they are used, and that English is their key in a pack.
import { GameError } from '../core/errors.js';
import { phraseIn } from '../i18n/locales.js';
import type { Phrase, TextValues } from '../i18n/messages.js';
import { pageLocale, textIn } from '../i18n/page-text.js';

/** `npm run locale` finds the texts by the calls of this name. */
export function t(english: Phrase, values?: TextValues): string {
  return textIn('app', typeof english === 'string' ? english : english.other, english, values);
}

/** The parts of a label, of which some may be absent. */
export const joined = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(textIn('common', 'comma', ', '));

export const formatDate = (date: string, style: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(`${pageLocale()?.lang ?? 'en'}-u-nu-latn`, {
    ...style,
    timeZone: 'UTC',
  });

/** A failure's message in the page's language. */
export function explain(failure: unknown): string {
  if (!(failure instanceof GameError))
    return failure instanceof Error ? failure.message : String(failure);
  const { code, values, message } = failure;
  const section = Object.keys(pageLocale()?.texts ?? {}).find((each) =>
    phraseIn(pageLocale(), each, code),
  );
  return section ? textIn(section, code, message, values) : message;
}

export const dialogWord = (word: 'close' | 'cancel'): string =>
  word === 'close' ? t('Close') : t('Cancel');
