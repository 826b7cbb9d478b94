import type { Color } from '../../kit/colors.js';
import type { Dice } from '../../kit/dice.js';
import { angleOf, lengthOf } from '../../kit/turns.js';
import { medallion } from './block-settings.js';
import { POINTERS, SIMPLE_BLOCKS } from './blocks.js';
import type { Colorway } from './fabrics.js';
import {
  cycle,
  LEAST_PATCH,
  ringOf,
  ROOMS,
  sew,
  tileAt,
  type Panel,
  type Setting,
} from './panel.js';

const alternate = (index: number): number => cycle([1, -1], index);

/** Whether the block in a column and row is flipped across and down, as 1 or -1. */
type Flip = (column: number, row: number) => number[];

const starburst: Flip = (column, row) => [Math.sign(column), Math.sign(row)];
const barnRaising: Flip = (column, row) =>
  starburst(column, row).map((sign) => sign * alternate(Math.abs(column) + Math.abs(row)));
const sunshineAndShadow: Flip = (column, row) => [alternate(column), alternate(row)];
const furrows: Flip = (column, row) => [alternate(column + row), alternate(column + row)];

type Sewing = (ring: number, x: number, y: number) => Color;

/** Sets blocks that differ on the two sides of a diagonal, so that they form one large figure. */
function flipped(dice: Dice, flips: Flip[], room: number, side: number, blockAt: Sewing): Panel {
  const count = 2 * Math.floor(room / side / 2);
  const flip = dice.pick(flips);
  const sign = dice.pick([1, -1]);
  return {
    side: count * side,
    at(x, y) {
      const [column, across] = tileAt(x, side, count);
      const [row, down] = tileAt(y, side, count);
      const [flipX, flipY] = flip(column, row);
      return blockAt(ringOf(column, row, count), across * flipX! * sign, down * flipY! * sign);
    },
  };
}

export const logCabin: Setting = (dice, [way], room) => {
  // Four cabins are too few to form a figure, so a small quilt is one large, scrappy cabin.
  const isSingle = room === ROOMS.small;
  const lights = dice.pick(isSingle ? ['.bd', 'b.fd', 'db.'] : ['.b', '.d']);
  const darks = dice.pick(isSingle ? ['kac', 'akec', 'cak'] : ['ak', 'kc']);
  const cabin: Sewing = (_, x, y) => {
    const across = Math.ceil((Math.abs(x) - 1) / 2);
    const down = Math.ceil((Math.abs(y) - 1) / 2);
    if (across <= 0 && down <= 0) return way!.e!;
    const isUpright = across > down || (across === down && x < 0);
    const logs = (isUpright ? x : y) < 0 ? lights : darks;
    return way![cycle([...logs], Math.max(across, down) + (isUpright ? 1 : 0))]!;
  };
  if (isSingle) return { side: dice.pick([22, 26]), at: (x, y) => cabin(0, x, y) };
  return flipped(dice, [barnRaising, barnRaising, furrows], room, 14, cabin);
};

export const fans: Setting = (dice, ways, room) => {
  const side = room === ROOMS.large ? dice.pick([14, 20]) : 14;
  const blades = [...dice.pick(['abab', 'adcb', 'aba', 'cdc'])];
  const isRainbow = dice.chance(0.35);
  const flips = [barnRaising, sunshineAndShadow, ...(isRainbow ? [furrows] : [])];
  return flipped(dice, flips, room, side, (ring, x, y) => {
    const way = cycle(ways, room === ROOMS.small ? ring : 0);
    const [across, down] = [0.5 - x / side, 0.5 - y / side];
    const reach = lengthOf(across, down);
    if (across + down > 1.68) return ways[0]!.a!;
    if (reach > 1) return way['.']!;
    if (reach > 0.84) return way.k!;
    if (reach < 0.36) return reach < 0.2 ? way.e! : way.f!;
    const blade = isRainbow ? (reach - 0.36) / 0.16 : angleOf(across, down) * 4 * blades.length;
    return way[cycle(blades, blade)]!;
  });
};

export const pointers: Setting = (dice, ways, room) => {
  // Four of these blocks would be too few to form a figure.
  if (room === ROOMS.small) return medallion(dice, ways, room);
  const block = dice.pick(POINTERS);
  const side = block.patches * (room === ROOMS.large && block.patches === 4 ? 4 : LEAST_PATCH);
  const margin = block.patches === 4 ? 1 : 0;
  return flipped(
    dice,
    [starburst, sunshineAndShadow],
    room + 4,
    side + 2 * margin,
    (ring, x, y) => {
      const way = cycle(ways, ring);
      return Math.max(Math.abs(x), Math.abs(y)) > side / 2
        ? way['.']!
        : sew(block, way, side, x, y);
    },
  );
};

/** Fabrics in waves of light and dark. */
function waves(dice: Dice, way: Colorway): Color[] {
  const order = dice.pick(['kab.dc', 'kab.fecd.', 'abfekcd.', '.bakcd.fe', 'kcdfeab.']);
  return [...order].map((letter) => way[letter]!);
}

export const tripAroundTheWorld: Setting = (dice, [way], room) => {
  const colors = waves(dice, way!);
  const patch = room === ROOMS.large ? 4 : 2;
  const count = 2 * Math.floor((room / patch - 1) / 2) + 1;
  const repeat = dice.pick([2 * count, count - 1, 2 * Math.round(count / 3)]);
  const stepsAt = (place: number) => Math.abs(tileAt(Math.round(place / patch), repeat)[1]);
  return { side: count * patch, at: (x, y) => cycle(colors, stepsAt(x) + stepsAt(y)) };
};

/** Strips of changing width, each a step higher or lower than the last. */
export const bargello: Setting = (dice, [way], room) => {
  const colors = waves(dice, way!);
  const height = room === ROOMS.small ? 2 : 3;
  const widths = [1, 1, 1, 2, 2, 3, 4, 5].slice(0, dice.whole(6, 8));
  const drops: number[] = [];
  for (let drop = 0, step = dice.pick([1, -1]); drops.length < room; step = -step) {
    for (const width of step > 0 ? widths : [...widths].reverse()) {
      drops.push(...new Array<number>(width).fill(drop));
      drop += step;
    }
  }
  const isFolded = dice.chance(0.5);
  return {
    side: room,
    at: (x, y) => cycle(colors, (isFolded ? Math.abs(y) : y) / height + cycle(drops, Math.abs(x))),
  };
};

/** A star is four arms wide, and each arm has some rows of diamonds. */
const LONE_STARS = [
  { arm: 20, rowChoices: [4, 5] },
  { arm: 12, rowChoices: [3, 4] },
  { arm: 7, rowChoices: [2] },
];

/** Eight great diamonds, each pieced from small ones. */
export const loneStar: Setting = (dice, ways, room) => {
  const way = ways[0]!;
  const letters = [...dice.pick(['abkdcfe', 'kcdabef', 'afecdk', 'cdbak'])];
  const { arm, rowChoices } = LONE_STARS.find(({ arm }) => 4 * arm < room)!;
  const rows = dice.pick(rowChoices);
  const step = arm / rows;
  const corner = dice.pick(SIMPLE_BLOCKS.filter(({ patches }) => patches === 4));
  const cornerSide = arm > 12 ? 16 : 0;
  return {
    side: 4 * arm,
    at(x, y) {
      const near = Math.min(Math.abs(x), Math.abs(y));
      const far = Math.max(Math.abs(x), Math.abs(y));
      if (near > arm) {
        const [across, down] = [x, y].map((place) => Math.abs(place) - arm * 1.5);
        if (Math.max(Math.abs(across!), Math.abs(down!)) < cornerSide / 2)
          return sew(corner, ways[1]!, cornerSide, across!, down!);
        return cornerSide === 0 && near + far > arm * 3.2 ? way.b! : way['.']!;
      }
      if (far - near >= arm) return far - near > arm * 1.5 ? way.d! : way['.']!;
      const fromTip = 2 * (rows - 1) - Math.floor(near / step) - Math.floor((far - near) / step);
      return way[cycle(letters, fromTip)]!;
    },
  };
};
