// How `reveal` is spelled in links and saves. No spelling gives the picture away. See docs/formats.md.
import { toBase64Url } from '../../../../core/base64.js';
import { isRecord } from '../../../../core/checks.js';
import { checkLength } from '../../../../core/options.js';

/** The seed chooses a picture of the gallery. */
export const SURPRISE = 'surprise';
export const HIDDEN_PREFIX = 'h1_';
export const WORD_PREFIX = 'word:';

/** Takes a picture's id, or `word:` and a word. */
export const hideReveal = (text: string): string =>
  HIDDEN_PREFIX + toBase64Url(new TextEncoder().encode(text));

/** Whether it is a `Picture` as JSON, which a tag packs before it makes the maze. */
export const isRevealSource = (text = ''): boolean => text.startsWith('{"');

/** Only the spelling is settled here. Whether there is such a picture shows when the maze is made. */
export function readReveal(given: unknown): string {
  if (isRecord(given)) return JSON.stringify({ ...given, cells: Object.values(given.cells ?? {}) });
  const text = String(given).trim();
  if (/^[hp]\d+_/.test(text) || isRevealSource(text)) return text;
  const word = /^word:(.*)/is.exec(checkLength('reveal', text))?.[1];
  if (word !== undefined)
    return hideReveal(WORD_PREFIX + word.normalize().replace(/\s+/g, ' ').trim());
  // A generated picture's id ends in its seed, where letter case counts.
  const id = text.replace(/^[^:]*(:[^:]*)?/, (head) => head.toLowerCase().replace(/\s+/g, '-'));
  return id === SURPRISE ? id : hideReveal(id);
}
