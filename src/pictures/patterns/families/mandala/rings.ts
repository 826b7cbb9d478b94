import type { Color } from '../../kit/colors.js';
import type { Dice } from '../../kit/dice.js';
import { cosine, lengthOf, sine } from '../../kit/turns.js';
import type { Paints, Ramp } from './paints.js';
import {
  disk,
  offSpoke,
  onCircle,
  onSpokes,
  type Shape,
  type Spokes,
  type Wheel,
} from './wheel.js';

/** One ring that is about to be drawn, over the middle of the one before it. */
export interface Ring {
  dice: Dice;
  paints: Paints;
  wheel: Wheel;
  spokes: Spokes;
  /** Its outer radius, and how far it goes in from there. */
  outer: number;
  depth: number;
  ramp: Ramp;
  body: Color;
  /** The colors that it is drawn on. */
  under: Color[];
  /** The colors of its outline, which may be none. */
  edge: Color[];
}

/** Draws a ring, and gives the radius from which the next one goes inwards. */
export type Motif = (ring: Ring) => number;

/** A petal's width, as a share of its greatest, on the way from its widest part to its tip. */
type Profile = (share: number) => number;

const round: Profile = (share) => Math.sqrt(1 - share * share);
const pointed: Profile = (share) => 1 - share * share;
const straight: Profile = (share) => 1 - share;
const ogee: Profile = (share) => 0.4 * (1 - share) + 0.3 * (1 + cosine(share / 2));

/** Nearer to the center, a second row would be only specks. */
const TWO_ROWS_RADIUS = 12;

/** Half of the room that each spoke has at a radius. */
const roomAt = (radius: number, { count }: Spokes) => radius * sine(0.5 / count);

const between = (spokes: Spokes): Spokes => ({ ...spokes, isTurned: !spokes.isTurned });

/** Petals that are `width` to each side at the radius `belly`, and taper to the root. */
function leaves(
  spokes: Spokes,
  profile: Profile,
  radii: [root: number, belly: number, tip: number],
  width: number,
): Shape {
  const [root, belly, tip] = radii;
  return onSpokes(spokes, (along, aside) => {
    if (along < root || along > tip) return false;
    const share =
      along < belly
        ? pointed((belly - along) / (belly - root))
        : profile((along - belly) / (tip - belly));
    return aside <= width * share + 0.25;
  });
}

/** For what lies behind the ring's main shapes. */
const backColor = ({ paints, body, under, edge }: Ring) =>
  paints.on(edge.length > 0 ? edge : [body, ...under], paints.nextRamp());

const toneOn = ({ paints, ramp }: Ring, ground: Color) => paints.on(ground, ramp);

/** A closed row of petals, each with a smaller one inside. */
const petals =
  (profile: Profile): Motif =>
  (ring) => {
    const { dice, paints, wheel, spokes, outer, depth, body, edge } = ring;
    const belly = outer - depth * 0.8;
    const width = roomAt(belly, spokes) * 1.08;
    const row = leaves(spokes, profile, [0, belly, outer + 0.4], width);
    wheel.fill((place) => place.radius <= belly || row(place), ...edge, body);
    const inset = edge.length + Math.max(1.3, width * 0.25);
    const inlay = dice.chance(0.6) ? toneOn(ring, body) : paints.accentOn(body);
    const inner = (by: number) =>
      leaves(spokes, profile, [belly - depth, belly, outer - by * 1.4], width - by);
    if (width - inset > 0.6) wheel.fill(inner(inset), inlay);
    if (width - inset > 3) wheel.fill(inner(inset + 2), paints.accentOn(inlay));
    return outer - depth * 0.68;
  };

/** Separate petals, with the tips of a second row between them where there is room. */
const blossom =
  (profile: Profile): Motif =>
  (ring) => {
    const { wheel, spokes, outer, depth, body, edge } = ring;
    const belly = outer - depth * (profile === round ? 0.45 : 0.7);
    const width = Math.min(roomAt(belly, spokes) * 0.85, depth * 0.55);
    const root = Math.max(0, outer - depth * 2);
    const row = (where: Spokes, inset: number) =>
      leaves(where, profile, [root + 2 * inset, belly, outer + 0.4 - inset * 1.4], width - inset);
    if (outer > TWO_ROWS_RADIUS) wheel.fill(row(between(spokes), 0.6), ...edge, backColor(ring));
    wheel.fill(row(spokes, 0), ...edge, body);
    const inset = edge.length + 1.4;
    if (width - inset > 0.6) wheel.fill(row(spokes, inset), toneOn(ring, body));
    if (width - inset > 2.6) wheel.fill(row(spokes, inset + 1.8), body);
    return outer - depth * 0.95;
  };

/** A star, with the points of a second one between its own. */
const star: Motif = (ring) => {
  const { wheel, spokes, outer, depth, body, edge } = ring;
  const points = (where: Spokes, tip: number): Shape => {
    const valley = tip - depth * 0.85;
    const slope = roomAt(valley, where) / (tip - valley * cosine(0.5 / where.count));
    return onSpokes(where, (along, aside) => along <= tip && aside - 0.3 <= slope * (tip - along));
  };
  if (outer > TWO_ROWS_RADIUS)
    wheel.fill(points(between(spokes), outer - 0.6), ...edge, backColor(ring));
  wheel.fill(points(spokes, outer), ...edge, body);
  if (depth > 5) wheel.fill(points(spokes, outer - edge.length - 3.4), toneOn(ring, body));
  return outer - depth * 0.85;
};

/** Rows of diamonds that go from tone to tone, like the head of a dahlia. */
const dahlia: Motif = ({ paints, wheel, spokes, outer, depth, ramp, under, edge }) => {
  const isDarkFirst = paints.on(edge[0] ?? under, [ramp[0], ramp[2]]) === ramp[0];
  const step = depth * 0.42;
  for (const [row, tone] of (isDarkFirst ? ramp : [...ramp].reverse()).entries()) {
    const tips = row === 1 ? between(spokes) : spokes;
    const diamonds: Shape = (place) => place.radius <= outer - step * (row + offSpoke(place, tips));
    wheel.fill(diamonds, ...(row === 0 ? edge : []), tone);
  }
  return outer - 3 * step;
};

/** Hearts that point at the center, on a scalloped disk. */
export const hearts: Motif = (ring) => {
  const { paints, wheel, spokes, outer, depth, body, edge } = ring;
  const lobe = Math.min(depth * 0.27, roomAt(outer - depth * 0.4, spokes) * 0.4);
  const top = outer - edge.length - lobe * 2.1;
  const scallops = leaves(spokes, round, [0, top - lobe, outer], roomAt(top, spokes));
  wheel.fill(scallops, ...edge, body);
  const heart = onSpokes(spokes, (along, aside) =>
    along > top - lobe / 2
      ? lengthOf(along - top, aside - lobe * 0.95) <= lobe
      : aside <= (along - top) * 0.85 + lobe * 2.3,
  );
  wheel.fill(heart, paints.accentOn(body));
  return top - lobe * 2.4;
};

/** Round medallions that sit on the rim of a disk. */
export const medallions: Motif = (ring) => {
  const { dice, paints, wheel, spokes, outer, depth, body, edge } = ring;
  const size = Math.floor(Math.min(depth * 0.5, roomAt(outer - depth * 0.45, spokes))) + 0.5;
  const circle = (radius: number) =>
    onCircle(spokes, outer - size, (x, y) => lengthOf(x, y) <= radius);
  wheel.fill(disk(outer - size), ...edge, backColor(ring));
  wheel.fill(circle(size), ...(size > 3 ? edge : []), body);
  const heart = paints.accentOn(body);
  const room = size - (size > 3 ? edge.length : 0) - 1;
  if (room > 1) wheel.fill(onCircle(spokes, outer - size, dice.pick(JEWELS)(room)), heart);
  if (room > 3) wheel.fill(circle(1.2), paints.accentOn(heart));
  return outer - 2 * size + 0.5;
};

/** Small upright figures of a given radius. */
const JEWELS: ((size: number) => (x: number, y: number) => boolean)[] = [
  (size) => (x, y) => lengthOf(x, y) <= size,
  (size) => (x, y) => x + y <= size,
  (size) => (x, y) => x + y + (x * y) / 2 <= size,
];

/** A round band with something along its middle, which `decorate` draws. */
const band =
  (decorate: (ring: Ring, middle: number, half: number) => void): Motif =>
  (ring) => {
    const { wheel, outer, depth, body, edge } = ring;
    const half = Math.max(2, Math.round(depth * 0.3));
    const rim = edge[0] ?? toneOn(ring, body);
    const start = Math.floor(outer - 0.5) + 0.5;
    const middle = start - 1 - half;
    wheel.fill(disk(start), body);
    decorate(ring, middle, half);
    wheel.fill(({ radius }) => radius <= start && radius > start - 1.3, rim);
    wheel.fill(disk(middle - half), rim, ring.paints.on(rim, ring.paints.nextRamp()));
    return middle - half - 0.5;
  };

/** As many spokes of the ring's symmetry as fit at a distance from each other. */
function crowded({ count, isTurned }: Spokes, radius: number, distance: number): Spokes {
  const times = Math.max(1, Math.floor((2 * Math.PI * radius) / distance / count));
  return { count: count * times, isTurned };
}

const beads = band(({ dice, paints, wheel, spokes, body }, middle, half) => {
  const bead = dice.pick(JEWELS)(half - 0.5);
  wheel.fill(
    onCircle(crowded(spokes, middle, 2 * half + 0.8), middle, bead),
    paints.accentOn(body),
  );
});

const sawtooth = band(({ paints, wheel, spokes, body }, middle, half) => {
  const teeth = crowded(spokes, middle, 2.4 * half);
  wheel.fill(
    (place) => place.radius <= middle + half * (1 - 2 * offSpoke(place, teeth)),
    paints.accentOn(body),
  );
});

const blocks = band(({ paints, wheel, spokes, body }, middle, half) => {
  const bars = crowded(spokes, middle, 6);
  wheel.fill(
    (place) => place.radius <= middle + half && offSpoke(place, bars) < 0.5,
    paints.accentOn(body),
  );
});

export const FLOWERS: Motif[] = [
  petals(round),
  petals(pointed),
  petals(ogee),
  blossom(round),
  blossom(pointed),
  blossom(straight),
  star,
  dahlia,
];
export const BANDS: Motif[] = [beads, beads, sawtooth, blocks];
