import { differenceEuclidean } from 'culori';
import { describe, expect, it } from 'vitest';
import { generatePicture } from '../../../src/entries/color.js';
import { cellsBeside } from '../../../src/pictures/model/cells.js';
import { checkNewPicture } from '../../../src/pictures/model/check-picture.js';
import { countByColor } from '../../../src/pictures/model/picture.js';
import { PATTERN_SIZES, PATTERNS } from '../../../src/pictures/patterns/catalog.js';
import { FAMILIES } from '../../../src/pictures/patterns/generate-picture.js';
import { diceFor, flawOf, mergeAlikeColors } from '../../../src/pictures/patterns/kit/finish.js';
import { loadPattern } from '../../../src/pictures/patterns/load-pattern.js';

const CELLS = { small: 900, medium: 3600, large: 9000 };
const SEED_COUNTS = { small: 40, medium: 12, large: 6 };
/** The kit's own arithmetic comes within this of the true Oklab distance of 0.06. */
const LEAST_GAP = 0.055;
const gapBetween = differenceEuclidean('oklab');

const picturesOf = (pattern, size) =>
  Array.from({ length: SEED_COUNTS[size] }, (_, seed) => generatePicture({ pattern, size, seed }));

function loneShare(picture) {
  const { cells } = picture;
  const isLone = (color, cell) => cellsBeside(picture, cell).every((side) => cells[side] !== color);
  return cells.filter(isLone).length / cells.length;
}

function leastGap({ palette }) {
  const gaps = palette.flatMap(({ color }, index) =>
    palette.slice(0, index).map((other) => gapBetween(color, other.color)),
  );
  return Math.min(...gaps);
}

/** The same for two pictures that differ only in color. */
const layoutOf = ({ cells }) => cells.map((color, cell) => +(color === cells[cell - 1])).join('');

describe.each(PATTERNS)('%s', (pattern) => {
  it.each(PATTERN_SIZES)('is pleasant to fill and differs by seed when %s', (size) => {
    const pictures = picturesOf(pattern, size);
    for (const picture of pictures) {
      const counts = countByColor(picture);
      expect(checkNewPicture(picture)).toEqual(picture);
      expect(Math.abs(picture.cells.length / CELLS[size] - 1)).toBeLessThan(0.15);
      expect(counts.length).toBeGreaterThanOrEqual(6);
      expect(counts.length).toBeLessThanOrEqual(24);
      expect(Math.min(...counts)).toBeGreaterThan(0);
      expect(Math.max(...counts)).toBeLessThanOrEqual(picture.cells.length / 2);
      expect(loneShare(picture)).toBeLessThanOrEqual(0.06);
      expect(leastGap(picture)).toBeGreaterThan(LEAST_GAP);
    }
    expect(new Set(pictures.map(layoutOf)).size).toBeGreaterThan(0.9 * pictures.length);
  });

  it.each(PATTERN_SIZES)('is seldom drawn again when %s', (size) => {
    const flaws = Array.from({ length: 30 }, (_, seed) => {
      const draft = FAMILIES[pattern](diceFor({ pattern, size, seed: String(seed) }), size);
      mergeAlikeColors(draft);
      return flawOf(draft);
    });
    expect(flaws.filter(Boolean).length).toBeLessThanOrEqual(5);
  });

  it('is the same when its code is fetched alone', async () => {
    const recipe = { pattern, size: 'small', seed: 'a' } as const;
    expect(await loadPattern(recipe)).toEqual(generatePicture(recipe));
  });
});

it.each(PATTERN_SIZES)('mirrors a %s mandala exactly', (size) => {
  for (const { columns, cells } of picturesOf('mandala', size)) {
    const rows = Array.from({ length: columns }, (_, row) =>
      Array.from(cells).slice(row * columns, (row + 1) * columns),
    );
    expect(rows.toReversed().join()).toBe(rows.join());
    expect(rows.map((row) => row.toReversed()).join()).toBe(rows.join());
  }
});

describe('generatePicture', () => {
  it('reads its options as the attributes are read', () => {
    expect(generatePicture({ pattern: ' Quilt' as never, seed: 7 })).toEqual(
      generatePicture({ pattern: 'quilt', seed: ' 7 ', size: 'medium' }),
    );
  });

  it.each([undefined, ' '])('makes another picture each time for the seed %j', (seed) => {
    const make = () => generatePicture({ pattern: 'mandala', seed });
    expect(make()).not.toEqual(make());
  });

  it.each([
    [undefined, 'bad-attribute', 'pattern. Use one of: mandala, quilt'],
    [{ pattern: 'paisley' }, 'bad-attribute', '“paisley” is not a known pattern'],
    [{ pattern: 'town', size: 30 }, 'bad-attribute', '“30” is not a known size'],
    [{ pattern: 'town', seed: 'x'.repeat(2001) }, 'too-long', 'seed has 2001 characters'],
  ])('names what is wrong with bad options %#', (options, code, words) => {
    expect(() => generatePicture(options as never)).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(words) }),
    );
  });
});
