import { Surface, type Family } from '../kit/surface.js';

const SIDES = { small: 30, medium: 60, large: 95 };
const COLORS = ['#264653', '#2a9d8f', '#e9c46a', '#f4a261', '#c8442c', '#fdf6e3'];

export const draw: Family = (dice, size) => {
  const colors = dice.shuffle(COLORS);
  const surface = new Surface(SIDES[size], SIDES[size], colors[0]!);
  surface.paint((x, y) => colors[Math.floor((x + y) / 4) % colors.length]);
  return surface;
};
