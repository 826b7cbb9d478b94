import type { NamedColor } from '../model/picture.js';
import crayons from './crayons.json' with { type: 'json' };

export const BOX_SIZES = [8, 12, 24];

/** The smaller boxes are the first colors of the larger ones. */
export function crayonBox(size: number): NamedColor[] {
  return structuredClone(crayons.slice(0, size));
}

/** Whether a color is a crayon of the boxes under its own name, which nobody typed. */
export const isCrayon = ({ color, name }: NamedColor): boolean =>
  crayons.some((crayon) => crayon.color === color && crayon.name === name);
