import { hexOf, rgbOf, type Rgb } from '../model/colors.js';
import { crayonBox } from './crayons.js';
import { cssColor } from './css-colors.js';

/** Common crayons that CSS lacks. */
const CRAYONS = new Map([
  ['peach', '#ffcba4'],
  ['apricot', '#fdd5b1'],
  ['carnation pink', '#ffa6c9'],
  ['cerulean', '#1dacd6'],
]);
/** A crayon between two neighbors on this wheel is named after both, as in “red orange”. */
const WHEEL = ['red', 'orange', 'yellow', 'green', 'blue', 'violet'];

/** Mixtures start from crayons, since CSS's brown is reddish and its violet is pink. */
function baseOf(word: string): string | undefined {
  const name = word === 'violet' ? 'purple' : word;
  return crayonBox(12).find((crayon) => crayon.name === name)?.color ?? colorOfWords(word);
}

/** Two parts of `color` to one of `tint`. */
function tinted(color: string, tint: string): string {
  const added = rgbOf(tint);
  return hexOf(
    rgbOf(color).map((channel, at) => Math.round((2 * channel + added[at]!) / 3)) as Rgb,
  );
}

/** The color of an English name, such as `teal`, `Peach`, `dark brown` or `Blue-Green`. */
export function colorOfWords(name: string): string | undefined {
  const words = name.toLowerCase().split(/[\s-]+/);
  const known = cssColor(name)?.color ?? CRAYONS.get(words.join(' '));
  if (known || words.length !== 2) return known;
  const [first, second] = words as [string, string];
  const [from, to] = [WHEEL.indexOf(first), WHEEL.indexOf(second)];
  const areNeighbors = from >= 0 && to >= 0 && [1, WHEEL.length - 1].includes(Math.abs(from - to));
  const tint = areNeighbors ? first : first === 'light' ? 'white' : first === 'dark' && 'black';
  const color = baseOf(second);
  return tint && color ? tinted(color, baseOf(tint)!) : undefined;
}
