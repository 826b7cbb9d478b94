import type { Picture } from '../model/picture.js';
import { predictPaints } from './predict.js';

/**
 * Reads `columns|rows|colors|cells`. The cells are one large number in base64, coded by
 * asymmetric numeral systems: a cell that is easy to predict takes a small part of a bit.
 * That is half the size of gzipped rows.
 */
export function decodePicture(name: string, line: string): Picture {
  const [width, height, colors = '', packed = ''] = line.split('|');
  const [columns, rows] = [Number(width), Number(height)];
  const palette = [...colors.matchAll(/#\w+/g)].map(([color], index) => ({
    label: String(index + 1),
    color,
  }));

  let code = [...atob(packed)].reduce((sum, byte) => 256n * sum + BigInt(byte.charCodeAt(0)), 0n);
  const paints = predictPaints(columns, columns * rows, palette.length + 1, (weights) => {
    const total = BigInt(weights.reduce((sum, weight) => sum + weight));
    let slot = Number(code % total);
    let paint = 0;
    while (slot >= weights[paint]!) slot -= weights[paint++]!;
    code = (code / total) * BigInt(weights[paint]!) + BigInt(slot);
    return paint;
  });
  return { name, columns, rows, palette, cells: paints.map((paint) => paint - 1) };
}
