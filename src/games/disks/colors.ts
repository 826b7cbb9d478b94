// Each disk has a darker side, which sets even the palest off from a light floor.
const ON_LIGHT =
  '#e5484d #f26a21 #f7a416 #e8c318 #7dbb2f #27a862 #10ab9f #1ba5d8 #2f7de1 #5b63e6 #8659dd #b650d1 #ea559d #b9713f #5f829b';
const ON_DARK =
  '#ff6b70 #ff8a47 #ffb938 #f0d544 #9ad44f #45cb85 #2fcfc0 #47bff0 #5c9fff #8189ff #a680fa #d074ec #ff78b8 #d6935f #86a8c2';

/** By size, the smallest first. */
const FIT = {
  light: '#ea559d #27a862 #f0a010 #2f7de1 #ee5a24',
  dark: '#f56aac #35b873 #eda21f #5295f5 #fa733a',
};

const POP = {
  light: '#f26a21 #2f7de1 #27a862 #a64ad4 #958f8a',
  dark: '#ff8a47 #5c9fff #3cc27c #c470f0 #7d7f90',
};

/** The frame and the floor of a board, where the page gives no colors of its own. */
export const RIM = ['#cf5a2b', '#a4573b'] as const;
export const FLOOR = ['#f9e0bb', '#252a40'] as const;

export function paletteFor(isDark: boolean, mode: string): string[] {
  if (mode === 'pop') return POP[isDark ? 'dark' : 'light'].split(' ');
  if (mode === 'fit') return FIT[isDark ? 'dark' : 'light'].split(' ');
  return (isDark ? ON_DARK : ON_LIGHT).split(' ');
}
