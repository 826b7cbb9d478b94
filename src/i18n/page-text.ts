// Texts in the language of the whole page, for what belongs to no tag.
import { GameError } from '../core/errors.js';
import { loadedLocale, phraseIn, sectionOfError, type Locale } from './locales.js';
import {
  asPartOf,
  formatMessage,
  type Phrase,
  type TextValues,
  type Translate,
} from './messages.js';

export const pageLocale = (): Locale | undefined =>
  loadedLocale(globalThis.document?.documentElement.lang ?? '');

/** A text of a pack's `section`, or else `english`. */
export function textIn(section: string, key: string, english: Phrase, values?: TextValues): string {
  const locale = pageLocale();
  const phrase = phraseIn(locale, section, key);
  return phrase ? formatMessage(phrase, values, locale!.lang) : formatMessage(english, values);
}

/** Looks up the keys of a table of English `messages` in a pack's `section`. */
export function translator<Table extends Readonly<Record<string, Phrase>>>(
  section: string,
  messages: Table,
): Translate<Table> {
  return (key, values) => textIn(section, key, messages[key]!, values);
}

/** The parts of a label, of which some may be absent. */
export function joined(...parts: (string | false | undefined)[]): string {
  const comma = textIn('common', 'comma', ', ');
  const present = parts.filter((part): part is string => Boolean(part));
  return present.map((part) => asPartOf(comma, part)).join(comma);
}

/** In the device's time zone, unless the `style` names another. */
export const formatMoment = (at: number, style: Intl.DateTimeFormatOptions): string =>
  new Date(at).toLocaleDateString(`${pageLocale()?.lang ?? 'en'}-u-nu-latn`, style);

export const formatDate = (date: string, style: Intl.DateTimeFormatOptions): string =>
  formatMoment(Date.parse(date), { ...style, timeZone: 'UTC' });

/** An error's message, followed by that of the error that caused it. */
export function explainError({ code, values, message, cause }: GameError): string {
  const section = sectionOfError(pageLocale(), code);
  const text = section ? textIn(section, code, message, values) : message;
  return cause instanceof GameError ? `${text} ${explainError(cause)}` : text;
}
