import type { PatternSize } from '../../catalog.js';
import type { Glass } from './glass.js';
import {
  balloon,
  bird,
  butterfly,
  cottage,
  daisy,
  fish,
  iris,
  lighthouse,
  lotus,
  mushroom,
  owl,
  pine,
  rose,
  sailboat,
  tree,
  tulip,
  type Motif,
} from './motifs.js';
import {
  backdrop,
  branch,
  fans,
  leaves,
  meadow,
  mountains,
  pond,
  reef,
  sea,
  sky,
  stem,
  type Scenery,
} from './scenery.js';

type Pairs = [Glass, Glass][];

/** For what keeps its own colors, whatever the window's scheme. */
const OWN_GLASSES = new Map<Motif, Pairs>([
  [
    tree,
    [
      ['green', 'lime'],
      ['red', 'orange'],
      ['pink', 'pearl'],
      ['lime', 'green'],
    ],
  ],
  [
    fish,
    [
      ['orange', 'pearl'],
      ['red', 'orange'],
      ['pink', 'yellow'],
      ['yellow', 'red'],
      ['violet', 'pink'],
      ['red', 'pearl'],
      ['lime', 'yellow'],
      ['yellow', 'violet'],
    ],
  ],
]);

/** Draws a motif that faces the middle, and leaves the next pair of accents for the next one. */
function put(motif: Motif, x: number, y: number, zoom: number): Scenery {
  return ({ dice, pane, scheme: { accents } }) => {
    const own = OWN_GLASSES.get(motif);
    accents.push(accents.shift()!);
    const [main, partner] = own ? dice.pick(own) : accents[0]!;
    const borrowed = own ? partner : dice.pick(accents)[1];
    const second = borrowed === main ? partner : borrowed;
    motif(pane.at(x, y, zoom, x > 0 ? -1 : 1), main, second, dice.chance(0.5));
  };
}

function layers(...parts: Scenery[]): Scenery {
  return (studio) => parts.forEach((part) => part(studio));
}

/** A background, and one of the arrangements that suit the window's size. */
function scene(background: Scenery, arrangements: Record<PatternSize, Scenery[]>): Scenery {
  return (studio) => {
    background(studio);
    studio.dice.pick(arrangements[studio.size])(studio);
  };
}

function bouquet(bloom: Motif): Scenery {
  const flower = (x: number, y: number, zoom: number) => layers(stem(x, y), put(bloom, x, y, zoom));
  const one = layers(stem(0, 0), leaves, put(bloom, 0, -6, 0.95));
  return scene(backdrop, {
    small: [one, layers(stem(0, 0), leaves, put(bloom, 0, -5, 1.05))],
    medium: [
      one,
      layers(flower(0, -9, 0.62), flower(-6.5, -1, 0.52), flower(6.5, 2, 0.52), leaves),
      layers(flower(4, -7, 0.72), flower(-5, 2, 0.62), leaves),
    ],
    large: [
      layers(
        flower(0, -10, 0.55),
        flower(-7, -4, 0.45),
        flower(7, -2, 0.45),
        flower(0, 4, 0.45),
        leaves,
      ),
      layers(flower(0, -7.5, 0.78), flower(-7, 3, 0.46), flower(7, 3, 0.46), leaves),
      layers(
        flower(4, -8, 0.6),
        flower(-6, 1, 0.55),
        flower(5, 4, 0.5),
        leaves,
        put(butterfly, -6, -9, 0.36),
      ),
    ],
  });
}

export const SCENES = [
  ...[tulip, iris, daisy, rose].map(bouquet),
  fans,
  scene(layers(sky, pond), {
    small: [put(lotus, 0, 3, 0.95)],
    medium: [put(lotus, 0, 4, 0.9), layers(put(lotus, 0, 5, 0.8), put(butterfly, -5, -8, 0.5))],
    large: [
      layers(put(lotus, 7, -3, 0.38), put(lotus, -7, -2, 0.38), put(lotus, 0, 6, 0.72)),
      layers(put(lotus, 0, 5, 0.88), put(butterfly, -5, -8, 0.5)),
    ],
  }),
  scene(backdrop, {
    small: [put(butterfly, 0, 0, 1.08), layers(meadow, put(butterfly, 0, -3, 1))],
    medium: [
      layers(leaves, put(butterfly, 0, -3, 1)),
      layers(meadow, put(butterfly, 0, -4, 0.9), put(daisy, 0, 11, 0.5)),
    ],
    large: [
      layers(
        leaves,
        put(daisy, -6, 10, 0.45),
        put(butterfly, 5, 7, 0.55),
        put(butterfly, -1, -6, 0.85),
      ),
      layers(meadow, put(rose, -6, 11, 0.45), put(daisy, 6, 11, 0.45), put(butterfly, 0, -4, 1)),
    ],
  }),
  scene(reef, {
    small: [put(fish, 0, -1, 1.05), put(fish, 0, 1, 1), put(fish, -1, -3, 0.92)],
    medium: [put(fish, 0, -1, 1), layers(put(fish, -2, -7, 0.72), put(fish, 2, 5, 0.72))],
    large: [
      layers(put(fish, -4, -10, 0.55), put(fish, 3, -1, 0.7), put(fish, -4, 8, 0.55)),
      layers(put(fish, -5, -11, 0.42), put(fish, 0, -1, 0.95), put(fish, 2, 11, 0.42)),
    ],
  }),
  scene(backdrop, {
    small: [
      layers(branch(7, -0.125), put(bird, 0, -1, 1)),
      layers(branch(10, 0), put(bird, -1, 2, 1)),
    ],
    medium: [
      layers(branch(7, -0.125), put(bird, 0, -1, 1)),
      layers(branch(10, 0), put(bird, 0, 3, 0.9), put(daisy, -5, -8, 0.5)),
    ],
    large: [
      layers(
        branch(-1.5, -0.125),
        branch(11.5, 0.125),
        put(bird, -3, -7, 0.7),
        put(bird, 4, 6, 0.65),
      ),
      layers(
        branch(7, -0.125),
        put(bird, 0, 0, 0.95),
        put(rose, -6, -9, 0.42),
        put(rose, 6, 11, 0.42),
      ),
    ],
  }),
  scene(layers(backdrop, branch(10.5, 0)), {
    small: [put(owl, 0, 0, 1), put(owl, -2, 0, 1)],
    medium: [put(owl, 0, 0, 1), put(owl, -3, 2, 0.82)],
    large: [
      layers(put(owl, 7.5, 5, 0.48), put(owl, -3, 1, 0.84)),
      layers(put(owl, 5.5, 3, 0.62), put(owl, -5.5, 3, 0.62)),
    ],
  }),
  scene(mountains, {
    small: [layers()],
    medium: [put(pine, -8, 7, 0.5), put(cottage, 4, 8, 0.55)],
    large: [
      layers(put(pine, -9, 6, 0.5), put(pine, 8, 8, 0.55), put(pine, -5, 9, 0.5)),
      layers(put(pine, 8, 7, 0.55), put(cottage, -3, 9, 0.5)),
    ],
  }),
  scene(layers(backdrop, meadow), {
    small: [put(tree, 0, -2, 1), put(tree, 1, 0, 1.05)],
    medium: [put(tree, 0, -2, 1), layers(put(tree, 6, 4, 0.55), put(tree, -3, -1, 0.85))],
    large: [
      layers(put(tree, -8, 7, 0.33), put(tree, 8, 7, 0.33), put(tree, 0, -2, 0.92)),
      layers(put(tree, -1, -3, 0.95), put(mushroom, 7, 11, 0.35), put(bird, -6, 11, 0.4)),
    ],
  }),
  scene(layers(backdrop, meadow), {
    small: [put(balloon, 0, -2, 1), put(balloon, 2, -3, 0.92)],
    medium: [put(balloon, 0, -2, 1), layers(put(balloon, 7, 4, 0.45), put(balloon, -3, -4, 0.82))],
    large: [
      layers(put(balloon, 7, -8, 0.4), put(balloon, 6, 5, 0.5), put(balloon, -4, -4, 0.72)),
      layers(put(cottage, 6, 10, 0.38), put(pine, -8, 10, 0.4), put(balloon, 0, -4, 0.9)),
    ],
  }),
  scene(layers(sky, sea), {
    small: [put(sailboat, 0, 2, 1), put(sailboat, -2, 3, 0.92)],
    medium: [
      put(sailboat, 0, 2, 0.95),
      layers(put(sailboat, 7, 2, 0.45), put(sailboat, -3, 6, 0.75)),
    ],
    large: [
      layers(put(sailboat, -7.5, 2, 0.4), put(sailboat, 2, 6, 0.8)),
      layers(put(sailboat, -1, -1, 0.9), put(fish, 3, 12, 0.42)),
    ],
  }),
  scene(layers(sky, sea), {
    small: [put(lighthouse, 0, 0, 1), put(lighthouse, -3, 1, 1.05)],
    medium: [
      put(lighthouse, 0, 0, 1),
      layers(put(sailboat, 6, 5, 0.5), put(lighthouse, -5, 1, 0.9)),
    ],
    large: [
      layers(put(sailboat, 6, 5, 0.5), put(lighthouse, -5, 0, 0.9)),
      layers(put(sailboat, -8, 4, 0.3), put(lighthouse, -1, -1, 0.92), put(cottage, 5, 9, 0.45)),
    ],
  }),
  scene(layers(backdrop, meadow), {
    small: [put(mushroom, 0, 0, 1), put(mushroom, 0, 2, 1.1)],
    medium: [put(mushroom, 0, 0, 1), layers(put(mushroom, -2, -1, 0.88), put(mushroom, 6, 9, 0.5))],
    large: [
      layers(put(mushroom, 0, -3, 0.9), put(mushroom, -7, 9, 0.45), put(mushroom, 6, 8, 0.55)),
      layers(put(mushroom, -2, 3, 0.85), put(daisy, 7, 11, 0.4), put(butterfly, 4, -10, 0.45)),
    ],
  }),
  scene(layers(sky, meadow), {
    small: [put(cottage, 0, 0, 1), put(cottage, -1, 3, 0.95)],
    medium: [put(cottage, 0, 1, 0.95), layers(put(pine, 7, 2, 0.7), put(cottage, -3, 4, 0.78))],
    large: [
      layers(put(cottage, 6, 1, 0.55), put(cottage, -3, 5, 0.75), put(daisy, 8, 12, 0.3)),
      layers(put(tree, -5, -3, 0.65), put(cottage, 3, 5, 0.72), put(rose, -7, 11, 0.35)),
    ],
  }),
];
