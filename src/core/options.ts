import { isRecord } from './checks.js';
import { errorsFrom, GameError } from './errors.js';
import { fingerprint } from './random.js';

/** Attribute values by attribute name, each in its one standard spelling. */
export type Options = Readonly<Record<string, string>>;

export const isOptions = (value: unknown): value is Options =>
  isRecord(value) && Object.values(value).every((each) => typeof each === 'string');

/** Turns a typed value into its standard spelling, or throws. It sees the options before it. */
export interface OptionParser {
  (text: string, earlier: Options, given: unknown): string;
  /** The value of an option that is absent, where another option can stand for it. */
  otherwise?(given: Record<string, unknown>): string | undefined;
}

export const optionErrors = {
  'bad-attribute': '“{value}” is not a known {name}. Use one of: {allowed}.',
  'too-long': 'This {name} has {count} characters. The limit is {limit}.',
};
const optionError = errorsFrom(optionErrors);

export function readChoice<Choice extends string>(
  name: string,
  value: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => each === value.trim().toLowerCase());
  if (choice) return choice;
  throw optionError('bad-attribute', { name, value, allowed: choices.join(', ') });
}

/** For new seeds and names. What has been stored opens whatever its length. */
export const MAX_TEXT_LENGTH = 2000;

export function checkLength(name: string, text: string, limit = MAX_TEXT_LENGTH): string {
  if (text.length <= limit) return text;
  throw optionError('too-long', { name, count: text.length, limit });
}

export const parseSeed = (text: string): string => checkLength('seed', text);

/** A property, unlike an attribute, can hold anything. */
function textOf(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  return value ? typeof value : '';
}

/** Reads every value that is given. A bad one is left out, so that its default applies. */
export function parseOptions(
  parsers: Record<string, OptionParser>,
  given: Record<string, unknown>,
) {
  const options: Record<string, string> = {};
  const errors = new Map<string, GameError>();
  for (const [name, read] of Object.entries(parsers)) {
    const typed = textOf(given[name]).trim() ? given[name] : read.otherwise?.(given);
    const text = textOf(typed).trim();
    try {
      const value = text && read(text, options, typed);
      if (value) options[name] = value;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      errors.set(name, error);
    }
  }
  return { options, errors };
}

/** The same, but it throws the first error. */
export function parseOptionsOrThrow(
  parsers: Record<string, OptionParser>,
  given: Record<string, unknown>,
): Options {
  const { options, errors } = parseOptions(parsers, given);
  for (const error of errors.values()) throw error;
  return options;
}

/** Whether a puzzle with these `options` has every value that is `wanted`. */
export function fits(options: Options, wanted: Options): boolean {
  return Object.keys(wanted).every((name) => options[name] === wanted[name]);
}

export const isSamePuzzle = (a: Options, b: Options): boolean => fits(a, b) && fits(b, a);

/** The same text for all the games of one puzzle. */
export const puzzleKey = (options: Options): string =>
  fingerprint(JSON.stringify(Object.entries(options).sort()));

/** Reads an option that is on or off. Off is its absence. */
export function readSwitch(name: string, value: unknown): boolean {
  if (typeof value === 'boolean' || !value) return Boolean(value);
  const text = textOf(value);
  // HTML lets a switch be written with its own name, as in `fog="fog"`.
  if (text.trim().toLowerCase() === name) return true;
  return ['on', 'true', '1'].includes(
    readChoice(name, text, ['on', 'off', 'true', 'false', '1', '0']),
  );
}

export function only(options: Options, ...names: string[]): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name)));
}

export function without(options: Options, ...names: string[]): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));
}
