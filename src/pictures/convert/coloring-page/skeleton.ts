// Wears ink down to the middles of its lines.
import type { Work } from '../../../core/work.js';
import { isSpare, markedPlaces, ringSteps, sideSteps, type Stencil } from './stencil.js';

export interface Skeleton extends Stencil {
  /** For each pixel of ink, about how far it is from the paper. */
  depths: Uint16Array;
}

/** The line that leads from a loose end to the first fork, with at most `limit` pixels. */
export function tailFrom({ marks }: Stencil, end: number, ring: number[], limit: number): number[] {
  const tail = [end];
  while (tail.length < limit) {
    const last = tail.at(-1)!;
    const onward = ring.filter((step) => marks[last + step] && last + step !== tail.at(-2));
    if (onward.length !== 1) break;
    tail.push(last + onward[0]!);
  }
  return tail;
}

const neighborCount = ({ marks }: Stencil, place: number, ring: number[]) =>
  ring.reduce((count, step) => count + Number(marks[place + step]! > 0), 0);

export function looseEnds(stencil: Stencil): number[] {
  const ring = ringSteps(stencil);
  return markedPlaces(stencil).filter((place) => neighborCount(stencil, place, ring) === 1);
}

/** Peels one layer from each side in turn, so that what is left lies in the middle. */
function* peel({ marks, depths, ...size }: Skeleton): Work<void> {
  const ring = ringSteps(size);
  let left = markedPlaces({ marks, ...size });
  for (let depth = 1; left.length > 0; depth++) {
    const before = left.length;
    for (const side of sideSteps(size)) {
      const layer = left.filter((place) => marks[place] && !marks[place + side]);
      for (const place of layer) depths[place] ||= depth;
      for (const place of layer.filter((each) => isSpare(marks, each, ring))) marks[place] = 0;
      yield 0;
    }
    left = left.filter((place) => marks[place]);
    if (left.length === before) return;
  }
}

/** A bump or a corner on a line's edge leaves a branch that is about as long as the line is wide. */
function* trimSpurs(skeleton: Skeleton): Work<void> {
  const ring = ringSteps(skeleton);
  for (const end of looseEnds(skeleton)) {
    const tail = tailFrom(skeleton, end, ring, 32);
    const fork = tail.pop()!;
    const isSpur = tail.length <= 1.5 * skeleton.depths[fork]!;
    if (isSpur && neighborCount(skeleton, fork, ring) > 2) {
      for (const place of tail) skeleton.marks[place] = 0;
      if (isSpare(skeleton.marks, fork, ring)) skeleton.marks[fork] = 0;
    }
    yield 1;
  }
}

export function* skeletonOf(ink: Stencil): Work<Skeleton> {
  const skeleton = { ...ink, marks: ink.marks.slice(), depths: new Uint16Array(ink.marks.length) };
  yield* peel(skeleton);
  yield* trimSpurs(skeleton);
  return skeleton;
}
