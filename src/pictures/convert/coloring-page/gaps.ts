// Closes the small gaps that a pen leaves. Only a loose end is carried on, so a narrow neck stays open.
import { between, distance, type Point } from '../../../core/geometry.js';
import type { Work } from '../../../core/work.js';
import { OUTSIDE } from './areas.js';
import { EDGE, numberParts, placeOf, positionOf, ringSteps, sideSteps } from './stencil.js';
import { looseEnds, tailFrom, type Skeleton } from './skeleton.js';

/** The widest gap between an end and a line, as a share of the drawing's longer side. */
const WIDEST_GAP = {
  outside: 0.03,
  // An inner gap only lets two areas share a color, while a wrong bridge would cut a face in two.
  inside: 0.011,
};
/** Two ends are likely to belong together, so they may be this many times as far apart. */
const END_TO_END = 2;
/** The cosine of the sharpest turn that a bridge may take from its line. */
const LEAST_AHEAD = 0.3;

/** The pixels of lines that are joined to `start` by a way of at most `length` steps. */
function joinedNear({ marks }: Skeleton, start: number, ring: number[], length: number) {
  const steps = new Map([[start, 0]]);
  for (const [place, count] of steps) {
    if (count >= length) break;
    for (const step of ring)
      if (marks[place + step] && !steps.has(place + step)) steps.set(place + step, count + 1);
  }
  return steps;
}

/** Where a loose end was heading, if that is near. */
function targetOf(
  skeleton: Skeleton,
  end: number,
  ends: Set<number>,
  widest: number,
): Point | undefined {
  const { width, height, marks, depths } = skeleton;
  const ring = ringSteps(skeleton);
  // The middle of a patch, such as a pupil, has ends too.
  if (2 * depths[end]! > widest) return undefined;
  const tail = tailFrom(skeleton, end, ring, widest);
  const [from, behind] = [positionOf(skeleton, end), positionOf(skeleton, tail.at(-1)!)];
  // A dot or a dash is texture, and reaches no further than it is long.
  const own = joinedNear(skeleton, end, ring, 3 * widest);
  let least = Math.min(widest, own.size / 2) + 2 * depths[end]!;
  const reach = Math.ceil(END_TO_END * least);
  let target;
  for (let y = Math.max(0, from.y - reach); y <= from.y + reach && y < height - EDGE; y++) {
    for (let x = Math.max(0, from.x - reach); x <= from.x + reach && x < width - EDGE; x++) {
      const place = placeOf(skeleton, x, y);
      if (!marks[place]) continue;
      const gap = distance(from, { x, y });
      const cost = ends.has(place) ? gap / END_TO_END : gap;
      if (cost >= least || (own.get(place) ?? Infinity) <= 4 * gap) continue;
      const ahead = (x - from.x) * (from.x - behind.x) + (y - from.y) * (from.y - behind.y);
      if (ahead >= LEAST_AHEAD * gap * distance(from, behind)) [target, least] = [{ x, y }, cost];
    }
  }
  return target;
}

/** Adds bridges to a skeleton. Each has the ink of the line that it carries on. */
export function* bridgeGaps(skeleton: Skeleton): Work<void> {
  const ends = new Set(looseEnds(skeleton));
  const { parts } = yield* numberParts(skeleton);
  const bridged = skeleton.marks.slice();
  for (const end of ends) {
    const isOutside = sideSteps(skeleton).some((side) => parts[end + side] === OUTSIDE);
    const widest =
      WIDEST_GAP[isOutside ? 'outside' : 'inside'] * Math.max(skeleton.width, skeleton.height);
    const [from, to] = [positionOf(skeleton, end), targetOf(skeleton, end, ends, widest)];
    yield 0;
    if (!to) continue;
    const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let step = 1; step < length; step++) {
      const { x, y } = between(from, to, step / length);
      bridged[placeOf(skeleton, Math.round(x), Math.round(y))] = skeleton.marks[end]!;
    }
  }
  skeleton.marks = bridged;
}
