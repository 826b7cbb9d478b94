import { PAINTS } from './palettes.js';
import type { Skyline, View } from './view.js';

const { brown, tan, white, yellow, orange } = PAINTS;

export function pine(view: View, x: number, base: number, height: number): void {
  const [lit, shaded] = view.plants.needles;
  const tier = height > 22 ? 5 : height > 13 ? 4 : 3;
  const crown = height - Math.ceil(height / 9);
  view.rectangle(
    x - (height > 22 ? 1 : 0),
    base - height + 2,
    height > 22 ? 3 : 1,
    height - 1,
    brown,
  );
  for (let down = 0; down <= crown; down++) {
    const step = down % tier;
    const reach = (down - step) * 0.21 + step * 0.7;
    view.bar(x, base - height + down, reach, (column) => {
      const isUnderside = step === tier - 1 || down === crown;
      const isInside = step > 0 && column > x - Math.round(reach) && column < x + reach / 2;
      if (view.isWinter && isInside && !isUnderside) return white;
      return column - x < 1 - (isUnderside ? reach : 0) ? lit : shaded;
    });
  }
}

export function bush(view: View, x: number, y: number, radius: number): void {
  const [light, middle, dark] = view.plants.leaves;
  view.disk(x, y, radius + 0.3, dark);
  view.disk(x - radius * 0.15, y - radius * 0.25, radius * 0.85, middle);
  view.disk(x - radius * 0.3, y - radius * 0.45, radius * 0.5, light);
}

export function tree(view: View, x: number, base: number, height: number): void {
  const [y, width] = [base - height * 0.62, Math.ceil(height / 11)];
  view.rectangle(x - (width >> 1), y, width, height * 0.62 + 1, brown);
  if (height < 11) return bush(view, x, Math.round(y), height * 0.36);
  for (const way of [-1, 1])
    view.line(x, base - height * 0.2, x + way * height * 0.2, y + height * 0.15, brown);
  for (const [across, down] of [
    [0, -0.2],
    [0.2, -0.08],
    [-0.19, -0.08],
    [0.26, 0.1],
    [-0.26, 0.1],
    [0, 0.04],
  ] as const)
    bush(view, x + across * height, y + down * height, height * view.dice.between(0.16, 0.21));
}

/** Trees so far away that only their tips show. */
export function woods(view: View, skyline: Skyline): void {
  for (const x of view.spread(6 * view.detail)) {
    const [height, color] = [view.zoomed(2, 4), view.dice.pick(view.plants.needles)];
    for (let down = 0; down <= height; down++)
      view.bar(x, skyline(x) - height + down, down * 0.4, color);
  }
}

export function palm(view: View, x: number, base: number, height: number, lean: number): void {
  const [topX, topY] = [Math.round(x + lean * height), base - height];
  for (let up = 0; up < height; up++)
    view.rectangle(
      x + (lean * up * up) / height - 1,
      base - up,
      height > 26 ? 3 : 2,
      1,
      up % 4 < 2 ? brown : tan,
    );
  for (const [across, rise] of [
    [-0.6, 0],
    [0.6, 0],
    [-1, 0.55],
    [1, 0.55],
    [-0.7, 1.2],
    [0.7, 1.2],
  ] as const) {
    for (let out = 0; out <= 1; out += 1 / height) {
      const y = topY + height * 0.45 * (0.8 * out * out - rise * out);
      const thickness = 1.2 + height * 0.3 * out * (1 - out);
      const color = rise === 0.55 ? view.plants.leaves[0] : view.plants.leaves[1];
      view.rectangle(topX + across * out * height * 0.45, y, 1, thickness, color);
    }
  }
}

export function cactus(view: View, x: number, base: number, height: number): void {
  const [light, middle] = view.plants.leaves;
  const width = height > 22 ? 4 : height > 15 ? 3 : height > 8 ? 2 : 1;
  const stem = (left: number, top: number, length: number) => {
    view.rectangle(left, top, width, length, (column) =>
      column < left + width / 2 - 0.5 ? light : middle,
    );
    view.rectangle(left + 1, top - 1, width - 2, 1, light);
  };
  for (const way of [-1, 1]) {
    const [armX, elbow] = [
      x + way * (width + Math.ceil(width / 2)),
      base - Math.round(height * view.dice.between(0.35, 0.6)),
    ];
    view.rectangle(
      Math.min(x, armX) + 1,
      elbow,
      Math.abs(armX - x) + width - 2,
      Math.max(1, width - 1),
      middle,
    );
    stem(armX, elbow - Math.round(height * 0.28), Math.round(height * 0.28) + 1);
  }
  stem(x, base - height, height + 1);
}

export function acacia(view: View, x: number, base: number, height: number): void {
  const [lit, shaded] = view.plants.needles;
  for (const [across, up] of [
    [-0.32, 0.75],
    [0.34, 0.8],
    [0, 0.95],
  ] as const) {
    const [crownX, crownY] = [x + across * height, Math.round(base - up * height)];
    view.line(x, base - height * 0.35, crownX, crownY, brown);
    view.ellipse(
      crownX,
      crownY,
      height * 0.36,
      0.8 + height * 0.11,
      (_, y) => y <= crownY + 1 && (y < crownY ? lit : shaded),
    );
  }
  view.rectangle(x, base - height * 0.4, Math.ceil(height / 12), height * 0.4 + 1, brown);
}

/** Flowers along the bottom edge, between two shares of the side. */
export function flowers(view: View, from: number, to: number): void {
  if (view.isWinter) return;
  const kinds = view.dice.shuffle(view.plants.flowers).slice(0, 2);
  for (const x of view.spread(Math.round((to - from) * (1 + 4 * view.detail)), from, to)) {
    const [y, petal] = [view.side - view.zoomed(2.5, 5), view.dice.pick(kinds)];
    const shape = view.detail > 1 ? ['.pp.', 'pyyp', 'pyyp', '.pp.', '.s..', '.s..'] : ['pp', 'pp'];
    view.stamp(x, y, shape, {
      p: petal,
      y: petal === yellow ? orange : yellow,
      s: view.plants.needles[1],
    });
  }
}

/** Tufts of grass, wherever the lower part of the picture has the color of the soil. */
export function grass(view: View, soil: string, color: string): void {
  for (const x of view.spread(7 * (view.detail - 1) * (view.detail - 1))) {
    const y = view.part(0.72, 0.97);
    if (view.at(x, y) === soil && view.at(x + 4, y + 2) === soil)
      view.stamp(x, y, ['..g..', 'g.g.g', 'ggggg'], { g: view.over([soil], color) });
  }
}
