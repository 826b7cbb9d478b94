import { fillIn, type Values } from '../../core/errors.js';
import { rgbOf } from './colors.js';
import type { NamedColor } from './picture.js';

export const colorWords = {
  lightColor: 'light {color}',
  darkColor: 'dark {color}',
  black: 'black',
  gray: 'gray',
  white: 'white',
  brown: 'brown',
  beige: 'beige',
  red: 'red',
  orange: 'orange',
  yellow: 'yellow',
  green: 'green',
  teal: 'teal',
  blue: 'blue',
  purple: 'purple',
  pink: 'pink',
};
type Word = keyof typeof colorWords;

/** Each hue with the angle at which it ends. */
const HUES: [Word, number][] = [
  ['red', 14],
  ['orange', 41],
  ['yellow', 66],
  ['green', 160],
  ['teal', 188],
  ['blue', 252],
  ['purple', 305],
  ['pink', 342],
];

function hueOf(red: number, green: number, blue: number): Word {
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const degrees = ((radians * 180) / Math.PI + 360) % 360;
  return HUES.find(([, end]) => degrees < end)?.[0] ?? 'red';
}

type Say = (word: Word, values?: Values) => string;
const inEnglish: Say = (word, values = {}) => fillIn(colorWords[word], values);

/** A crayon's name for a color, for a screen reader or a key that is printed in black and white. */
function describeColor(hex: string, say: Say): string {
  const rgb = rgbOf(hex);
  const [most, least] = [Math.max(...rgb) / 255, Math.min(...rgb) / 255];
  const lightness = (most + least) / 2;
  const chroma = most - least;
  const shaded = (word: Word, darkBelow = 0.3, lightAbove = 0.7) => {
    if (lightness < darkBelow) return say('darkColor', { color: say(word) });
    return lightness > lightAbove ? say('lightColor', { color: say(word) }) : say(word);
  };
  if (most < 0.2) return say('black');
  if (least > 0.9) return say('white');
  if (chroma < 0.08 + 0.06 * Math.min(most, 1 - least)) return shaded('gray', 0.38);
  const hue = hueOf(...rgb);
  const isEarthy =
    hue === 'orange' || (hue === 'red' && chroma < 0.3) || (hue === 'yellow' && chroma < 0.25);
  if (hue === 'red' && lightness > 0.7) return say('pink');
  if (isEarthy && most < 0.76) return shaded('brown', 0.25, 0.52);
  return isEarthy && chroma < 0.36 ? say('beige') : shaded(hue);
}

const CRAYON_NAME = new RegExp(`^(?:(light|dark) )?(${Object.keys(colorWords).join('|')})$`);

/** A color's own name, or else a crayon's. An own name that is a crayon's is translated too. */
export function nameOfColor({ color, name }: NamedColor, say: Say = inEnglish): string {
  if (name === undefined) return describeColor(color, say);
  const [, shade, word] = CRAYON_NAME.exec(name) ?? [];
  if (!word) return name;
  const plain = say(word as Word);
  return shade ? say(`${shade}Color` as Word, { color: plain }) : plain;
}
