import { BLANK_LABEL, checkPicture } from '../model/check-picture.js';
import type { Picture } from '../model/picture.js';

const quote = (value: unknown) => JSON.stringify(value);

/** A picture file, laid out for people to read. `parsePicture` gives the same picture back. */
export function formatPicture(given: Picture): string {
  const { name, columns, rows, palette, cells } = checkPicture(given);
  // Side by side, other signs may join into one character, or spell a longer label.
  const gap = palette.every(({ label }) => /^[!-~]$/.test(label)) ? '' : ' ';
  const colors = palette.map(
    ({ label, color, name }) =>
      `${quote(label)}: ${name ? `{ "color": "${color}", "name": ${quote(name)} }` : quote(color)}`,
  );
  const labels = Array.from(cells, (color) => palette[color]?.label ?? BLANK_LABEL);
  const lines = Array.from({ length: rows }, (_, row) =>
    quote(labels.slice(row * columns, (row + 1) * columns).join(gap)),
  );
  const block = (items: string[]) => `\n    ${items.join(',\n    ')}\n  `;
  return `{\n  "name": ${quote(name)},\n  "palette": {${block(colors)}},\n  "rows": [${block(lines)}]\n}\n`;
}
