// A sheet is a plane of pixels or cells, row by row. Its edge is empty, so every mark has eight neighbors.
import type { Size } from '../../../core/geometry.js';

/** The width of the empty edge. */
export const EDGE = 2;

export interface Sheet extends Size {
  /** 0 where there is nothing. */
  marks: Uint8Array;
}

/** An empty sheet with room for so much within its edge. */
export function newSheet(across: number, down: number): Sheet {
  const [width, height] = [across + 2 * EDGE, down + 2 * EDGE];
  return { width, height, marks: new Uint8Array(width * height) };
}

export const placeOf = ({ width }: Size, x: number, y: number) => (y + EDGE) * width + x + EDGE;

export const pointOf = ({ width }: Size, place: number) => ({
  x: (place % width) - EDGE,
  y: Math.floor(place / width) - EDGE,
});

/** The steps to the four side neighbors, in order round a place. */
export const sidesOf = ({ width }: Size) => [1, -width, -1, width];

/** The steps to all eight neighbors, in order round a place and beginning with a side. */
export const ringOf = (size: Size) =>
  sidesOf(size).flatMap((side, at, sides) => [side, side + sides[(at + 1) % 4]!]);

export function markedPlaces({ marks }: Sheet): number[] {
  const places = [];
  for (let place = 0; place < marks.length; place++) if (marks[place]) places.push(place);
  return places;
}

/** Whether a mark can go without cutting a line, opening an area or shortening a line's end. */
export function isSpare(marks: Uint8Array, place: number, ring: number[]): boolean {
  let [neighbors, gaps] = [0, 0];
  for (let at = 0; at < 8; at++) {
    if (marks[place + ring[at]!]) neighbors++;
    else if (at % 2 === 0 && (marks[place + ring[at + 1]!] || marks[place + ring[(at + 2) % 8]!]))
      gaps++;
  }
  // `gaps` is Yokoi's connectivity number.
  return gaps === 1 && neighbors > 1;
}

/** Numbers the empty parts of a sheet from 0, which is the one round its edge. Marks get -1. */
export function* numberParts(sheet: Sheet) {
  const { marks } = sheet;
  const parts = new Int32Array(marks.length).fill(-1);
  const queue = new Int32Array(marks.length);
  const sides = sidesOf(sheet);
  const sizes: number[] = [];
  let [read, written] = [0, 0];
  for (let first = 0; first < marks.length; first++) {
    if (marks[first] || parts[first]! >= 0) continue;
    const start = written;
    parts[first] = sizes.length;
    for (queue[written++] = first; read < written; read++) {
      if (read % 2 ** 14 === 0) yield read / marks.length;
      for (let side = 0; side < 4; side++) {
        const next = queue[read]! + sides[side]!;
        if (next < 0 || next >= marks.length || marks[next] || parts[next]! >= 0) continue;
        parts[next] = sizes.length;
        queue[written++] = next;
      }
    }
    sizes.push(written - start);
  }
  return { parts, sizes };
}
