import { angleOf, lengthOf } from '../../kit/turns.js';
import { AURORAS, POLAR_NIGHT, RAINBOW } from './palettes.js';
import { balloon } from './buildings.js';
import { BIRD, place } from './sprites.js';
import type { View } from './view.js';

function bands(view: View, horizon: number): void {
  const { sky } = view.hour;
  const sway = view.dice.pick([0, 0.02, 0.035]) * view.side;
  for (const [index, color] of [...sky.entries()].slice(1)) {
    const row = Math.round((horizon * 0.9 * index) / sky.length);
    view.fillBelow(view.wave(row, sway), color);
    if (sway > 0) continue;
    for (const x of view.spread(view.detail + 1))
      view.bar(x, row - view.dice.whole(1, 2), view.zoomed(2, 4), color);
  }
}

function glow(view: View, sunX: number, sunY: number, radius: number): void {
  const { sky, isDark } = view.hour;
  const hasRays = !isDark && view.detail > 1 && view.dice.chance(0.35);
  const rays = 12 + 4 * view.detail;
  view.paint((x, y) => {
    const ring = (lengthOf(x - sunX, y - sunY) - radius) / (view.side * (hasRays ? 0.26 : 0.15));
    const ray = hasRays ? Math.floor(angleOf(x - sunX, y - sunY) * rays + 0.5) % 2 : 0;
    return sky.at(-1 - Math.min(sky.length - 1, Math.floor(Math.max(0, ring)) + ray));
  });
}

function stars(view: View, horizon: number): void {
  const ink = view.over(view.hour.sky.slice(0, 3), view.hour.sun);
  for (const [index, x] of view.spread(3 + 3 * view.detail * view.detail).entries()) {
    const y = view.dice.whole(1, Math.round(horizon * 0.7));
    const reach = view.detail > 1 && index % 4 === 0 ? 1 : 0;
    view.bar(x, y, reach, ink);
    view.line(x, y - reach, x, y + reach, ink);
  }
}

function aurora(view: View, horizon: number): void {
  const curtains = view.dice.shuffle(AURORAS).slice(0, view.detail > 1 ? 2 : 1);
  for (const [index, colors] of curtains.entries()) {
    const hem = view.wave(horizon * (0.52 - 0.3 * index), view.side * 0.06, 1.2);
    const tilt = view.dice.between(-0.2, 0.2);
    for (let x = 0; x < view.side; x += 2) {
      let y = hem(x) + Math.round(tilt * (x - view.side / 2));
      for (const [layer, color] of colors.entries()) {
        const height = 2 + view.part(0, 0.01 + 0.025 * layer);
        y -= height;
        view.rectangle(x, y, 2, height, color);
      }
    }
  }
}

function cloud(view: View, x: number, base: number, reach: number): void {
  const [lit, shaded] = view.hour.cloud;
  for (const step of [0.7, 0.25, -0.7, -0.2]) {
    const radius = reach * (0.62 - 0.42 * Math.abs(step)) * view.dice.between(0.8, 1.15);
    const [puffX, puffY] = [x + step * reach, base - radius * 0.45];
    view.disk(
      puffX,
      puffY,
      radius + 0.4,
      (_, y) => y <= base && (y > base - view.detail / 2 ? shaded : lit),
    );
  }
  view.bar(x + 1, base, reach + 1, shaded);
}

function streak(view: View, x: number, y: number, reach: number): void {
  const [lit, shaded] = view.hour.cloud;
  if (view.detail > 1) view.bar(x - 2, y - 2, reach * 0.35, lit);
  view.bar(x - 1, y - 1, reach * 0.7, lit);
  view.bar(x, y, reach * 1.2, shaded);
}

function rainbow(view: View, centerX: number, base: number, radius: number): void {
  const width = view.detail > 1 ? 2 : 1.4;
  view.paint((x, y) => RAINBOW[Math.floor((radius - lengthOf(x - centerX, y - base)) / width)]);
}

/** Draws the sky and all that is in it, and returns the column of the sun or the moon. */
export function drawSky(view: View, horizon: number, { isSunLow = false } = {}): number {
  const { dice, hour } = view;
  const isLow = isSunLow && !hour.isDark && dice.chance(0.65);
  const radius = (isLow ? view.part(0.12, 0.19) : view.zoomed(2, 3.4)) + 0.5;
  const sunX = view.part(0.13, isLow ? 0.38 : 0.22);
  const sunY = Math.round(
    isLow ? horizon - radius * dice.between(0.2, 1.3) : view.part(0.12, 0.18),
  );
  if (
    hour !== POLAR_NIGHT &&
    (isLow || (view.detail > 1 && hour.sky.length < 5)) &&
    dice.chance(0.4)
  )
    glow(view, sunX, sunY, radius);
  else bands(view, horizon);
  if (hour.isDark) stars(view, horizon);
  if (hour === POLAR_NIGHT) {
    aurora(view, horizon);
    return sunX;
  }
  const bite = hour.isDark && dice.chance(0.6) ? radius * 0.85 : 0;
  view.disk(
    sunX,
    sunY,
    radius,
    (x, y) => lengthOf(x - sunX - bite * 0.8, y - sunY + bite * 0.4) >= bite && hour.sun,
  );
  if (!hour.isDark && !isLow && view.detail > 1 && dice.chance(0.1))
    rainbow(view, view.part(0.6, 0.9), horizon, horizon * 0.85);
  if (view.detail > 1 && isSunLow && dice.chance(0.6))
    for (const x of view.spread(view.detail + 1, 0.5, 1.1))
      cloud(view, x, horizon - view.part(0, 0.1), view.part(0.1, 0.18));
  const shape = dice.pick([cloud, cloud, streak]);
  for (const x of view.spread(view.detail, view.detail > 1 ? 0.35 : 0.65, 1.05))
    shape(
      view,
      x,
      view.part(0.12, Math.abs(x / view.side - 0.55) < 0.22 ? 0.15 : 0.3),
      view.zoomed(3.5, 5.5),
    );
  if (view.detail === 1) return sunX;
  for (const x of view.spread(view.detail - 1, 0, 0.4))
    streak(view, x, view.part(0.22, 0.36), view.zoomed(3, 6));
  if (hour.isDark) return sunX;
  if (dice.chance(0.3))
    balloon(
      view,
      isSunLow ? view.part(0.42, 0.55) : view.part(0.82, 0.9),
      view.part(0.09, 0.13),
      view.zoomed(2.5, 3.2),
    );
  else
    for (const x of view.spread(dice.below(2 * view.detail), 0.3, 0.9))
      place(view, BIRD, x, view.part(0.08, 0.25));
  return sunX;
}
