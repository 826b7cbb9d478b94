import { clamp } from '../../../../core/checks.js';
import { lookOf, type Color } from '../../kit/colors.js';
import { sine } from '../../kit/turns.js';
import { AURORAS, PAINTS, POLAR_NIGHT, type Tones } from './palettes.js';
import type { Skyline, View } from './view.js';

/** Rises from 0 to 1 and falls again, once in each whole number. */
const zigzag = (value: number): number => 2 * Math.abs(value - Math.round(value));

/** A mountain, lit up to its ridge and white down to the snow line. */
export function peak(view: View, x: number, top: number, base: number, snowLine: number): void {
  const { dice, hour } = view;
  const [slope, bend, phase] = [
    dice.between(0.6, 0.9) + 0.12 * view.detail,
    view.zoomed(5, 8),
    dice.between(0, 1),
  ];
  let [left, right] = [x, x];
  for (let y = top; y < base; y++) {
    const ridge = x + Math.min(y - top, bend) * (zigzag(phase + (y - top) / bend) - 0.4) * 0.5;
    view.rectangle(left, y, right - left + 1, 1, (column) => {
      const isSnow =
        y < snowLine + (1 + view.detail) * zigzag(phase + column / (2 + 2 * view.detail));
      return (isSnow ? hour.snow : hour.rock)[column <= ridge ? 0 : 1];
    });
    left -= slope * dice.between(0.3, 1.7);
    right += slope * dice.between(0.3, 1.7);
  }
}

export function mountains(view: View, base: number, height: number): void {
  const { dice, detail } = view;
  const snowLine = base - height * (view.isWinter ? 0.6 : 0.7);
  const [shift, pace] = [dice.between(0, 1), dice.between(2, 3.5) / view.side];
  const range = (columns: number[], least: number, most: number) => {
    for (const x of columns)
      peak(view, x, base - Math.round(height * dice.between(least, most)), base + 3, snowLine);
  };
  view.fillBelow(
    (x) => base - height * (0.1 * detail + 0.3 * zigzag(shift + x * pace)),
    view.hour.haze,
  );
  range(view.spread(detail + 1), 0.55, 0.8);
  range([view.part(0.42, 0.66)], 1, 1);
  range(view.spread(2 * detail - 2), 0.25, 0.5);
}

export function volcano(view: View, x: number, base: number, height: number): void {
  for (let down = 0; down < height + 3; down++) {
    const reach = view.detail + down * (0.7 + (0.7 * down) / height);
    view.bar(x, base - height + down, reach, (column) => {
      const across = (column - x) / reach;
      const isSnow = down < height * (0.28 + 0.16 * zigzag(across * (1 + view.detail / 2)));
      return view.hour[isSnow ? 'snow' : 'rock'][across < 0.3 + 0.1 * sine(down / 9) ? 0 : 1];
    });
  }
}

/** Land below a skyline, with a rim of another color and tufts of it. */
export function ground(view: View, skyline: Skyline, rim: Color, body: Color): Skyline {
  const depth = view.wave(view.zoom * 1.8, view.zoom * 0.7, 2);
  view.fillBelow(skyline, (x, y) => (y < skyline(x) + depth(x) ? rim : body));
  for (const x of view.spread(2 * view.detail * view.detail))
    view.bar(x, skyline(x) + view.part(0.12, 0.35), view.zoomed(0.6, 1.6), view.over([body], rim));
  return skyline;
}

/** A shore that comes down from the right edge and leaves the picture at the bottom, near `foot`. */
export function bank(view: View, top: number, foot: number): Skyline {
  const bumps = view.wave(top, view.zoom * 0.5, 2.5);
  return (x) => {
    const out = (view.side - x) / (view.side - foot);
    return Math.round(bumps(x) + (view.side - top) * out * out * out);
  };
}

/** A flat-topped rock in layers, which widens towards its foot. */
export function mesa(
  view: View,
  x: number,
  top: number,
  base: number,
  reach: number,
  tones: Tones,
): void {
  const crack = view.wave(0, reach * 0.15, 5);
  for (let y = top, ledge = reach - 1; y <= base; y++) {
    const down = (y - top) / (base - top);
    ledge += down > 0.6 ? 1.3 : y === top + 1 || view.dice.chance(0.15) ? 1 : 0;
    const layer = (y - top) % (2 + 2 * view.detail) === 2 ? 1 : 0;
    view.bar(x, y, ledge, (column) => tones[(column > x + ledge * 0.3 + crack(y) ? 1 : 0) + layer]);
  }
}

export function boulder(view: View, x: number, base: number, radius: number): void {
  const [lit, shaded] = view.hour.rock;
  view.ellipse(
    x,
    base,
    radius * 1.3,
    radius + 0.4,
    (column, y) => y <= base && (column - x + y - base < -radius * 0.3 ? lit : shaded),
  );
}

/** A river or a road, which winds from a point down to the bottom edge. */
export function winding(
  view: View,
  x: number,
  top: number,
  width: number,
  [edge, body]: readonly [Color, Color, ...Color[]],
): void {
  const phase = view.dice.between(0, 1);
  for (let y = top; y < view.side; y++) {
    const near = (y - top + 1) / (view.side - top);
    const middle = Math.round(x + sine(phase + 1.4 * Math.sqrt(near)) * view.side * 0.13 * near);
    view.bar(middle, y, 1 + width * near, body);
    if (y % 3 === 0 && near > 0.25)
      view.bar(
        middle + view.dice.between(-0.5, 0.5) * width * near,
        y,
        0.6 + width * near * 0.2,
        edge,
      );
  }
}

function ripples(view: View, top: number, ink: Color): void {
  for (const x of view.spread(2 * view.detail * view.detail))
    view.bar(x, view.dice.whole(top + 2, view.side), view.zoomed(1, 2), ink);
}

/** Still water, which mirrors what is drawn above it in its own four tones. */
export function lake(view: View, shore: number): void {
  const { water, sky } = view.hour;
  const toneOf = (color: Color) => {
    if (sky.includes(color)) return water[1];
    if (view.hour === POLAR_NIGHT && view.detail > 1 && AURORAS.some(([hem]) => hem === color))
      return color;
    const [lightness] = lookOf(color);
    return water[lightness > 70 ? 0 : lightness > 52 || view.detail === 1 ? 2 : 3];
  };
  const tones = new Map([...new Set(view.cells)].map((color) => [color, toneOf(color)]));
  view.fillBelow(
    () => shore,
    (x, y) => {
      const sway = view.detail > 1 ? Math.round(0.7 * sine((y - shore) / 8)) : 0;
      return tones.get(view.at(clamp(x + sway, 0, view.side - 1), 2 * shore - 1 - y)!);
    },
  );
  for (const x of view.spread(view.detail + 1)) view.bar(x, shore, view.part(0.1, 0.16), water[0]);
  ripples(view, shore + 2, water[0]);
}

/** Open water, on which the sun or the moon glitters. */
export function sea(view: View, horizon: number, sunX: number): void {
  const [light, middle, dark, darkest] = view.hour.water;
  const depth = view.side - horizon;
  view.fillBelow(() => horizon, view.hour.isDark ? darkest : dark);
  view.fillBelow(view.wave(horizon + depth * 0.35, view.zoom * 0.6, 3), middle);
  ripples(view, horizon, middle);
  ripples(view, horizon + Math.round(depth * 0.3), light);
  if (view.hour.isDark) view.rectangle(0, horizon, view.side, 1, light);
  if (view.hour === POLAR_NIGHT) return;
  for (let y = horizon + 1; y < horizon + depth * 0.5; y += 2)
    view.bar(
      sunX + view.dice.whole(-1, 1),
      y,
      view.zoomed(1.5, 3.5) * (1.2 - ((y - horizon) / depth) * 1.6),
      view.hour.sun,
    );
}

export function beach(view: View, shore: Skyline): void {
  const foam = view.wave(-view.zoom * 1.4, (view.detail - 1) * 0.5, 4);
  if (view.detail > 1)
    view.fillBelow((x) => shore(x) + foam(x) - 2 * view.zoom, view.hour.water[0]);
  view.fillBelow((x) => shore(x) + foam(x), PAINTS.white);
  ground(view, shore, view.hour.sand[0], view.hour.isDark ? view.hour.sand[1] : PAINTS.cream);
}

/** A dune's crest snakes down from its top and parts the light from the shade. */
export function dune(view: View, x: number, top: number, lit: Color, shaded: Color): void {
  const [round, bend] = [view.zoom * 2, view.part(0.4, 0.6)];
  view.fillBelow(
    (column) => top + 0.36 * (Math.sqrt((column - x) * (column - x) + round * round) - round),
    (column, y) =>
      column < x - sine((y - top) / bend) * view.side * 0.1 + (y - top) * 0.6 ? lit : shaded,
  );
}

/** Rows of crops that run towards a point on the horizon. */
export function field(view: View, skyline: Skyline, x: number, colors: readonly Color[]): void {
  const horizon = skyline(x) - view.side * 0.2;
  view.fillBelow(skyline, (column, y) => {
    const row = Math.floor(((column - x) / Math.max(1, y - horizon)) * (1 + 1.3 * view.detail));
    return colors.at(row % colors.length);
  });
}

export function waterfall(view: View, x: number, top: number, foot: number, reach: number): void {
  const [light, middle] = view.hour.water;
  view.rectangle(x - reach, top, 2 * reach + 1, foot - top, light);
  for (let column = x - reach; column <= x + reach; column += 2)
    for (let y = top + view.dice.below(3); y < foot; y += view.zoomed(5, 7))
      view.rectangle(column, y, 1, view.zoomed(3, 4), view.dice.pick([PAINTS.white, middle]));
  for (let column = x - reach - 1; column <= x + reach + 2; column += view.detail + 1)
    view.disk(column, foot, view.zoom * view.dice.between(1.1, 1.9), PAINTS.white);
}
