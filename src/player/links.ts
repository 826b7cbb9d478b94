// The text of a link: `#/maze?check=zqby&size=5`. See docs/formats.md.
import type { Options } from '../core/options.js';
import { hashText } from '../core/random.js';

const CHECK = 'check';
export const MAX_QUERY_LETTERS = 20_000;

export interface Address {
  /** `maze` for `#/maze`, `print/maze` for `#/print/maze`, and empty for the home page. */
  path: string;
  query: string;
}

export function addressOf(hash: string): Address {
  const [, path = '', query = ''] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash)!;
  return { path: path.replace(/\/$/, '').toLowerCase(), query };
}

function checkOf(fields: Options): string {
  return (hashText(JSON.stringify(Object.entries(fields).sort())) % 36 ** 4).toString(36);
}

/** The check comes first, so that a link which has lost its end is known to be damaged. */
export function linkTo(path: string, fields: Options): string {
  return `#/${path}?${new URLSearchParams({ [CHECK]: checkOf(fields), ...fields }).toString()}`;
}

/** The fields of a link's query, or nothing if it is damaged. A link typed by hand needs no check. */
export function readFields(
  query: string,
  allowedNames: string[],
  maxLength = MAX_QUERY_LETTERS,
): Options | undefined {
  if (query.length > maxLength) return undefined;
  const { [CHECK]: check, ...given } = Object.fromEntries(new URLSearchParams(query));
  const fields = Object.fromEntries(
    Object.entries(given).filter(([name]) => allowedNames.includes(name)),
  );
  // Apps that pass links on add fields of their own, which a good check shows to be harmless.
  if (check !== undefined) return check === checkOf(fields) ? fields : undefined;
  return Object.keys(given).every((name) => allowedNames.includes(name) && given[name])
    ? fields
    : undefined;
}
