import { fillIn, type Values } from './errors.js';

/** A text with `{placeholders}`, or a function for languages that need plurals or cases. */
export type Message = string | ((values: Values) => string);

/** Replacements for any of an element's texts. An error's text goes by its code. */
export type Messages<Defaults> = { [Key in keyof Defaults]?: Message };

export type Translate<Defaults> = (key: keyof Defaults & string, values?: Values) => string;

/** The text for `key`: the host page's if it has given one, or else `standard`. */
export function translate(
  replacements: Partial<Record<string, Message>> | undefined,
  key: string,
  standard: string,
  values: Values = {},
): string {
  const message = replacements && Object.hasOwn(replacements, key) ? replacements[key] : undefined;
  if (typeof message === 'function') return message(values);
  return fillIn(message ?? standard, values);
}
