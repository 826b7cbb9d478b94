import { castle, house, pagoda, torii, viaduct } from '../buildings.js';
import * as land from '../land.js';
import { PAINTS, POLAR_NIGHT } from '../palettes.js';
import { bush, flowers, grass, pine, tree, woods } from '../plants.js';
import { drawSky } from '../sky.js';
import * as sprites from '../sprites.js';
import type { View } from '../view.js';
import { boat, cabin, grove, nearShore, sandstone, visitor } from './props.js';

export function lake(view: View): void {
  const { dice, plants, detail } = view;
  const shore = view.part(0.62 - 0.04 * detail, 0.66);
  drawSky(view, shore);
  land.mountains(view, shore, Math.round(shore * dice.between(0.62, 0.76)));
  const farSide = view.wave(shore - 1.5 * detail, detail * 0.4, 1.5);
  if (detail > 1) woods(view, farSide);
  view.fillBelow(farSide, plants.land[1]);
  const isCabinNear = dice.chance(0.5);
  if (!isCabinNear && detail > 1) {
    if (dice.chance(0.4)) castle(view, view.part(0.25, 0.45), shore - 2, view.zoomed(7, 8));
    else
      for (const x of view.spread(dice.whole(1, detail), 0.1, 0.7))
        house(view, x, shore - 2, detail);
  }
  land.lake(view, shore);
  if (detail > 1 || (!isCabinNear && dice.chance(0.5)))
    boat(view, view.part(0.15, 0.3), view.part(0.82, 0.9));
  const soil = nearShore(view, view.part(0.8, 0.85));
  if (!isCabinNear || detail > 1) grove(view, soil);
  if (isCabinNear) cabin(view, view.part(0.68, 0.74), view.part(0.9, 0.93));
  else visitor(view, view.part(0.58, 0.66), view.part(0.93, 0.96));
  if (detail > 2) flowers(view, 0.75, 1);
}

export function valley(view: View): void {
  const { dice, plants, detail } = view;
  const horizon = view.part(0.52, 0.62);
  drawSky(view, horizon);
  land.mountains(view, horizon + 2, view.part(0.35, 0.45));
  const meadow = view.wave(horizon, view.zoom, 1);
  if (detail > 1) woods(view, meadow);
  land.ground(view, meadow, plants.land[1], plants.land[0]);
  land.ground(view, view.wave(view.side * 0.8, view.zoom * 1.5), plants.land[2], plants.land[1]);
  const source = view.part(0.5, 0.6);
  land.winding(view, source, meadow(source), view.side * 0.15, [
    view.hour.water[0],
    view.hour.water[2],
  ]);
  grass(view, plants.land[1], plants.land[0]);
  const plant = dice.pick([pine, tree]);
  for (const x of view.spread(3 * detail - 3, 0.66, 1))
    plant(view, x, meadow(x) + view.part(0.07, 0.12), view.zoomed(4, 6));
  const [x, base] = [view.part(0.2, 0.28), horizon + view.part(0.16, 0.2)];
  if (dice.chance(0.5) && view.hour !== POLAR_NIGHT) castle(view, x, base, view.zoomed(8, 10));
  else cabin(view, x, base);
  plant(view, view.part(0.86, 0.94), view.part(0.94, 0.98), view.part(0.38, 0.5));
  flowers(view, 0.15, 0.35);
  if (detail > 1) visitor(view, view.part(0.08, 0.12), view.part(0.92, 0.95));
}

export function railway(view: View): void {
  const { plants, detail } = view;
  const [deck, shore] = [view.part(0.5, 0.58), view.part(0.82, 0.88)];
  drawSky(view, deck + 4);
  land.mountains(view, shore - view.part(0.1), shore - view.part(0.22, 0.28));
  const meadow = view.wave(shore - view.side * 0.11, view.zoom);
  view.fillBelow(meadow, plants.land[2]);
  viaduct(view, deck, shore);
  const front = view.part(0.15, 0.4);
  const coats = view.dice.shuffle([...'rro']);
  for (let car = 0; car < 2 * detail; car++) {
    const sprite = sprites.repaint(car ? sprites.carriage : sprites.engine, coats[car ? 1 : 0]!);
    sprites.place(view, sprite, front + 8 * car, deck - 1, false);
  }
  if (detail > 1 && view.dice.chance(0.5)) {
    land.lake(view, shore);
    sprites.place(view, sprites.canoe, view.part(0.12, 0.3), view.part(0.92, 0.96));
  } else {
    land.ground(view, view.wave(shore - 2, view.zoom * 0.6), plants.land[0], plants.land[1]);
    if (detail > 1) cabin(view, view.part(0.15, 0.3), view.part(0.94));
  }
  if (detail > 1) grove(view, nearShore(view, view.part(0.88)));
}

export function temple(view: View): void {
  const { dice, plants, detail } = view;
  const hasPagoda = dice.chance(0.55);
  const shore = view.part(0.56, hasPagoda ? 0.72 : 0.62);
  drawSky(view, shore);
  land.volcano(
    view,
    hasPagoda ? view.part(0.35, 0.5) : view.part(0.5, 0.7),
    shore,
    view.part(0.32, 0.42),
  );
  view.fillBelow(() => shore - detail, plants.land[2]);
  for (const x of view.spread(4 * detail - 4)) bush(view, x, shore - 2, view.zoomed(1.6, 2.6));
  land.lake(view, shore);
  if (detail > 1)
    boat(view, view.part(0.4, 0.48) + (hasPagoda ? 0 : view.part(0.16)), shore + view.part(0.14));
  if (!hasPagoda) {
    torii(view, view.part(0.26, 0.32), view.part(0.86, 0.92), view.part(0.28, 0.34));
    return grove(view, nearShore(view, view.part(0.88)), tree);
  }
  const soil = land.ground(
    view,
    land.bank(view, view.part(0.8, 0.85), view.part(0, 0.25)),
    plants.land[1],
    plants.land[2],
  );
  const x = view.part(0.72, 0.82);
  pagoda(view, x, soil(x) + 2, view.part(0.26, 0.38));
  for (const column of view.spread(2 * detail - 2, 0.55, 1))
    bush(view, column, view.part(0.94, 1), view.zoomed(2, 3));
  tree(view, view.part(0.05, 0.14), view.side, view.part(0.36, 0.45));
}

export function falls(view: View): void {
  const { dice, hour, plants, detail } = view;
  const [x, top, pool, reach] = [
    view.part(0.3, 0.58),
    view.part(0.28, 0.46),
    view.part(0.72, 0.8),
    view.part(0.05, 0.16),
  ];
  drawSky(view, top + view.part(0.15));
  if (detail > 1) woods(view, () => top + 2);
  const tones = dice.pick([sandstone(view), [...hour.rock, PAINTS.ink]] as const);
  const cliff = (column: number, brink: number) => {
    const half = view.part(0.13, 0.16);
    land.mesa(view, column, brink, pool + view.part(0.3), half, tones);
    view.ellipse(
      column,
      brink,
      half + 1,
      view.zoom * 1.4,
      (_, y) => plants.land[y > brink ? 1 : 0],
    );
  };
  view.fillBelow(() => top + 2, tones[1]);
  for (const column of [...view.spread(4), x]) cliff(column, top + 2);
  for (const column of [view.part(0, 0.08), view.part(0.88, 0.98)])
    cliff(column, top + view.part(0.03, 0.22));
  land.lake(view, pool);
  const brink = top + 1 - Math.floor(view.zoom);
  // A narrow fall comes down in steps, each to one side of the one above.
  const steps = reach < view.side * 0.1 ? Math.max(2, detail) : 1;
  const drop = Math.round((pool - brink) / steps);
  for (let step = steps - 1; step >= 0; step--)
    land.waterfall(
      view,
      x - step * reach,
      brink + step * drop,
      brink + (step + 1) * drop,
      reach + step * view.zoomed(1.2),
    );
  for (const column of view.spread(detail, 0, 0.3))
    land.boulder(view, column, view.part(0.9, 1), view.zoomed(2, 3));
  grove(view, nearShore(view, view.part(0.85)));
  if (detail > 1) visitor(view, view.part(0.6, 0.68), view.part(0.96));
}
