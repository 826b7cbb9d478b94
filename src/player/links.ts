// The text of a link: `#/maze?check=zqby&size=5`. See docs/formats.md.
import type { Options } from '../core/options.js';
import { hashText } from '../core/random.js';
import { readingsOf, trimPunctuation, typedFields, withoutAdditions } from './link-repair.js';

const CHECK = 'check';
export const MAX_QUERY_LETTERS = 20_000;

/** Chat apps cut a link at a run of over 300 letters, and leave out these signs at its end. */
const FRAGILE = /[\w.*+-]{250}|[._*-]$/g;

export interface Address {
  /** `maze` for `#/maze`, `print/maze` for `#/print/maze`, and empty for the home page. */
  path: string;
  query: string;
}

export function addressOf(hash: string): Address {
  const [, path = '', query = ''] = /^#?\/?([^?&]*)[?&]?(.*)$/s.exec(withoutAdditions(hash))!;
  return { path: trimPunctuation(path).replace(/\/$/, '').toLowerCase(), query };
}

function checkOf(fields: Options): string {
  return (hashText(JSON.stringify(Object.entries(fields).sort())) % 36 ** 4).toString(36);
}

/** In a query, a plus sign stands for a space. */
const escapeSign = (sign: string) =>
  sign === '+' ? '%20' : `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;

/** Percent-encodes a few more characters than it must, so that chat apps carry the query whole. */
export function queryOf(fields: Options): string {
  return new URLSearchParams(fields)
    .toString()
    .replace(FRAGILE, (run) => run.slice(0, -1) + escapeSign(run.at(-1)!));
}

/** The check comes first, so that a link which has lost its end is known to be damaged. */
export function linkTo(path: string, fields: Options): string {
  return `#/${path}?${queryOf({ [CHECK]: checkOf(fields), ...fields })}`;
}

/** Takes fields that no check covers out of a query, and leaves the rest as it was written. */
export function takeFields(query: string, names: string[]): { taken: Options; rest: string } {
  const isTaken = (pair: string) => names.includes(pair.split('=')[0]!);
  const pairs = query.split('&');
  return {
    taken: typedFields(pairs.filter(isTaken).join('&')),
    rest: pairs.filter((pair) => !isTaken(pair)).join('&'),
  };
}

/** The fields of a link's query, or nothing if it is damaged. A link typed by hand needs no check. */
export function readFields(
  query: string,
  allowedNames: string[],
  maxLength = MAX_QUERY_LETTERS,
): Options | undefined {
  if (query.length > maxLength) return undefined;
  // Apps that pass links on change them in ways that a good check shows to be harmless.
  for (const { [CHECK]: check, ...fields } of readingsOf(query, [CHECK, ...allowedNames])) {
    if (check === checkOf(fields)) return fields;
  }
  const typed = typedFields(query);
  const isWhole = Object.keys(typed).every((name) => allowedNames.includes(name) && typed[name]);
  return isWhole ? typed : undefined;
}
