import type { Options } from '../core/options.js';
import { hashText } from '../core/random.js';
import { explain, t } from './text.js';

const CHECK = 'check';
export const MAX_QUERY_LETTERS = 20_000;

/** The fields of links that the app follows by itself, and that are no attributes of a tag. */
export const PROGRESS_FIELDS = ['daily', 'level', 'rival', 'name'];

export interface Route {
  /** `maze` for `#/maze`, and empty for the home page. */
  page: string;
  query: string;
}

export function routeOf(hash: string): Route {
  const [, path = '', query = ''] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash)!;
  return { page: path.replace(/\/$/, '').toLowerCase(), query };
}

function checkOf(options: Options): string {
  return (hashText(JSON.stringify(Object.entries(options).sort())) % 36 ** 4).toString(36);
}

/** The check comes first, so that a link which has lost its end is known to be damaged. */
export function linkTo(page: string, options: Options): string {
  return `#/${page}?${new URLSearchParams({ [CHECK]: checkOf(options), ...options }).toString()}`;
}

export const urlOf = (page: string, options: Options): string =>
  new URL(linkTo(page, options), location.href).href;

/** The options in a link's query, or nothing if it is damaged. A link typed by hand needs no check. */
export function readLink(
  query: string,
  allowedNames: string[],
  maxLength = MAX_QUERY_LETTERS,
): Options | undefined {
  if (query.length > maxLength) return undefined;
  const { [CHECK]: check, ...given } = Object.fromEntries(new URLSearchParams(query));
  const options = Object.fromEntries(
    Object.entries(given).filter(([name]) => allowedNames.includes(name)),
  );
  // Apps that pass links on add fields of their own, which a good check shows to be harmless.
  if (check !== undefined) return check === checkOf(options) ? options : undefined;
  return Object.keys(given).every((name) => allowedNames.includes(name) && given[name])
    ? options
    : undefined;
}

export function damagedLink(cause?: unknown): Error {
  const text = t('This link is damaged or incomplete, so its puzzle cannot be opened.');
  return new Error(cause ? `${text} ${explain(cause)}` : text, { cause });
}
