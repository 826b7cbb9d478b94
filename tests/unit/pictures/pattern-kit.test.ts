import { differenceEuclidean } from 'culori';
import { describe, expect, it } from 'vitest';
import { hexOf } from '../../../src/pictures/model/colors.js';
import { colorGap } from '../../../src/pictures/patterns/kit/colors.js';
import { Dice } from '../../../src/pictures/patterns/kit/dice.js';
import { flawOf, isLone, pictureFrom } from '../../../src/pictures/patterns/kit/finish.js';
import { Surface } from '../../../src/pictures/patterns/kit/surface.js';
import { angleOf, cosine, sine } from '../../../src/pictures/patterns/kit/turns.js';

const TURN = 2 * Math.PI;
const RAINBOW = ['#ff0000', '#ffaa00', '#00aa00', '#00cccc', '#0000ff', '#ffffff'];
const RECIPE = { pattern: 'quilt', size: 'small', seed: 'a' } as const;

/** A row of ten cells for each color. */
function stripes(colors) {
  const surface = new Surface(10, colors.length, colors[0]);
  surface.paint((_, y) => colors[y]);
  return surface;
}

describe('arithmetic', () => {
  it('agrees with Math on sines and angles', () => {
    for (let turns = -2; turns < 2; turns += 0.0137) {
      const [x, y] = [Math.cos(turns * TURN), Math.sin(turns * TURN)];
      expect(sine(turns)).toBeCloseTo(y, 9);
      expect(cosine(turns)).toBeCloseTo(x, 9);
      expect(Math.cos((angleOf(3 * x, 3 * y) - turns) * TURN)).toBeCloseTo(1, 12);
    }
  });

  it('agrees with Oklab on the gap between colors', () => {
    const dice = new Dice('colors');
    const color = () => hexOf([dice.whole(20, 255), dice.whole(20, 255), dice.whole(20, 255)]);
    for (let pair = 0; pair < 200; pair++) {
      const [one, other] = [color(), color()];
      const gap = 100 * differenceEuclidean('oklab')(one, other);
      expect(Math.abs(colorGap(one, other) - gap)).toBeLessThan(1.5);
    }
  });
});

it('draws a line to its end, with no lone cell', () => {
  for (const [x, y] of [
    [0, 0],
    [8, 1],
    [3, 8],
    [8, 8],
    [4, 0],
    [0, 4],
  ]) {
    const surface = new Surface(9, 9, '#ffffff');
    const spots: [number, number][] = [];
    surface.line(4, 4, x, y, (...spot) => spots.push(spot) > 0 && '#000000');
    expect(spots.at(-1)).toEqual([x, y]);
    expect(spots.filter((spot) => isLone(surface, ...spot))).toEqual([]);
  }
});

describe('finishing', () => {
  it('names each flaw', () => {
    const checkered = stripes(RAINBOW);
    checkered.paint((x, y) => RAINBOW[(x + y) % 6]);
    const grays = Array.from({ length: 25 }, (_, step) => hexOf([step, step, step]));
    expect(flawOf(stripes(RAINBOW))).toBeUndefined();
    expect(flawOf(stripes(RAINBOW.slice(1)))).toBe('too few colors');
    expect(flawOf(stripes(grays))).toBe('too many colors');
    expect(flawOf(stripes([...RAINBOW, ...Array(5).fill('#ffffff')]))).toBe(
      'too much of one color',
    );
    expect(flawOf(checkered)).toBe('too many lone cells');
  });

  it('draws again after a flawed draft, and orders the colors round the rainbow', () => {
    const drafts = [stripes(['#000000']), stripes(RAINBOW.toReversed())];
    const { palette } = pictureFrom(() => drafts.shift()!, RECIPE);
    expect(palette.map(({ color }) => color)).toEqual(RAINBOW);
  });

  it('merges a color into a commoner one that looks like it', () => {
    const { palette } = pictureFrom(() => stripes(['#fafafa', ...RAINBOW, '#ffffff']), RECIPE);
    expect(palette.map(({ color }) => color)).toEqual(RAINBOW);
  });
});
