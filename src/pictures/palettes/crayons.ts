import type { NamedColor } from '../model/picture.js';

/** The smaller boxes are the first colors of the larger ones. */
const CRAYONS = [
  ['red', '#e0262f'],
  ['orange', '#f7861e'],
  ['yellow', '#fbdc3c'],
  ['green', '#2a9d4a'],
  ['blue', '#2368d2'],
  ['purple', '#7d45b0'],
  ['brown', '#8a5430'],
  ['black', '#1c1c1c'],
  ['white', '#ffffff'],
  ['gray', '#909090'],
  ['pink', '#f79ac0'],
  ['light blue', '#8fcdf2'],
  ['beige', '#f0d2ac'],
  ['light green', '#a2d65c'],
  ['dark green', '#1b5e34'],
  ['dark blue', '#1c2f72'],
  ['teal', '#1aa5a0'],
  ['dark red', '#8e1b28'],
  ['light brown', '#c58f58'],
  ['light purple', '#c2a3e0'],
  ['dark pink', '#d6337f'],
  ['light yellow', '#fdf3b0'],
  ['light gray', '#cfcfcf'],
  ['dark gray', '#555555'],
] as const;

export const BOX_SIZES = [8, 12, 24];

export function crayonBox(size: number): NamedColor[] {
  return CRAYONS.slice(0, size).map(([name, color]) => ({ color, name }));
}
