import { ARROWS } from '../../ui/keys.js';

export type Direction = readonly [across: number, down: number];

/** The keys that aim, in every mode. */
export const DIRECTIONS: Record<string, Direction> = {
  ...ARROWS,
  w: ARROWS.arrowup,
  a: ARROWS.arrowleft,
  s: ARROWS.arrowdown,
  d: ARROWS.arrowright,
};
