import type { Color } from '../../kit/colors.js';
import type { Dice } from '../../kit/dice.js';
import { angleOf, cosine, lengthOf } from '../../kit/turns.js';
import type { Paints } from './paints.js';
import { disk, offSpoke, onCircle, type Place, type Shape, type Wheel } from './wheel.js';

export interface Backdrop {
  dice: Dice;
  paints: Paints;
  wheel: Wheel;
  rayCount: number;
  ground: Color;
  /** A color close to the ground, for patterns that must not draw the eye. */
  tint: Color;
  /** How far the mandala and the corner ornaments may go from the center. */
  room: number;
}

type Ornament = (backdrop: Backdrop) => void;

const rays: Ornament = ({ wheel, rayCount, tint }) =>
  wheel.fill((place) => offSpoke(place, { count: rayCount, isTurned: false }) > 0.5, tint);

const halo: Ornament = ({ wheel, tint, room }) => wheel.fill(disk(room * 1.08), tint);

const ripples: Ornament = ({ wheel, tint, room }) =>
  wheel.fill(({ radius }) => Math.floor(radius / (1.5 + room / 24)) % 2 === 0, tint);

const lattice: Ornament = ({ wheel, tint }) =>
  wheel.fill(({ x, y }) => Math.abs((x % 6) - 3) + Math.abs((y % 6) - 3) < 2, tint);

const plain: Ornament = () => undefined;

export const CALM_TEXTURES: Ornament[] = [plain, halo];
export const TEXTURES: Ornament[] = [...CALM_TEXTURES, rays, ripples, lattice];

/** A flower whose center is on the diagonal. With a `count` of no petals, it is a disk. */
function flowerAt(center: number, size: number, count: number): Shape {
  return ({ x, y }: Place) => {
    const [across, down] = [center - x, center - y];
    const swell = Math.abs(cosine((angleOf(across, down) * count) / 2));
    return lengthOf(across, down) <= size * (0.66 + 0.34 * swell);
  };
}

/** Arcs spread from each corner. */
const fans: Ornament = ({ paints, wheel, ground, room }) => {
  let under = ground;
  for (let size = Math.round(room * 0.3) + 0.5; size > 1; size -= Math.round(1 + room / 20)) {
    under = paints.on(under, paints.nextRamp());
    wheel.fill(flowerAt(room, size, 0), under);
  }
};

/** A bud with a leaf to each side grows from each corner. */
const sprigs: Ornament = ({ paints, wheel, ground, room }) => {
  const ramp = paints.nextRamp();
  const leaf = (along: number, aside: number, length: number) =>
    Math.abs(aside) <= 0.6 * along * (1 - along / length);
  const [start, middle] = [room * 0.9, Math.round(room * 0.93)];
  wheel.fill(
    ({ x, y }) => leaf(start - Math.min(x, y), Math.max(x, y) - middle, room * 0.38),
    paints.on(ground, ramp),
  );
  const bud: Shape = ({ x, y }) => leaf(2 * room - 1 - x - y, (x - y) * 0.7, room * 0.5);
  wheel.fill(bud, paints.on(ground, paints.nextRamp()));
};

const rosettes: Ornament = ({ paints, wheel, ground, room }) => {
  const center = Math.round(room * 0.84);
  const size = Math.round(room * 0.13) + 0.5;
  const petal = paints.on(ground, paints.nextRamp());
  wheel.fill(flowerAt(center, size, size > 5 ? 8 : 0), petal);
  wheel.fill(flowerAt(center, Math.max(1.2, size * 0.36), 0), paints.accentOn(petal));
};

const stairs: Ornament = ({ paints, wheel, ground, room }) => {
  const ramp = paints.nextRamp();
  let under = ground;
  for (let size = Math.round(room * 0.4); size > 0; size -= Math.ceil(room / 30) * 2) {
    under = paints.on(under, ramp);
    wheel.fill(({ x, y }) => x + y > 2 * room - size, under);
  }
};

const sparkles: Ornament = ({ paints, wheel, ground, room }) => {
  const sparkle = (size: number) => (x: number, y: number) => x + y + (x * y) / 2 <= size + 0.5;
  const color = paints.accentOn(ground);
  wheel.fill(
    onCircle({ count: 4, isTurned: true }, room * 1.19, sparkle(Math.round(room * 0.1) + 1)),
    color,
  );
  const [near, far] = [Math.round(room * 0.58), Math.round(room * 0.93)];
  const small = sparkle(Math.round(room / 24));
  if (room > 20)
    wheel.fill(
      ({ x, y }) => small(Math.abs(Math.max(x, y) - far), Math.abs(Math.min(x, y) - near)),
      paints.accentOn(ground),
    );
};

export const CORNERS: Ornament[] = [fans, sprigs, rosettes, stairs, sparkles];

/** A border in the cells beyond `room`. A wide one has a row of blocks in it. */
export const frame: Ornament = ({ paints, wheel, ground, room }) => {
  const ramp = paints.nextRamp();
  const color = paints.on(ground, ramp);
  const isBlock = ({ x, y }: Place) =>
    Math.max(x, y) > room + 1 && Math.max(x, y) < wheel.reach && (Math.min(x, y) + 1) % 5 < 3;
  wheel.fill(({ x, y }) => Math.max(x, y) > room, color);
  wheel.fill(isBlock, paints.on(color, ramp));
};
