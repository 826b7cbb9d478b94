// Players of Fit that share no code with the generator. They find nooks in exact geometry.
const [WIDTH, HEIGHT] = [400, 300];
const TOLERANCE = 1e-6;

/** The room to each wall and circle, the least first. */
function gapsOf({ x, y, radius }, lying) {
  const toCircles = lying.map((other) => Math.hypot(x - other.x, y - other.y) - other.radius);
  return [x, y, WIDTH - x, HEIGHT - y, ...toCircles]
    .map((reach) => reach - radius)
    .sort((a, b) => a - b);
}

/** Every legal place where a disk touches two things, with its gaps. */
function nooksAmong(lying, radius) {
  const [xs, ys] = [WIDTH, HEIGHT].map((side) => [radius, side - radius]);
  const centers = xs.flatMap((x) => ys.map((y) => ({ x, y })));
  for (const [index, a] of lying.entries()) {
    const reach = a.radius + radius;
    // Each is a direction from `a`, and how far to turn either way from it.
    const turns = [
      ...xs.map((x) => [0, Math.acos((x - a.x) / reach)]),
      ...ys.map((y) => [Math.PI / 2, Math.acos((y - a.y) / reach)]),
      ...lying.slice(index + 1).map((b) => {
        const span = Math.hypot(b.x - a.x, b.y - a.y);
        const cosine = (reach ** 2 + span ** 2 - (b.radius + radius) ** 2) / (2 * reach * span);
        return [Math.atan2(b.y - a.y, b.x - a.x), Math.acos(cosine)];
      }),
    ];
    for (const [toward, turn] of turns.filter(([, turn]) => !Number.isNaN(turn)))
      for (const angle of [toward - turn, toward + turn])
        centers.push({ x: a.x + reach * Math.cos(angle), y: a.y + reach * Math.sin(angle) });
  }
  const isClear = ({ x, y }) =>
    Math.min(x, y, WIDTH - x, HEIGHT - y) > radius - TOLERANCE &&
    lying.every((b) => (x - b.x) ** 2 + (y - b.y) ** 2 > (radius + b.radius) ** 2 - TOLERANCE);
  return centers
    .filter(isClear)
    .map((center) => ({ ...center, radius, gaps: gapsOf({ ...center, radius }, lying) }));
}

function placeLargestFirst({ stones, solution }, choose) {
  const lying = [...stones];
  for (const radius of solution.map(({ radius }) => radius).sort((a, b) => b - a)) {
    const nooks = nooksAmong(lying, radius);
    if (nooks.length === 0) return false;
    lying.push(choose(nooks));
  }
  return true;
}

/** Three fair meanings of “snug”. Less is snugger. */
export const SNUGNESS = {
  'third gap': (gaps) => gaps[2],
  'third and fourth gap': (gaps) => gaps[2] + gaps[3],
  'most contacts': (gaps) => gaps[2] / 100 - gaps.filter((gap) => gap <= 4).length,
};

export const snugBotWins = (layout, measure = SNUGNESS['third gap']) =>
  placeLargestFirst(layout, (nooks) =>
    nooks.reduce((best, nook) => (measure(nook.gaps) < measure(best.gaps) ? nook : best)),
  );

export const randomBotWins = (layout, random) =>
  placeLargestFirst(layout, (nooks) => nooks[random(nooks.length)]);

/** The share of its games that the random bot wins. */
export function randomBotShare(layout, random, games: number): number {
  return Array.from({ length: games }).filter(() => randomBotWins(layout, random)).length / games;
}
