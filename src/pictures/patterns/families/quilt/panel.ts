import type { Color } from '../../kit/colors.js';
import type { Dice } from '../../kit/dice.js';
import type { Block } from './blocks.js';
import type { Colorway } from './fabrics.js';

/** A square of patchwork with an even side. Points are measured in cells from its center. */
export interface Panel {
  side: number;
  at: (x: number, y: number) => Color;
}

/** Lays out the middle of a quilt, with a side of about `room`. */
export type Setting = (dice: Dice, ways: Colorway[], room: number) => Panel;

/** The most that the middle of a quilt may take. The rest is for borders. */
export const ROOMS = { small: 30, medium: 56, large: 86 };

/** A triangle in a smaller patch no longer looks like one. */
export const LEAST_PATCH = 3;

export const cycle = <Item>(items: readonly Item[], index: number): Item =>
  items.at(Math.floor(index) % items.length)!;

export const fitting = (blocks: Block[], side: number): Block[] =>
  blocks.filter(({ patches }) => side % patches === 0 && side / patches >= LEAST_PATCH);

export function sew(block: Block, way: Colorway, side: number, x: number, y: number): Color {
  return way[block.at((x * block.patches) / side, (y * block.patches) / side)]!;
}

/** Which of `count` tiles a place is in, counted from the middle, and where it is in that tile. */
export function tileAt(place: number, pitch: number, count = 1): [tile: number, within: number] {
  const shift = count % 2 === 0 ? 0.5 : 0;
  const tile = Math.sign(place) * (Math.round(Math.abs(place) / pitch - shift) + shift);
  return [tile, place - tile * pitch];
}

/** Blocks change in rings from the middle, so that a quilt has one. Four blocks just alternate. */
export function ringOf(column: number, row: number, count: number): number {
  return count === 2 ? Math.abs(column + row) : Math.abs(column) + Math.abs(row);
}
