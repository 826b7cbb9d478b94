// What a packed picture holds before it is compressed. See docs/formats.md.
import { GameError } from '../../core/errors.js';
import { checkNewPicture } from '../model/check-picture.js';
import { pictureError } from '../model/errors.js';
import { PACKED_PREFIX, isPacked } from '../model/own-id.js';
import { BLANK, MAX_SIDE_CELLS, type Picture } from '../model/picture.js';

/** The cells of the largest picture, and ample room for its name and palette. */
export const MOST_BYTES = MAX_SIDE_CELLS ** 2 + 80_000;
const [AS_LEFT, AS_ABOVE, FIRST_COLOR] = [0, 1, 3];
const END_OF_HEADER = 0x0a;

export function pictureToBytes(given: Picture): Uint8Array<ArrayBuffer> {
  const { name, columns, rows, palette, cells } = checkNewPicture(given);
  const entries = palette.map(({ label, color, name: colorName }, index) =>
    colorName || label !== String(index + 1)
      ? [color.slice(1), label, colorName ?? '']
      : color.slice(1),
  );
  const header = new TextEncoder().encode(`${JSON.stringify([name, columns, rows, entries])}\n`);
  const codes = Array.from(cells, (color, cell) => {
    if (color === cells[cell - columns]) return AS_ABOVE;
    return color === cells[cell - 1] ? AS_LEFT : FIRST_COLOR + color;
  });
  return Uint8Array.from([...header, ...codes]);
}

function readPicture(bytes: Uint8Array): Picture {
  const headerLength = bytes.indexOf(END_OF_HEADER);
  const header = new TextDecoder().decode(bytes.subarray(0, headerLength));
  const [name, columns, rows, entries] = JSON.parse(header) as [
    string,
    number,
    number,
    (string | string[])[],
  ];
  const palette = entries.map((entry, index) => {
    const [color, label = String(index + 1), colorName] = [entry].flat();
    return { label, color, name: colorName };
  });
  const cells: number[] = [];
  for (const code of bytes.subarray(headerLength + 1)) {
    const copied = cells.at(code === AS_LEFT ? -1 : -columns) ?? BLANK;
    cells.push(code <= AS_ABOVE ? copied : code - FIRST_COLOR);
  }
  return checkNewPicture({ name, columns, rows, palette, cells });
}

/** `bytes` is absent if the data would not unpack, and that throws like any other damage. */
export function pictureFromBytes(bytes: Uint8Array | undefined): Picture {
  try {
    return readPicture(bytes!);
  } catch (failure) {
    throw failure instanceof GameError ? failure : pictureError('bad-packed-picture');
  }
}

/** The compressed part of a packed picture. */
export function packedData(text: string): string {
  const packed = String(text).trim();
  if (!isPacked(packed)) throw pictureError('bad-packed-picture');
  if (!packed.startsWith(PACKED_PREFIX))
    throw pictureError('picture-version', { version: parseInt(packed.slice(1)) });
  return packed.slice(PACKED_PREFIX.length);
}
