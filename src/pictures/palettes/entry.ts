// What every form of palette has: a color in some notation, and a name.
import type { Row } from './table.js';
import { hexOf, parseColor, type Rgb } from '../model/colors.js';
import { pictureError, quoted } from '../model/errors.js';

/** `#e11d48` or `rgb(225, 29, 72)`, but not the `#1` of “Grey #1”. */
export const MARKED = /rgba?\([^)]*\)|#(?!\d\d?\b)\w+/gi;
const NOT_AFTER_NUMBER_OR_HSL = /(?<![\w#]|\b\d+\W+|\de\W|hs[lvb]\W+)/.source;
const NOT_BEFORE_NUMBER = /\b(?!%|\W+\d+\b)/.source;
const THREE_NUMBERS = /\d+(?:[\s,;]+\d+){2}(?:\W+255)?/.source;
/** `225 29 72`, which an opacity of 255 may follow. */
export const TRIPLE = new RegExp(NOT_AFTER_NUMBER_OR_HSL + THREE_NUMBERS + NOT_BEFORE_NUMBER, 'gi');
/** `e11d48`, but not the word “Facade”. */
export const BARE_HEX = /(?<![\w#])(?![A-F][a-f]{5}\b)(?:[\dA-Fa-f]{2}){3,4}\b/g;
/** Eight digits end in the opacity after a `#`, and otherwise begin with it. */
const WHOLE_HEX = /^(?:#(\w{3})|#(\w{6})(?:\w\w)?|(?:\w\w)?(\w{6}))$/;
const WHOLE_RGB = /^(?:rgba?\(\s*)?(\d+)[\s,;]+(\d+)[\s,;]+(\d+)(?:\W+255|\s*\)|[\s/][^)]*\))?$/i;

/** The surest notation in a line gives its colors, and all else in it is a name. */
export const notationOf = (line: string) =>
  [MARKED, TRIPLE, BARE_HEX].find((each) => line.match(each));

export function colorOf(text = ''): string | undefined {
  const digits = WHOLE_HEX.exec(text)?.slice(1).join('');
  if (digits) return /^[\da-f]+$/i.test(digits) ? parseColor(digits) : undefined;
  const rgb = WHOLE_RGB.exec(text)?.slice(1).map(Number);
  return rgb?.every((channel) => channel < 256) ? hexOf(rgb as Rgb) : undefined;
}

/** A thread's number stays. A shop's code or the row's own number serves only for want of a name. */
export function nameOf(parts: string[], index: number): string {
  const kept = parts.filter((part) => part !== `${index + 1}` && !/^[A-Z]+-?\d{1,3}$/.test(part));
  return kept.join(' ').trim() || parts.join(' ');
}

export function refuse({ line, text }: Row): never {
  throw pictureError('palette-line', { line, text: quoted(text) });
}
