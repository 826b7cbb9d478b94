import type { Color } from '../../kit/colors.js';
import { PAINTS } from './palettes.js';
import type { Skyline, View } from './view.js';

const { ink, white, red, wine, cream, peach, yellow, orange, rust, brown, tan, slate, lilac } =
  PAINTS;

/** The lit wall, the shaded wall and the roof. */
const PAINTED = [
  [red, wine, slate],
  [orange, rust, brown],
] as const;
const PALE = [
  [white, tan, red],
  [white, peach, wine],
] as const;

/** A cone or a tapering tower, which is shaded on its right. */
function taper(
  view: View,
  x: number,
  top: number,
  height: number,
  [from, to]: [number, number],
  colorsAt: (down: number) => readonly [Color, Color],
): void {
  for (let down = 0; down < height; down++) {
    const reach = from + ((to - from) * down) / Math.max(1, height - 1);
    view.bar(x, top + down, reach, (column) => colorsAt(down)[column > x + reach / 3 ? 1 : 0]);
  }
}

export function house(view: View, x: number, base: number, reach: number): void {
  const [lit, shaded, tiles] = view.dice.pick(view.isWinter ? PAINTED : [...PAINTED, ...PALE]);
  const [eaves, length, pane] = [base - reach - 1, 2 * reach, reach > 2 ? 2 : 1];
  const left = x - reach;
  view.rectangle(x + reach - 2, eaves - reach - 2, 2, 3, rust);
  for (let puff = 1; puff < reach - 1; puff++)
    view.ellipse(
      x + reach - 2 + 2 * puff,
      eaves - reach - 1.5 - 2 * puff,
      puff + 0.4,
      1,
      view.hour.cloud[0],
    );
  view.rectangle(left, eaves, length + reach + 1, reach + 2, shaded);
  for (let down = 0; down <= reach; down++) {
    view.rectangle(
      left - down - 1,
      eaves - reach + down,
      2 * down + length + 2,
      1,
      view.isWinter && down > 0 && down < reach ? white : tiles,
    );
    if (down > 0) view.bar(left, eaves - reach + down, down - 1, lit);
  }
  view.rectangle(left - reach, eaves + 1, length + 1, reach + 1, lit);
  view.rectangle(left - (reach > 3 ? 1 : 0), base - reach + 1, reach > 3 ? 3 : pane, reach, brown);
  if (reach > 3) view.rectangle(left - 1, eaves - 1, 3, 2, yellow);
  for (let column = x + 2; column + pane <= x + length; column += pane + 1)
    view.rectangle(column, eaves + 2, pane, 2, yellow);
}

export function lighthouse(view: View, x: number, base: number, height: number): void {
  const [top, reach, stripe] = [base - height, view.detail > 1 ? 2 : 1, Math.round(height / 5)];
  if (view.hour.isDark)
    view.polygon(
      [
        [x, top - 1.5],
        [view.side, top - 3 * view.zoom],
        [view.side, top + view.zoom],
      ],
      cream,
    );
  taper(view, x, top, height + 1, [reach, reach + view.zoom * 0.9], (down) =>
    Math.floor(down / stripe) % 2 ? [red, wine] : [white, lilac],
  );
  view.bar(x, top, reach + 1, ink);
  view.rectangle(x - reach, top - reach - 1, 2 * reach + 1, reach + 1, (column) =>
    reach > 1 && Math.abs(column - x) === reach ? ink : yellow,
  );
  taper(view, x, top - 2 * reach - 2, reach + 1, [reach > 1 ? 0 : 1, reach + 1], () => [red, wine]);
  view.rectangle(x - reach + 1, base - reach, reach, reach + 1, ink);
}

export function windmill(view: View, x: number, base: number, height: number): void {
  const [hub, arm] = [base - height, Math.round(height * 0.55)];
  const [lit, shaded] = view.dice.pick(PAINTED);
  taper(view, x, hub - 1, height + 2, [height * 0.14, height * 0.32], () => [lit, shaded]);
  view.rectangle(x - 1, base - view.detail, 3, view.detail + 1, ink);
  for (const [across, down] of [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ] as const) {
    for (let out = 0; out <= arm; out++) {
      const [armX, armY] = [x + across * out, hub + down * out];
      const width = out > arm / 4 ? view.detail + 1 : 0;
      if (across === down) view.line(armX, armY, armX - across * width, armY, white);
      else view.line(armX, armY, armX, armY - down * width, white);
    }
    view.line(x, hub, x + across * arm, hub + down * arm, brown);
  }
}

export function castle(view: View, x: number, base: number, height: number): void {
  const reach = view.detail > 1 ? 2 : 1;
  const gap = 2 * reach + view.detail + 1;
  const tower = (towerX: number, tall: number) => {
    const [top, roof] = [base - Math.round(tall), 2 * reach + 2];
    taper(view, towerX, top, base - top + 1, [reach, reach], () => [white, peach]);
    taper(view, towerX, top - roof, roof, [0, reach + 1], () => [red, wine]);
    view.rectangle(towerX, top + 1, 1, 2, view.hour.isDark ? orange : brown);
  };
  if (view.detail > 2)
    for (const way of [-1, 1]) tower(x + way * 5, height * view.dice.between(0.7, 0.9));
  tower(x, height);
  const wall = Math.round(height * 0.4);
  view.rectangle(
    x - gap,
    base - wall,
    2 * gap,
    wall + 1,
    (column, y) => (y > base - wall || column % 2 === 0) && tan,
  );
  for (const way of [-1, 1]) tower(x + way * gap, height * view.dice.between(0.5, 0.7));
  view.ellipse(x, base, reach + 0.4, reach + 1.5, (_, y) => y <= base && brown);
}

export function pagoda(view: View, x: number, base: number, height: number): void {
  const storey = 3 + view.detail;
  const count = Math.round(height / storey) + 1;
  view.rectangle(x, base - (count + 1) * storey + 2, 1, storey, yellow);
  for (let index = 0; index < count; index++) {
    const [top, reach] = [base - (count - index) * storey + 1, Math.round(view.zoom + index * 0.6)];
    const eaves = reach + view.detail + 1;
    taper(view, x, top, storey, [reach, reach], () => [white, peach]);
    view.rectangle(x - (reach > 2 ? 1 : 0), top + storey - 2, reach > 2 ? 3 : 1, 2, ink);
    taper(view, x, top, 2, [reach, eaves], () => [red, red]);
    if (view.detail > 1) view.bar(x, top + 2, reach + 1, wine);
    for (const way of [-1, 1]) view.dot(x + way * eaves, top, red);
  }
}

/** The gate of a shrine. */
export function torii(view: View, x: number, base: number, height: number): void {
  const [top, reach, beam] = [base - height, Math.round(height * 0.3), view.detail];
  for (const way of [-1, 1]) {
    taper(view, x + way * reach, top, height + 1, [beam / 3, beam / 3], () => [red, wine]);
    view.bar(x + way * reach, base, beam + 1, white);
    view.rectangle(x + way * (reach + beam + 2), top - 2, 1, 2, ink);
  }
  for (const y of [top, top + 2 * beam + 1])
    view.rectangle(x - reach - beam - 1, y, 2 * (reach + beam) + 3, beam, red);
  view.bar(x, top - 1, reach + beam + 2, ink);
}

export function igloo(view: View, x: number, base: number, radius: number): void {
  view.disk(x, base, radius + 0.4, (column, y) => {
    const isJoint = (base - y) % 3 === 2 || (column + 3 * Math.floor((base - y) / 3)) % 6 === 0;
    return y <= base && (isJoint ? view.plants.land[2] : white);
  });
  view.ellipse(
    x - 1,
    base,
    radius * 0.35,
    radius * 0.55,
    (_, y) => y <= base && (view.hour.isDark ? orange : ink),
  );
}

export function pyramid(view: View, x: number, base: number, height: number): void {
  const [, lit, shaded, dark] = view.hour.sand;
  taper(view, x, base - height, height + 4, [0, height + 3], (down) =>
    down % 4 === 3 ? [shaded, dark] : [lit, shaded],
  );
}

export function fence(view: View, soil: Skyline, color: Color): void {
  for (let x = 0; x < view.side; x++) {
    const post = x - (x % 6);
    view.stamp(x, soil(post) - 4, x === post ? [...'fffff'] : [...'.f.f.'], { f: color });
  }
}

/** A bridge of arches from edge to edge. */
export function viaduct(view: View, deck: number, base: number): void {
  const radius = view.detail + view.dice.whole(1, view.detail);
  const span = 2 * radius + 3 + (view.detail >> 1);
  const [lit, shaded] = view.dice.pick([
    [peach, tan],
    [view.isWinter ? orange : white, tan],
  ] as const);
  view.rectangle(0, deck, view.side, base - deck, (x, y) => {
    const [across, up] = [(x % span) - radius, Math.max(0, deck + radius + 1 + view.detail - y)];
    const isOpen = across * across + up * up <= radius * (radius + 1);
    return !isOpen && (y === deck ? brown : x % span === span - 1 && up === 0 ? shaded : lit);
  });
}

export function sailboat(view: View, x: number, base: number, height: number): void {
  const hull = Math.ceil(height / 6);
  const jib = view.dice.pick(view.hour.sun === yellow ? [red] : [red, yellow]);
  for (let down = 0; down < height; down++) {
    const y = base - hull - height + down;
    view.rectangle(
      x + 1,
      y,
      1 + down * 0.55,
      1,
      view.hour.sun === white && down % 4 < 2 ? red : white,
    );
    view.rectangle(x - Math.round(down * 0.45), y, Math.round(down * 0.45), 1, jib);
  }
  view.line(x, base - hull - height, x, base, brown);
  for (let up = 0; up < hull; up++) view.bar(x, base - up, height * 0.45 + up, up > 0 ? red : wine);
}

export function balloon(view: View, x: number, y: number, radius: number): void {
  const stripes = view.dice.pick([
    [red, white],
    [red, yellow],
    [wine, orange],
  ]);
  const neck = Math.round(radius * 1.4);
  for (let down = -radius; down <= neck; down++) {
    const reach =
      down < radius / 2 ? Math.sqrt(radius * (radius + 1) - down * down) : 1 + (neck - down) * 0.9;
    view.bar(
      x,
      y + down,
      reach - 0.3,
      (column) => stripes[Math.round((Math.abs(column - x) / reach) * 2.2) % 2],
    );
  }
  view.stamp(x - 1, y + neck + 1, ['b.b', 'bbb', 'bbb'], { b: brown });
}
