// What lies behind a window's subject. Its pane reaches 12 units to each side, and 17 up and down.
import type { PatternSize } from '../../catalog.js';
import type { Dice } from '../../kit/dice.js';
import type { Spot } from '../../kit/surface.js';
import { angleOf, lengthOf, sine } from '../../kit/turns.js';
import type { Glass, Scheme } from './glass.js';
import type { Cuts, Pane } from './pane.js';

export interface Studio {
  dice: Dice;
  pane: Pane;
  scheme: Scheme;
  size: PatternSize;
  /** 0 in a small window, 1 in a medium one and 2 in a large one. */
  detail: number;
}

export type Scenery = (studio: Studio) => void;

const GRASS: Glass[] = ['lime', 'green'];
const WAVES: Glass[] = ['teal', 'blue'];

/** Moves a cut off the corners of cells, where rounding would make it ragged. */
const NUDGE = 0.01;

const everywhere = (): boolean => true;

function rays([centerX, centerY]: Spot, count: number): Cuts {
  return (x, y) => angleOf(centerY - y, Math.abs(x - centerX)) * count + 0.5;
}

/** Numbers the pieces of a grid. The factor is odd, so that two glasses alternate both ways. */
const gridPiece = (column: number, row: number): number =>
  Math.floor(column) * 101 + Math.floor(row);

/** Rays, ripples, diamonds or a halo. */
export const backdrop: Scenery = ({ dice, pane, scheme, detail }) => {
  const step = [9, 7, 5][detail]!;
  const diamond = (2 * Math.round(step * 0.7 * pane.scale)) / pane.scale;
  const ripples: Cuts = (x, y) => (y + 1.5 * sine(x / 24)) / (step * 0.7);
  const diamonds: Cuts = (x, y) => gridPiece((x + y + NUDGE) / diamond, (y - x + NUDGE) / diamond);
  const halo: Cuts = (x, y) => {
    const ring = Math.floor(lengthOf(x, y + 4) / (step + 1));
    return gridPiece(ring, rays([0, -4], (4 + 2 * detail) * ring)(x, y));
  };
  const beams = rays([0, dice.pick([-22, 22])], 10 + 10 * detail);
  // A small window has little lead to spare.
  const simple = rays([0, dice.between(-6, 6)], dice.pick([6, 8, 10]));
  pane.cut(
    everywhere,
    scheme.backdrop,
    detail > 0 ? dice.pick([beams, ripples, diamonds, halo]) : simple,
  );
};

/** The sun, or the moon in a dark sky. */
function sun({ dice, pane, scheme, detail }: Studio, center: Spot, radius: number): void {
  const isNight = scheme.backdrop.includes('navy');
  const rings: Cuts = (x, y) => lengthOf(x - center[0], y - center[1]) / (radius + NUDGE);
  pane.cut(
    everywhere,
    scheme.backdrop,
    isNight && detail > 0 ? rings : rays(center, 8 + 8 * detail),
  );
  if (detail > 0 && !isNight && dice.chance(0.6))
    pane.oval(center, radius + 2.4, radius + 2.4, ['orange'], rays(center, 6 + 6 * detail));
  const isGolden = scheme.backdrop.includes('yellow') || scheme.backdrop[0] === 'pearl';
  pane.oval(center, radius, radius, [isNight ? 'pearl' : isGolden ? 'red' : 'yellow']);
}

export const sky: Scenery = (studio) => {
  if (studio.dice.chance(0.5)) sun(studio, [6, studio.dice.between(-11, -9)], 3.6);
  else backdrop(studio);
};

/** Rolling bands from `top` down, whose waves are `length` long. */
function bands(
  { dice, pane, detail }: Studio,
  top: number,
  glasses: Glass[],
  length: number,
): void {
  const height = [5.5, 3.6, 3][detail]!;
  for (let band = 0; top + band * height < 15; band++) {
    const phase = band / 2 + dice.between(0, 0.2);
    const glass = glasses[band % glasses.length]!;
    pane.cut((x, y) => y > top + band * height + sine(x / length + phase), [glass]);
  }
}

export const meadow: Scenery = (studio) => bands(studio, 10 - studio.detail * 2, GRASS, 30);
export const sea: Scenery = (studio) => bands(studio, 8 - studio.detail * 2, WAVES, 12);

export const pond: Scenery = (studio) => {
  bands(studio, 7 - studio.detail * 5, WAVES, 14);
  studio.pane.oval([0, 10], 10.5, 4.4, ['green', 'lime'], rays([0, 9], studio.detail * 6));
};

export const reef: Scenery = (studio) => {
  const { dice, pane, detail } = studio;
  const water = dice.pick<Glass[]>([
    ['teal', 'sky'],
    ['blue', 'navy'],
    ['sky', 'blue'],
  ]);
  pane.cut(everywhere, water);
  if (detail > 0) bands(studio, -12, [...water].reverse(), 24);
  pane.cut((x, y) => y > 13 + sine(x / 20), ['pearl']);
  for (const x of detail > 0 ? [-10, -6.5, 6, 9.5] : [dice.pick([-8, 7])]) {
    const tip: Spot = [x + dice.between(-2, 2), dice.between(4, 7)];
    pane.leaf([x, 19], tip, 5 - detail, dice.pick(GRASS), 1);
  }
  pane
    .at(dice.whole(3, 7), dice.whole(-13, -11))
    .oval([0, 0], 2.6 - detail / 2, 2.6 - detail / 2, ['pearl']);
  if (detail > 0) pane.at(2, -14).oval([0, 0], 1.4, 1.4, ['pearl']);
};

export const mountains: Scenery = (studio) => {
  const { dice, pane, detail } = studio;
  sun(studio, [dice.pick([-4, 0, 4]), dice.pick([-7, -4])], 5.5 - detail / 2);
  const peaks = [dice.pick([[-6, 7], [-4]]), [-8, 1, 8], [-10, 9, -4, 4]][detail]!;
  for (const peak of dice.shuffle(peaks)) {
    const top = dice.between(-3, 1);
    const snow: Cuts = (x, y) => Number(detail > 0 && y < top + 4 + sine(x / 4) * 0.6);
    pane.cut(
      (x, y) => y > top + Math.abs(x - peak),
      [dice.pick<Glass>(['violet', 'teal']), 'pearl'],
      snow,
    );
  }
  bands(studio, 8.5, dice.pick<Glass[]>([GRASS, ['blue', 'sky']]), 26);
};

export function branch(level: number, slope: number): Scenery {
  return ({ dice, pane, detail }) => {
    for (const x of detail > 0 ? [-9, -3, 3, 8] : [dice.pick([-7, 3])]) {
      const tip: Spot = [x + dice.between(2, 5), level + 9 - detail * 1.5];
      pane.leaf([x, level + x * slope], tip, 5.5 - detail, dice.pick(GRASS));
    }
    pane.cut((x, y) => Math.abs(y - level - x * slope) < 1.6 - detail / 4, ['brown']);
  };
}

export function stem(across: number, top: number): Scenery {
  return ({ pane }) => {
    const middleAt = (y: number) => across * Math.min(1, (24 - y) / 16);
    pane.cut((x, y) => y > top && Math.abs(x - middleAt(y)) < 1.5 / pane.scale, ['green']);
  };
}

export const leaves: Scenery = ({ dice, pane, detail }) => {
  const bend = dice.between(-1.5, 1.5);
  const tip: Spot = [dice.between(9, 12), dice.between(3, 6) + detail * 3.5];
  for (const side of pane.sides) {
    if (detail > 0) side.leaf([2, 18], [12, 4], 4.5, 'green', -1);
    if (detail > 1) side.leaf([0, 18], [5, 7], 3, 'lime', -0.5);
    side.leaf([0, 18], tip, 6.5 - detail * 1.5, 'lime', bend);
  }
};

/** Rows of overlapping fans, in the manner of Art Deco. */
export const fans: Scenery = ({ dice, pane, scheme, detail }) => {
  const radius = dice.pick(
    [
      [12, 13],
      [8, 8, 12],
      [6, 8],
    ][detail]!,
  );
  const top = dice.between(-18, -15);
  const ribs = (4 * Math.round((radius * pane.scale) / 8) + 2) * Math.min(2, detail + 1);
  const hub = detail > 0 ? radius * 0.75 : 0;
  const rings: Cuts = (x, y) => (radius - lengthOf(x, y)) / 4;
  const isRibbed = detail > 0 || dice.chance(0.5);
  const hubRadius = radius * 0.4 + hub * 0.6;
  pane.cut(everywhere, scheme.backdrop);
  for (let row = 0, y = top + radius; y < 17 + radius; row++, y += radius * 0.92) {
    const glasses = scheme.accents[row % scheme.accents.length]!;
    for (let x = detail > 0 ? (row % 2) * radius : 0; x < 12 + radius; x += 2 * radius) {
      for (const fan of pane.sides.map((side) => side.at(x, y))) {
        fan.oval([0, 0], radius, radius, glasses, isRibbed ? rays([0, hub], ribs) : rings);
        fan.oval([0, hub], hubRadius, hubRadius, scheme.backdrop);
      }
    }
  }
};
