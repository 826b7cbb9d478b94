import { hasRightToLeft, isolated, withoutStrayControls } from '../core/bidi.js';
import { fillIn, type Values } from '../core/errors.js';

/** A text with `{placeholders}`, or a function for languages that need plurals or cases. */
export type Message = string | ((values: Values) => string);

/** Replacements for any of an element's texts. An error's text goes by its code. */
export type Messages<Defaults> = { [Key in keyof Defaults]?: Message };

/** A list is joined as its language joins lists. */
export type TextValues = Readonly<Record<string, string | number | readonly string[]>>;

export type Translate<Defaults> = (key: keyof Defaults & string, values?: TextValues) => string;

/** A text, or its forms by `id` or by plural category, with `other` for the rest. */
export type Phrase = string | Readonly<Record<string, string> & { other: string }>;

export const ownValue = <Value>(table: Readonly<Record<string, Value>> | undefined, key: string) =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

/** The plural follows `count`, or else the first number. */
function formOf(phrase: Phrase, values: Values, lang: string): string {
  if (typeof phrase === 'string') return phrase;
  const count = [values.count, ...Object.values(values)].find((value) => typeof value === 'number');
  const form = values.id ?? new Intl.PluralRules(lang).select(count ?? 0);
  return ownValue(phrase, String(form)) ?? phrase.other;
}

function mapValues<Value>(
  values: Readonly<Record<string, Value>>,
  change: (value: Value) => string | number,
): Values {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value)]));
}

/** A value may be a name from a link or a file, which must not turn the words around it. */
export function asPartOf(template: string, value: string, lang = 'en'): string {
  const isAlone = /^\{\w+\}$/.test(template);
  const isRightToLeft = /^(ar|fa|he|ur)\b/.test(lang) || hasRightToLeft(template);
  return isAlone || isRightToLeft ? withoutStrayControls(value) : isolated(value);
}

/** Without a `lang` the text is English or the page's own, and numbers stand as they are. */
export function formatMessage(
  message: Message | Phrase,
  given: TextValues = {},
  lang?: string,
): string {
  // The first use of `Intl` takes a slow phone 60 ms, which an English list can do without.
  const join = (list: readonly string[]) =>
    lang ? new Intl.ListFormat(lang, { style: 'narrow' }).format(list) : list.join(', ');
  const values = mapValues(given, (value) => (typeof value === 'object' ? join(value) : value));
  if (typeof message === 'function') return message(values);
  const template = formOf(message, values, lang ?? 'en');
  const written = mapValues(values, (value) => {
    if (typeof value === 'string') return asPartOf(template, value, lang);
    // The boards have Latin digits in every language.
    return lang && typeof value === 'number' ? value.toLocaleString(`${lang}-u-nu-latn`) : value;
  });
  return fillIn(template, written);
}
