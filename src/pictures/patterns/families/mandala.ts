import { clamp } from '../../../core/checks.js';
import type { PatternSize } from '../catalog.js';
import { mix, type Color } from '../kit/colors.js';
import type { Dice } from '../kit/dice.js';
import type { Family } from '../kit/surface.js';
import { CALM_TEXTURES, CORNERS, frame, TEXTURES, type Backdrop } from './mandala/backdrop.js';
import { CENTERS } from './mandala/centers.js';
import { Paints, type Ramp } from './mandala/paints.js';
import { BANDS, FLOWERS, hearts, medallions, type Motif } from './mandala/rings.js';
import { Wheel } from './mandala/wheel.js';

/** The numbers of petals that the rings of one mandala may have. */
const EIGHTFOLD = [8, 16];
const SIXFOLD = [6, 12, 24];
const TENFOLD = [10, 20];

/** Gives the outline of a ring, which may be none. */
type Style = (ring: { paints: Paints; ramp: Ramp; under: Color[]; ground: Color }) => Color[];

const flat: Style = () => [];
const inked: Style = ({ paints }) => [paints.ink];
const lined: Style = ({ paints, ground }) => [paints.on(ground, [paints.ink, paints.paper])];
const shaded: Style = ({ paints, ramp: [dark, , light], under }) => [
  paints.on(under, [dark, light]),
];

interface Scale {
  /** From the center to an edge. */
  reach: number;
  frameWidth: number;
  /** Between the outermost ring and the frame. */
  margin: number;
  /** The least and the greatest depth of a ring. */
  depths: [number, number];
  symmetries: number[][];
  styles: Style[];
}

const SCALES: Record<PatternSize, Scale> = {
  small: {
    reach: 15,
    frameWidth: 1,
    margin: 0,
    depths: [4.5, 7.5],
    symmetries: [[8]],
    styles: [flat, flat, shaded, shaded, lined],
  },
  medium: {
    reach: 30,
    frameWidth: 2,
    margin: 0.6,
    depths: [7.5, 11.5],
    symmetries: [EIGHTFOLD, EIGHTFOLD, SIXFOLD],
    styles: [flat, flat, inked, lined, shaded],
  },
  large: {
    reach: 47,
    frameWidth: 4,
    margin: 0.6,
    depths: [9, 15],
    symmetries: [EIGHTFOLD, [...EIGHTFOLD, 32], SIXFOLD, TENFOLD],
    styles: [flat, inked, lined, shaded],
  },
};

/** The count that gives each petal about this much of the circle. */
function countFor(counts: number[], radius: number, width: number): number {
  const ideal = (2 * Math.PI * radius) / width;
  const misfit = (count: number) => Math.max(count / ideal, ideal / count);
  return counts.reduce((best, count) => (misfit(count) < misfit(best) ? count : best));
}

/** The least radius at which the cells are fine enough for each of these. */
const LEAST_RADIUS = { ring: 6, outline: 11, medallions: 12, band: 13, hearts: 18 };

function motifsFor(outer: number): Motif[] {
  return [
    ...FLOWERS,
    ...(outer > LEAST_RADIUS.medallions ? [medallions] : []),
    ...(outer > LEAST_RADIUS.hearts ? [hearts] : []),
  ];
}

/** Draws from the outside inwards, and gives the radius that is left. */
function drawRings(backdrop: Backdrop, scale: Scale, counts: number[]): number {
  const { dice, paints, wheel, ground, room } = backdrop;
  const style = dice.pick(scale.styles);
  let outer = room - scale.margin;
  let spokes = { count: 0, isTurned: false };
  let bandChance = 0.12;
  while (outer > LEAST_RADIUS.ring) {
    const depth = Math.min(dice.between(...scale.depths), outer * 0.65);
    const ramp = paints.nextRamp();
    const under = wheel.colorsBetween(outer - depth * 0.7, outer);
    const edge = outer > LEAST_RADIUS.outline ? style({ paints, ramp, under, ground }) : [];
    const body = paints.on(edge[0] ?? under, ramp);
    const count = countFor(counts, outer - depth / 2, depth * dice.between(1, 1.35));
    // Petals lie between those of the ring before.
    spokes = { count, isTurned: count === spokes.count ? !spokes.isTurned : dice.chance(0.2) };
    const isBand = outer > LEAST_RADIUS.band && dice.chance(bandChance);
    const motif = dice.pick(isBand ? BANDS : motifsFor(outer));
    outer = motif({ dice, paints, wheel, spokes, outer, depth, ramp, body, under, edge });
    // Two bands never touch.
    bandChance = isBand ? 0 : 0.33;
  }
  return outer;
}

function drawCenter({ dice, paints, wheel }: Backdrop, room: number): void {
  const radius = clamp(Math.round(room), 2, 5);
  const sprite = dice.pick(CENTERS[radius]!);
  const under = wheel.colorsBetween(radius - 1, radius + 1);
  const a = paints.on(under, paints.nextRamp());
  const b = paints.accentOn([a, ...under]);
  const c = paints.accentOn([a, b]);
  for (const [letter, color] of Object.entries({ a, b, c }))
    wheel.fill(({ x, y }) => sprite[y]?.[x] === letter, color);
}

function chooseGround(dice: Dice, paints: Paints): [ground: Color, tint: Color] {
  const { ink, dusk, paper } = paints;
  const pastel = mix(paper, paints.nextRamp()[1], 0.3);
  return dice.pick<[Color, Color]>([
    [ink, dusk],
    [ink, dusk],
    [dusk, ink],
    [paper, pastel],
    [pastel, paper],
  ]);
}

export const draw: Family = (dice, size) => {
  const scale = SCALES[size];
  const counts = dice.pick(scale.symmetries);
  const paints = new Paints(dice);
  const [ground, tint] = chooseGround(dice, paints);
  const wheel = new Wheel(scale.reach, ground, counts[0]! % 4 === 0);
  const room = scale.reach - (dice.chance(0.35) ? scale.frameWidth : 0);
  const backdrop = { dice, paints, wheel, rayCount: counts.at(-1)!, ground, tint, room };
  dice.pick(size === 'small' ? CALM_TEXTURES : TEXTURES)(backdrop);
  dice.pick(CORNERS)(backdrop);
  frame(backdrop);
  drawCenter(backdrop, drawRings(backdrop, scale, counts));
  return wheel.unfold();
};
