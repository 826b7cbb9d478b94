import { readTable } from './table.js';
import { checkPalette } from '../model/check-picture.js';
import { pictureError } from '../model/errors.js';
import type { NamedColor } from '../model/picture.js';
import { readByHeader } from './by-header.js';
import { refuse } from './entry.js';
import { readNamedFormat } from './named-formats.js';
import { readList } from './typed-list.js';

const MAX_CHARACTERS = 100_000;
const MAX_LINE_CHARACTERS = 4000;
/** A comment, a code fence, or the line in which Excel names its delimiter. */
const NO_DATA = /^(\/\/|```|sep=)/;

/** Reads a palette file, a table or a typed list of colors. Repeats merge. See docs/pictures.md. */
export function parsePalette(text: string): { color: string; name?: string }[] {
  if (text.length > MAX_CHARACTERS)
    throw pictureError('palette-too-long', { limit: MAX_CHARACTERS });
  const rows = readTable(text).filter(
    (row) => /[\p{L}\p{N}]/u.test(row.text) && !NO_DATA.test(row.text),
  );
  for (const row of rows) if (row.text.length > MAX_LINE_CHARACTERS) refuse(row);
  const byColor = new Map<string, NamedColor>();
  for (const entry of readNamedFormat(rows) ?? readByHeader(rows) ?? readList(rows))
    if (!byColor.get(entry.color)?.name) byColor.set(entry.color, entry);
  return checkPalette([...byColor.values()]);
}
