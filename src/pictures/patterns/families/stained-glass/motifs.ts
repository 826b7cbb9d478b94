// Each motif is drawn about its pane's origin, and is about 20 units wide.
import { angleOf, lengthOf, sine } from '../../kit/turns.js';
import type { Glass } from './glass.js';
import type { Cuts, Pane, Shape } from './pane.js';

/** Most motifs have two forms, so that two windows on one subject differ. */
export type Motif = (pane: Pane, main: Glass, second: Glass, isOtherForm: boolean) => void;

export const tulip: Motif = (pane, main, second, isCupped) => {
  if (!isCupped) pane.leaf([0, 6], [0, -9.5], 10, second);
  for (const side of pane.sides) side.leaf([-1, 7.5], [7, -8], 8, isCupped ? second : main, 2.4);
  if (isCupped) pane.leaf([0, 9], [0, -9.5], 9, main);
};

export const iris: Motif = (pane, main, second, isFull) => {
  for (const side of pane.sides) {
    if (isFull) side.leaf([0, 2], [9, -8.5], 6, second, 1);
    side.leaf([-1, 1], [11, isFull ? 6 : 8], 6.5, main, -2.5);
  }
  pane.leaf([0, 3], [0, -11], 8, second);
  pane.leaf([0, -1], [0, 11], 7, main);
  pane.oval([0, 1], 2.6, 2.6, ['yellow']);
};

export const daisy: Motif = (pane, main, second, isPointed) => {
  const count = pane.isFine ? 12 : pane.scale > 0.9 ? 8 : 6;
  const petalAt: Cuts = (x, y) => angleOf(y, Math.abs(x)) * count + 0.5;
  const reachAt = (x: number, y: number) => {
    const swell = Math.abs(sine(petalAt(x, y) / 2));
    return isPointed ? 6.5 + 4.5 * swell * swell : 7.6 + 2.6 * swell;
  };
  pane.cut((x, y) => lengthOf(x, y) < reachAt(x, y), [main], petalAt, 11);
  if (pane.isFine) pane.oval([0, 0], 5, 5, [second]);
  pane.oval([0, 0], pane.isFine ? 2.6 : 3.8, pane.isFine ? 2.6 : 3.8, [
    pane.isFine ? 'brown' : second,
  ]);
};

export const lotus: Motif = (pane, main, second) => {
  for (const side of pane.sides) {
    if (pane.isFine) side.leaf([0, 5], [4.5, -9], 6, main);
    side.leaf([-1, 5], [12.5, 2], 6, main, 1);
    side.leaf([0, 6], [9, -6.5], 6.5, second, 0.5);
  }
  pane.leaf([0, 7], [0, -9.5], 7.5, main);
};

export const butterfly: Motif = (pane, main, second, isSwallowtail) => {
  for (const side of pane.sides) {
    if (isSwallowtail) side.leaf([0, -2], [8.5, 14], 8, second);
    else
      side.oval([4.8, 5], 4.6, 5.6, [pane.isFine ? second : main], (x, y) =>
        pane.isFine ? angleOf(x, y + 1) * 12 : 0,
      );
    const wing: Shape = (x, y) => x > 0 && lengthOf((x - 6) / 5.2, (y + 1.4 + x / 2) / 5.4) < 1;
    if (pane.isFine) side.cut(wing, [main], (x, y) => angleOf(x + 1, y - 1) * 14, 12);
    else
      side.cut(wing, [second, main], (x, y) => Number(isSwallowtail || lengthOf(x, y) > 7.5), 12);
    if (!pane.isFine) continue;
    side.oval([7, -5.5], 2.3, 2.3, ['pearl']);
    side.oval([5.6, 6.6], 1.8, 1.8, [main]);
  }
  pane.oval([0, 0.5], 1.9, 7, ['brown'], (_, y) => (y < -3.5 ? 1 : 0));
};

export const fish: Motif = (pane, main, second, isSlim) => {
  pane.leaf([4, -2], [-5, -8.5], 6, second, 1.5);
  pane.leaf([3, 2], [-3, 8.5], 5, second, -1);
  pane.cut(
    (x, y) => x > -11 + 2 - Math.abs(y) / 2.5 && Math.abs(y) < -x - 3.5,
    [second],
    (x, y) => (pane.isFine ? angleOf(-x - 3, Math.abs(y)) * 14 + 0.5 : 0),
    11.5,
  );
  const stripe = pane.isFine ? 3 : 5;
  const stripes: Cuts = (x, y) => Math.max(0, (lengthOf(x - 13, y) - 8.5) / stripe + 1);
  const belly: Cuts = (_, y) => Number(y > 1.5);
  pane.oval([2.5, 0], 8.4, isSlim ? 5.2 : 6, [main, second], isSlim ? belly : stripes);
  pane.eye(7, -1.5);
};

export const bird: Motif = (pane, main, second, isFluttering) => {
  pane.leaf([-1, 1], [-11, 10], 5.5, second);
  pane.cut((x, y) => x > 6 && Math.abs(y + 5.5) < (12.5 - x) / 2, ['yellow'], undefined, 13);
  const body: Shape = (x, y) =>
    lengthOf(x - 4, y + 5.5) < 4.4 || lengthOf((x - 0.5) / 7.2, (y - 1 + x / 4) / 6) < 1;
  pane.cut(body, [main, 'pearl'], (x, y) => (lengthOf(x - 7, y - 4) < 6.5 ? 1 : 0), 11);
  const lift = isFluttering ? -12 : 3.5;
  pane.leaf([2, isFluttering ? 2 : -2], [-9, lift], 6.5, second, -1);
  if (pane.isFine) pane.leaf([2, isFluttering ? 2 : -2], [-4, lift / 2], 3.4, main, -0.6);
  pane.eye(4.5, -6.5);
};

export const sailboat: Motif = (pane, main, second, isStriped) => {
  const stripes: Cuts = (_, y) => (isStriped ? (y - 4) / (pane.isFine ? 3 : 4.5) : 0);
  pane.cut((x, y) => x > 0 && y < 4 && x < (y + 14) * 0.55, [main, second], stripes, 14);
  pane.cut((x, y) => x < 0 && y < 4 && -x < (y + 11) * 0.6, [second], undefined, 14);
  pane.cut((x, y) => y > 4 && y < 8.5 && Math.abs(x) < 14.5 - y, ['brown'], undefined, 14);
};

export const balloon: Motif = (pane, main, second, isBanded) => {
  const halfWidth = (y: number) =>
    y < 1 ? Math.sqrt(Math.max(0, 90 - (y + 3) * (y + 3))) : 9.4 - y * 0.8;
  const gores = pane.scale > 1.3 ? 2.5 : 1.5;
  const bandAt: Cuts = (x, y) => ((y + (x * x) / 50) * gores) / 7.5;
  const goreAt: Cuts = (x, y) => (Math.abs(x) / halfWidth(y)) * gores + 0.5;
  pane.cut(
    (x, y) => y < 8 && Math.abs(x) < halfWidth(y),
    [main, second],
    isBanded ? bandAt : goreAt,
    13,
  );
  pane.cut((x, y) => y > 8 && Math.abs(x) < 2.8, ['brown'], undefined, 12.5);
};

export const tree: Motif = (pane, main, second, hasFruit) => {
  pane.cut((x, y) => y > 0 && Math.abs(x) < 2 + Math.max(0, y - 11) / 2, ['brown'], undefined, 16);
  const fruit = main === 'red' ? 'yellow' : 'red';
  if (!pane.isFine) {
    const tuft = (x: number, y: number) => Math.abs(sine(angleOf(y + 3, Math.abs(x)) * 4));
    const isCrown: Shape = (x, y) => lengthOf(x, (y + 3) * 1.1) < 8.8 + 1.6 * tuft(x, y);
    pane.cut(isCrown, [main], undefined, 14);
    for (const [x, y] of [
      [-4, -1],
      [4, 0],
      [1, -7],
    ] as const)
      if (pane.scale > 0.95) pane.at(x, y).oval([0, 0], 2.4, 2.4, [fruit]);
    return;
  }
  pane.oval([0, -7.5], 6.5, 5, [second]);
  for (const side of pane.sides) {
    side.oval([5.5, -4], 5, 4, [main]);
    side.oval([5.5, 0.5], 5.8, 4.6, [second]);
  }
  pane.oval([0, -2], 5, 4, [main]);
  for (const [x, y] of [
    [-7, 1],
    [6, 2],
    [1, -2],
    [-2, -9],
    [6, -5],
  ] as const)
    if (hasFruit) pane.at(x, y).oval([0, 0], 1.6, 1.6, [fruit]);
};

export const pine: Motif = (pane) => {
  for (const top of pane.isFine ? [0, -5, -10] : [-3, -10])
    pane.at(0, top).cut((x, y) => Math.abs(x) < y * 0.7, ['green'], undefined, 10.5);
};

export const mushroom: Motif = (pane, main, second, isTall) => {
  pane.cut((x, y) => y > 0 && lengthOf(x / 4, (y - 7) / 8) < 1 && y < 12, ['pearl'], undefined, 12);
  if (pane.isFine) pane.oval([0, 1], 9.5, 3, [second], (x, y) => angleOf(Math.abs(x), y + 4) * 24);
  pane.cut(
    (x, y) => y < 1 && lengthOf(x / 10.5, (y - 1) / (isTall ? 14 : 11)) < 1,
    [main],
    undefined,
    14,
  );
  const spot = pane.isFine ? 1.9 : 1.75;
  for (const [x, y] of [
    [-5.5, -2.5],
    [0, isTall ? -8 : -6],
    [5.5, -2.5],
  ] as const)
    if (pane.scale > 0.9 || x === 0) pane.at(x, y).oval([0, 0], spot, spot, ['pearl']);
};

export const owl: Motif = (pane, main, second, isBarnOwl) => {
  const feathers: Cuts = (x, y) => (pane.isFine ? y / 2.6 - Math.abs(sine(x / 8)) * 0.6 : 0);
  pane.oval([0, 3], 7.5, 8, [second], feathers);
  for (const side of pane.sides) side.leaf([6, -3], [isBarnOwl ? 1 : 6.5, 12], 5.5, main, -1);
  if (isBarnOwl) {
    pane.oval([0, -6.5], 9.2, 7.6, [main]);
    const isFace: Shape = (x, y) =>
      lengthOf(Math.abs(x) - 2.8, y + 6.8 + (Math.abs(x) - 3) / 3) < 4.4;
    pane.cut(isFace, ['pearl'], undefined, 12);
    pane.leaf([0, -6], [0, 0], 3.4, 'orange');
    for (const side of pane.sides) side.eye(3, -8);
    return;
  }
  const isHead: Shape = (x, y) =>
    lengthOf(x / 9, (y + 6.5) / 6.5) < 1
      ? y > -11
      : y < -7 && Math.abs(x) < 8.5 && y > -9 - Math.abs(x) / 2;
  pane.cut(isHead, [main], undefined, 14);
  pane.leaf([0, -6], [0, 1], 4, 'orange');
  for (const side of pane.sides) {
    side.oval([3.8, -6], 3.8, 3.7, ['pearl']);
    side.eye(3.4, -6.4);
  }
};

/** A rose as Glasgow's glaziers cut it, in rings of petals. */
export const rose: Motif = (pane, main, second, isWild) => {
  const rings = [9.5, ...(pane.isFine ? [7, 4.5] : [6])].slice(0, isWild ? -1 : undefined);
  for (const [ring, radius] of rings.entries()) {
    const petalAt: Cuts = (x, y) => (angleOf(y, x) * (5 - ring) + 0.5) % (5 - ring);
    const isPetal: Shape = (x, y) =>
      lengthOf(x, y) < radius * (0.88 + 0.16 * Math.abs(sine(petalAt(x, y) / 2)));
    pane.cut(
      isPetal,
      [ring % 2 === 0 ? main : second],
      pane.scale > 0.9 || ring === 0 ? petalAt : undefined,
      10,
    );
  }
  if (isWild) pane.oval([0, 0], 3.4, 3.4, [pane.isFine ? 'yellow' : second]);
  else if (pane.scale > 0.9) pane.oval([0, 0], 2.2, 2.2, [pane.isFine ? 'yellow' : main]);
};

export const lighthouse: Motif = (pane, main, _, isSpiral) => {
  pane.cut(
    (x, y) => y > -5 && Math.abs(x) < 4.3 + y / 7,
    [main, 'pearl'],
    (x, y) => (y + 5 + (isSpiral ? x / 2 : 0)) / (pane.isFine ? 3 : 4.5),
    13,
  );
  pane.cut((x, y) => y > -10 && y < -5 && Math.abs(x) < 2.8, ['yellow'], undefined, 10);
  pane.cut((x, y) => y < -9.5 && Math.abs(x) < y + 14.5, [main], undefined, 15);
  pane.oval([0, 15], 9, 4.5, ['green', 'lime'], (x, y) =>
    pane.isFine ? angleOf(x, y - 19) * 10 : 0,
  );
};

export const cottage: Motif = (pane, main, second) => {
  pane.cut((x, y) => x > 3.5 && x < 7.5 && y > -9 && y < 0, ['brown'], undefined, 9);
  pane.cut((x, y) => y > 0 && Math.abs(x) < 8.5, [second], undefined, 11);
  pane.cut(
    (x, y) => y < 0.5 && Math.abs(x) < y + 11,
    [main],
    (_, y) => (pane.isFine ? y / 2.8 - 0.2 : 0),
    12,
  );
  pane.cut((x, y) => lengthOf(x + 3.5, Math.min(0, y - 6)) < 2.6, ['brown'], undefined, 11);
  pane.at(3.5, 5).cut(
    () => true,
    ['sky'],
    (x, y) => (pane.isFine ? angleOf(x, y + 0.1) * 4 : 0),
    2.4,
  );
};
