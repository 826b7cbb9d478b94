// What a disk looks like, as data that the canvas and the tray's SVG both draw.
import { paletteFor } from '../colors.js';
import { STONE } from '../rules/pop.js';

/** The symbols of Pop's colors, as paths within 10 units of the origin. */
const SYMBOLS = [
  'M0-5.5a5.5 5.5 0 1 0 .01 0z',
  'M0-7.5L7 4.5h-14z',
  'M-5-5h10v10h-10z',
  'M-2-6.5h4v4.5h4.5v4h-4.5v4.5h-4v-4.5h-4.5v-4h4.5z',
];
const GLEAM =
  'M-15.2-5.5A16.2 16.2 0 0 1-4.2-15.6a1.1 1.1 0 0 1 .6 2.1A14 14 0 0 0-13.1-4.8a1.1 1.1 0 0 1-2.1-.7z';
const PITS =
  'M5-8a3 2.6 0 1 0 .01 0zM-7-1a2 1.7 0 1 0 .01 0zM3 5a1.5 1.3 0 1 0 .01 0zM10 2a1 .9 0 1 0 .01 0z';

/** A face is drawn around the origin with this radius, and then scaled. */
export const FACE_RADIUS = 20;

export interface Layer {
  path: string;
  fill: string;
}

export interface Face {
  color: string;
  symbol?: string;
  /** From the lowest up. None reaches beyond the disk's edge, so what looks clear is clear. */
  layers: Layer[];
}

const circle = (radius: number, y: number, fill: string): Layer => ({
  path: `M0 ${y - radius}a${radius} ${radius} 0 1 0 .001 0z`,
  fill,
});

/** A side that shows at the bottom, and a top whose upper edge catches the light. */
const body = (color: string): Layer[] => [
  circle(FACE_RADIUS, 0, color),
  circle(FACE_RADIUS, 0, '#2a001055'),
  circle(18.5, -1.2, color),
  circle(18.5, -1.2, '#ffffff55'),
  circle(18, -0.7, color),
];

/** A playing piece with a hollow in its top. */
export function pieceFace(color: string, symbol?: string): Face {
  const hollow = [
    circle(12.3, -0.4, '#ffffff40'),
    circle(12.1, -1.3, color),
    circle(12.1, -1.3, '#2a001038'),
    circle(11.4, -0.6, color),
  ];
  const marks = symbol ? [{ path: symbol, fill: '#fffffff2' }] : [];
  return {
    color,
    symbol,
    layers: [...body(color), ...hollow, { path: GLEAM, fill: '#fff8' }, ...marks],
  };
}

function stoneFace(color: string): Face {
  return { color, layers: [...body(color), { path: PITS, fill: '#0003' }] };
}

/** The face for each `color` of a mode's disks. */
export function facesFor(isDark: boolean, mode: string): Face[] {
  return paletteFor(isDark, mode).map((color, index) => {
    if (mode !== 'pop') return pieceFace(color);
    return index === STONE ? stoneFace(color) : pieceFace(color, SYMBOLS[index]);
  });
}
