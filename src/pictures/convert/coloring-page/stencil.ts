// A stencil is a plane of pixels or cells, row by row. Its edge is empty, so every mark has eight neighbors.
import type { Size } from '../../../core/geometry.js';
import type { Work } from '../../../core/work.js';
import { isSimple } from '../drawing/thin.js';
import { piecesOf, planeOf } from '../planes.js';

/** The width of the empty edge. */
export const EDGE = 2;

export interface Stencil extends Size {
  /** 0 where there is nothing. */
  marks: Uint8Array;
}

/** An empty stencil with room for so much within its edge. */
export function newStencil(across: number, down: number): Stencil {
  const [width, height] = [across + 2 * EDGE, down + 2 * EDGE];
  return { width, height, marks: new Uint8Array(width * height) };
}

export const placeOf = ({ width }: Size, x: number, y: number) => (y + EDGE) * width + x + EDGE;

export const positionOf = ({ width }: Size, place: number) => ({
  x: (place % width) - EDGE,
  y: Math.floor(place / width) - EDGE,
});

/** The steps to the four side neighbors, in order round a place. */
export const sideSteps = ({ width }: Size) => [1, -width, -1, width];

/** The steps to all eight neighbors, in order round a place and beginning with a side. */
export const ringSteps = (size: Size) =>
  sideSteps(size).flatMap((side, at, sides) => [side, side + sides[(at + 1) % 4]!]);

export function markedPlaces({ marks }: Stencil): number[] {
  const places = [];
  for (let place = 0; place < marks.length; place++) if (marks[place]) places.push(place);
  return places;
}

/** Whether a mark can go without cutting a line, opening an area or shortening a line's end. */
export function isSpare(marks: Uint8Array, place: number, ring: number[]): boolean {
  const has = ring.map((step) => marks[place + step]! > 0);
  return isSimple(has) && has.indexOf(true) !== has.lastIndexOf(true);
}

/** The empty parts of a stencil, joined by their sides. The first is the one round its edge. */
export const emptyParts = (stencil: Stencil): Work<number[][]> =>
  piecesOf(
    planeOf(stencil, (place) => !stencil.marks[place]),
    stencil,
    { byCorners: false },
  );

/** For each place the number of its empty part, or -1 for a mark, and the sizes of the parts. */
export function* numberParts(stencil: Stencil): Work<{ parts: Int32Array; sizes: number[] }> {
  const pieces = yield* emptyParts(stencil);
  const parts = new Int32Array(stencil.marks.length).fill(-1);
  pieces.forEach((piece, part) => piece.forEach((place) => (parts[place] = part)));
  return { parts, sizes: pieces.map((piece) => piece.length) };
}
