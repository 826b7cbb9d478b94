import { readTable } from '../../core/table.js';
import { checkPalette } from '../model/check-picture.js';
import { pictureError } from '../model/errors.js';
import type { NamedColor } from '../model/picture.js';
import { readByHeader } from './by-header.js';
import { refuse } from './entry.js';
import { readNamedFormat } from './named-formats.js';
import { readList } from './typed-list.js';

const MAX_CHARACTERS = 100_000;
const MAX_LINE_CHARACTERS = 4000;

/** Reads a palette file, a table or a typed list of colors. Repeats merge. See docs/pictures.md. */
export function parsePalette(text: string): { color: string; name?: string }[] {
  if (text.length > MAX_CHARACTERS)
    throw pictureError('palette-too-long', { limit: MAX_CHARACTERS });
  // The commas of `rgb(1, 2, 3)` part no cells.
  const plain = text.replace(/rgba?\([\d., ]*\)/gi, (call) => call.replaceAll(',', ' '));
  const rows = readTable(plain).filter((row) => /[\p{L}\p{N}]/u.test(row.text));
  for (const row of rows) if (row.text.length > MAX_LINE_CHARACTERS) refuse(row);
  const byColor = new Map<string, NamedColor>();
  for (const entry of readNamedFormat(rows) ?? readByHeader(rows) ?? readList(rows))
    if (!byColor.get(entry.color)?.name) byColor.set(entry.color, entry);
  return checkPalette([...byColor.values()]);
}
