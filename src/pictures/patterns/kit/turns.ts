// Engines round Math.sin and Math.atan2 differently, but they agree on arithmetic and square roots.
// Angles are in turns: 0 points right, and 0.25 points down.

const TURN = 2 * Math.PI;

/** The part after the point, from 0 up to 1, of a negative number too. */
export const fraction = (value: number): number => value - Math.floor(value);

export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export function sine(turns: number): number {
  const part = fraction(turns);
  if (part > 0.5) return -sine(part - 0.5);
  const x = TURN * Math.min(part, 0.5 - part);
  // Taylor's series, from its last term to its first.
  let sum = 1;
  for (let n = 14; n > 0; n -= 2) sum = 1 - (sum * x * x) / (n * (n + 1));
  return x * sum;
}

export const cosine = (turns: number): number => sine(turns + 0.25);

/** The direction from the origin to a point, from 0 up to 1. */
export function angleOf(x: number, y: number): number {
  if (y < 0) return 1 - angleOf(x, -y);
  if (x < 0) return 0.5 - angleOf(-x, y);
  if (y > x) return 0.25 - angleOf(y, x);
  if (y === 0) return 0;
  // Gregory's series, for half of the angle, where it converges quickly.
  const slope = y / (x + lengthOf(x, y));
  let sum = 0;
  for (let n = 19; n > 0; n -= 2) sum = 1 / n - sum * slope * slope;
  return (2 * slope * sum) / TURN;
}
