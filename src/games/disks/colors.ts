// Deep on light paper and bright on dark, so that each has a contrast of 3 to 1 with the board.
const ON_LIGHT =
  '#d1495b #e0602e #c97c0a #9c8a12 #5f9632 #2a9262 #11948c #1d8cb0 #3878cf #5566d6 #7d5bcb #a850bd #cb4a94 #a5694a #5d7a8c';
const ON_DARK =
  '#ff8595 #ff9a6b #ffb84d #e3d25a #a3d66f #6bd6a0 #52d6cb #66c8ee #85b5ff #a0abff #bda0ff #e09af2 #ff92cd #dbab8e #a6c1d1';

export function paletteFor(isDark: boolean): string[] {
  return (isDark ? ON_DARK : ON_LIGHT).split(' ');
}
