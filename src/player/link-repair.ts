// Undoes what chat apps, mail and blog editors do to a link on its way.
import type { Options } from '../core/options.js';

const ESCAPED_AMPERSAND = /&(?:(?:amp|#0*38|#x26)(?:;|%3B))+/gi;
const TRACKING_FIELD =
  /[?&#](?:(?:utm|mc|mtm|pk|hsa)_\w+|\w{1,3}clid|[gw]braid|igsh(?:id)?|mibextid|mkt_tok|srsltid|_ga|_gl|_hs\w+|si|ref|ref_src|trk)=[^?&#]*/gi;
/** White space, a no-break space, a soft hyphen or a zero-width space, as an address spells them. */
const BREAK = /\s|%(?:20|0A|0D|09|C2%A0|C2%AD|E2%80%8B)/gi;
/** What may follow a link in a sentence. `-`, `_` and `%` can end a value, and so they stay. */
const PUNCTUATION = /(?![-_%])[\p{P}\p{Cf}\s>~`]/u;
const PACKED = /^[hpqs]\d+_/;

/** Any sign may belong to these, so only a check can tell what was added to them. */
const FREE_TEXT_FIELDS = ['seed', 'name'];
/** Each reading is one more chance for a damaged link to pass its check, so they are few. */
const MOST_ENDINGS = 8;

/** Without HTML's spelling of `&`, and without the fields that are known to count clicks. */
export const withoutAdditions = (hash: string): string =>
  hash.replace(ESCAPED_AMPERSAND, '&').replace(TRACKING_FIELD, '');

export function trimPunctuation(text: string): string {
  let end = text.length;
  while (end > 0 && PUNCTUATION.test(text[end - 1]!)) end--;
  return text.slice(0, end);
}

/** Packed text has no spaces, and a checksum of its own. */
function entriesOf(query: string): [name: string, value: string][] {
  return [...new URLSearchParams(query)].map(([name, value]) => {
    const isPacked = PACKED.test(value) && !FREE_TEXT_FIELDS.includes(name);
    return [name, isPacked ? value.replace(/\s/g, '') : value];
  });
}

/** The fields of a query that has no check, mended only where no other meaning is possible. */
export function typedFields(query: string): Options {
  const entries = entriesOf(query);
  const last = entries.at(-1);
  if (last && !FREE_TEXT_FIELDS.includes(last[0])) last[1] = trimPunctuation(last[1]);
  return Object.fromEntries(entries);
}

/** What the fields with these `names` may have been when the query was sent, likeliest first. */
export function* readingsOf(query: string, names: string[]): Generator<Options> {
  const separated = query.replace(/[?#]/g, '&');
  for (const text of new Set([query, separated, separated.replace(BREAK, '')])) {
    const entries = entriesOf(text).filter(([name]) => names.includes(name));
    const fields = Object.fromEntries(entries);
    yield fields;
    const [name = '', value = ''] = entries.at(-1) ?? [];
    const signs = [...value.matchAll(/[^\p{L}\p{N}]/gu)].slice(-MOST_ENDINGS);
    for (const { index } of signs.reverse()) yield { ...fields, [name]: value.slice(0, index) };
  }
}
