import type { Color } from '../../kit/colors.js';
import type { Dice } from '../../kit/dice.js';

/** A ground, its opposite, and four hues, each as a strong fabric and then a soft one. */
const COLLECTIONS = [
  '#fbf3df #1f2f55 #c2352f #f2a595 #2c5f9e #a5cbe8 #d9951a #f7d983 #3b7d5a #b0d3a0', // Farmhouse
  '#fff8ec #17404a #0f8088 #93dbd0 #e8553f #ffb9a0 #e9a21b #ffe28f #7a3f7d #d2aad8', // Seaside
  '#f7ecd4 #3d2620 #b8431f #f0a061 #5f7328 #bcc672 #7d2744 #d9909b #c98a12 #f4d36e', // Harvest
  '#fffaf2 #4a2a57 #d63d77 #fbb4cc #3d9463 #b7e3a6 #7658bd #c8b8f2 #ef9b1f #ffe591', // Garden
  '#f6f6ef #14224a #24499c #93b4ea #1a8ca8 #a9e5e6 #e08a1e #fbd588 #b73a3a #f1a9a0', // Indigo
  '#fdf5e6 #1d3a2e #bb2233 #f5a0a0 #27784a #a3d29a #d49b1c #f6de92 #3a7394 #b3d7e6', // Holly
  '#faeedd #402a3f #c65436 #f3b08a #23807c #99d1bf #d69a25 #f5d98c #8c3a62 #db9db4', // Canyon
  '#fffdf4 #2b3a67 #f0564a #ffc0b3 #1fa5a0 #aeeadb #f5a81c #ffe98a #4a74d6 #b7cdfa', // Sherbet
  '#f4f0fa #2d1b4e #6a35a8 #c3a3e8 #c92a7a #f7a8cd #168a96 #9bdfe0 #6f9c2a #d3e88c', // Berry
  '#191726 #f6ecd6 #d62f4b #f78fa0 #1f8fb3 #86dbe0 #8748c2 #c9a2f0 #ec9a1c #fbdc6e', // Amish
  '#14284b #fdf6e3 #ee6a3c #ffb98f #2fa79b #a3e6d0 #e8ac1f #ffe58a #4d7fd9 #aecbf7', // Midnight
  '#301a33 #fcefe0 #e0457b #ffa9c4 #3fa35f #b5e388 #f08a24 #ffd479 #7d69dd #c4b9fa', // Plum
];

/**
 * The fabric for each letter of a block: `.` is the ground and `k` its opposite. `a`, `c` and `e`
 * are strong, and `b`, `d` and `f` are their soft partners.
 */
export type Colorway = Record<string, Color>;

/** Four colorways from one collection, each led by another hue. */
export function chooseColorways(dice: Dice): Colorway[] {
  const [ground, contrast, ...fabrics] = dice.pick(COLLECTIONS).split(' ');
  const hues = dice.shuffle([0, 2, 4, 6]).map((first) => fabrics.slice(first, first + 2));
  // Now and then two hues trade their soft fabrics, as in a quilt made from scraps.
  if (dice.chance(0.5)) {
    const [one, other] = dice.shuffle(hues);
    [one![1], other![1]] = [other![1]!, one![1]!];
  }
  return hues.map((_, lead) => {
    const [a, b, c, d, e, f] = [...hues, ...hues].slice(lead).flat();
    return { '.': ground!, k: contrast!, a: a!, b: b!, c: c!, d: d!, e: e!, f: f! };
  });
}
