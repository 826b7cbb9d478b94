import type { Ink, Spot } from '../../kit/surface.js';
import { cosine, lengthOf, sine } from '../../kit/turns.js';
import { put, type Town } from './sprites.js';

/** How many places are tried for a thing before it is left out. */
const TRIES = 40;

/** Takes a free box out of the open sky, and gives its middle. */
function claim(
  { dice, side }: Town,
  open: boolean[],
  reachX: number,
  reachY: number,
): Spot | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const x = dice.whole(reachX, side - 1 - reachX);
    const y = reachY + dice.below(Math.round(side * 0.3 * (1 - tries / TRIES)) + 1);
    const box: number[] = [];
    for (let row = y - reachY; row <= y + reachY; row++)
      for (let column = x - reachX; column <= x + reachX; column++) box.push(row * side + column);
    if (!box.every((cell) => open[cell])) continue;
    for (const cell of box) open[cell] = false;
    return [x, y];
  }
  return undefined;
}

function cloud({ surface, colors }: Town, [x, y]: Spot, radius: number): void {
  const bottom = y + Math.floor(radius / 2);
  const ink: Ink = (_, row) => row <= bottom && (colors.hour === 'day' ? colors.white : colors.low);
  surface.disk(x, bottom, radius + 0.4, ink);
  surface.ellipse(x - radius, bottom, radius, radius * 0.6, ink);
  surface.ellipse(x + radius, bottom, radius, radius * 0.75, ink);
}

function firework({ surface, nextPaint, colors }: Town, [x, y]: Spot): void {
  const { wall } = nextPaint();
  for (let turn = 0; turn < 1; turn += 1 / 8) {
    const [across, down] = [cosine(turn), sine(turn)];
    surface.line(x + across * 3, y + down * 3, x + across * 5.4, y + down * 5.4, wall);
  }
  surface.disk(x, y, 1, colors.gold);
}

/**
 * Comes last, so that nothing in the sky is half hidden. It fills the cells that still have the
 * background color `high`, which no scene may use.
 */
export function sky(town: Town): void {
  const { surface, dice, colors, side, unit, perches } = town;
  const { high, middle, low, gold, white, hour } = colors;
  const isBare = (x: number, y: number) => surface.at(x, y) === high;
  const perch = dice
    .shuffle(perches)
    .find(([x, y]) =>
      [-3, -1, 1, 3].every((step) => isBare(x + step, y - 2) && isBare(x + step, y - 5)),
    );
  if (perch && dice.chance(unit > 1 ? 0.8 : 0.3))
    put(town, 'cat', ...perch, hour === 'night' ? white : colors.black);

  const open = surface.cells.map((color) => color === high);
  const radius = Math.round(dice.between(hour === 'night' ? 2.6 : 2, 3.4) * unit);
  const sun = claim(town, open, radius + 1, radius + 1) ?? claim(town, open, radius, radius);
  const [sunX, sunY] = sun ?? [0, 0];
  const horizon = (open.filter(Boolean).length / side) * 1.25;
  const [isRinged, wave] = [sun && dice.chance(0.35), dice.pick([0, 0.03, 0.04])];
  const air = (x: number, y: number) => {
    const depth = isRinged
      ? 1 - (lengthOf(x - sunX, y - sunY) - radius - 0.4) / (side * 0.5)
      : y / horizon + wave * sine((x - sunX) / (20 * unit));
    return depth < 0.35 ? high : depth < (isRinged ? 0.8 : 0.68) ? middle : low;
  };
  surface.paint((x, y) => isBare(x, y) && air(x, y));
  if (sun) surface.disk(...sun, radius + 0.4, hour === 'night' ? dice.pick([white, gold]) : gold);
  if (sun && hour === 'night' && dice.chance(0.6))
    surface.disk(sunX + radius - 1, sunY - 1, radius - 0.6, air);

  ornaments(town, open);
}

/** Stars and fireworks at night, and otherwise balloons, clouds and birds, as far as there is room. */
function ornaments(town: Town, open: boolean[]): void {
  const { surface, dice, colors, side, unit } = town;
  const add = (count: number, reachX: number, reachY: number, draw: (spot: Spot) => void) => {
    for (let added = 0; added < count; added++) {
      const spot = claim(town, open, Math.round(reachX), Math.round(reachY));
      if (spot) draw(spot);
    }
  };
  const few = side / 30;
  if (colors.hour === 'night') {
    if (unit > 1 && dice.chance(0.4)) add(few, 6, 6, (spot) => firework(town, spot));
    add(few, 2, 2, ([x, y]) => put(town, 'star', x, y + 2));
    add(side / 6, 1, 1, (spot) => surface.dot(...spot, colors.white));
    return;
  }
  add(dice.below(Math.round(few) + 1), 3 * unit, 4 * unit, ([x, y]) =>
    put(town, 'balloon', x, y + 3.6 * unit, dice.pick([colors.red, colors.red, colors.water])),
  );
  for (const puff of [2.7, 2, 2].map((size) => Math.round(size * unit)))
    add(few / 2, 2 * puff + 1, puff / 2 + 1, (spot) => cloud(town, spot, puff));
  add(dice.below(3), 3 * unit, 2, ([x, y]) => put(town, 'bird', x, y + 2));
}
