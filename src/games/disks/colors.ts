// Deep on light paper and bright on dark, so that each has a contrast of 3 to 1 with the board.
const ON_LIGHT =
  '#d1495b #e0602e #c97c0a #9c8a12 #5f9632 #2a9262 #11948c #1d8cb0 #3878cf #5566d6 #7d5bcb #a850bd #cb4a94 #a5694a #5d7a8c';
const ON_DARK =
  '#ff8595 #ff9a6b #ffb84d #e3d25a #a3d66f #6bd6a0 #52d6cb #66c8ee #85b5ff #a0abff #bda0ff #e09af2 #ff92cd #dbab8e #a6c1d1';

const POP = {
  light: '#d9531e #2472d0 #278a43 #9a3fc0 #8f8a83',
  dark: '#ff9160 #72b0ff #62cf84 #d494f2 #8f8a83',
};

/** The symbols of Pop's colors, as paths within 10 units of the origin. A stone has none. */
export const SYMBOLS = [
  'M0-6a6 6 0 1 0 .01 0z',
  'M0-7.5L7.5 5.5h-15z',
  'M-5.5-5.5h11v11h-11z',
  'M-2-7h4v5h5v4h-5v5h-4v-5h-5v-4h5z',
];

export function paletteFor(isDark: boolean, mode: string): string[] {
  if (mode === 'pop') return POP[isDark ? 'dark' : 'light'].split(' ');
  return (isDark ? ON_DARK : ON_LIGHT).split(' ');
}
