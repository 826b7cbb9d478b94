import type { Color } from '../../kit/colors.js';

export const LEAD = '#241f2e';

/** Each glass as it looks beside the lead, and where the light comes through. */
export const GLASS = {
  red: ['#cf1f3a', '#f5504e'],
  orange: ['#ee7418', '#ffa23e'],
  yellow: ['#f9c623', '#ffec70'],
  lime: ['#7fbf2e', '#b5e655'],
  green: ['#17834a', '#34b062'],
  teal: ['#0f9fa8', '#45d2c6'],
  sky: ['#7cc4f2', '#b5e6ff'],
  blue: ['#2560cf', '#4a90f0'],
  navy: ['#26308c', '#2560cf'],
  violet: ['#7d35b5', '#aa68e0'],
  pink: ['#ee62a0', '#ffa0c6'],
  pearl: ['#f3e0b8', '#fffdf0'],
  brown: ['#7d4420', '#aa6a34'],
} satisfies Record<string, [rim: Color, glow: Color]>;

export type Glass = keyof typeof GLASS;

export interface Scheme {
  backdrop: Glass[];
  /** Pairs that stand out against the backdrop. */
  accents: [Glass, Glass][];
  border: Glass[];
}

function scheme(backdrop: string, accents: string, border: string): Scheme {
  const list = (names: string) => names.split(' ') as Glass[];
  const pairs = accents.split(', ').map((pair) => list(pair) as [Glass, Glass]);
  return { backdrop: list(backdrop), accents: pairs, border: list(border) };
}

export const SCHEMES = [
  scheme('sky pearl', 'red orange, violet pink, orange yellow', 'blue yellow'),
  scheme('sky', 'red pink, orange yellow, violet pink', 'red orange'),
  scheme('sky teal', 'red yellow, violet pink, pink pearl', 'navy orange'),
  scheme('pearl yellow', 'violet pink, blue teal, red pink', 'red violet'),
  scheme('blue navy', 'orange yellow, pink pearl, yellow pearl', 'red yellow'),
  scheme('blue', 'yellow orange, pink pearl, orange pearl', 'violet pink'),
  scheme('navy violet', 'yellow pearl, orange yellow, sky pearl', 'teal lime'),
  scheme('yellow orange', 'blue sky, violet pink, teal pearl', 'navy teal'),
  scheme('pearl pink', 'blue sky, red orange, violet yellow', 'green lime'),
  scheme('teal sky', 'red orange, pink pearl, orange yellow', 'navy violet'),
];
