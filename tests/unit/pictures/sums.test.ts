import { expect, test } from 'vitest';
import { pictureToSvg } from '../../../src/entries/color.js';
import { labelled } from '../../../src/pictures/model/labels.js';
import { stripes } from '../support/stripes.js';

const SIGNS = { '+': (a, b) => a + b, '−': (a, b) => a - b, '×': (a, b) => a * b };

test.each([
  ['sums-10', 10, 11],
  ['sums-20', 20, 21],
  ['sums-100', 100, 64],
  ['times', 100, 36],
])('%s gives right, varied problems within %d for up to %d colors', (kind, most, colorCount) => {
  const picture = stripes(colorCount, 8, colorCount);
  const { palette, problems } = labelled(picture, kind);
  expect(new Set(palette.map(({ label }) => label)).size).toBe(colorCount);
  problems.forEach((problem, cell) => {
    const [, a, sign, b] = /^(\d+)(\D)(\d+)$/.exec(problem);
    const answer = SIGNS[sign](Number(a), Number(b));
    expect(String(answer)).toBe(palette[picture.cells[cell]].label);
    expect([answer >= 0, Math.max(a, b, answer) <= most]).toEqual([true, true]);
  });
  for (const color of palette.keys())
    expect(
      new Set(problems.filter((_, cell) => picture.cells[cell] === color)).size,
    ).toBeGreaterThan(1);
  expect(pictureToSvg(picture, { labels: kind })).toBe(
    pictureToSvg({ ...picture }, { labels: kind }),
  );
});

test('too few answers are named', () => {
  expect(() => pictureToSvg(stripes(12, 2, 12), { labels: 'sums-10' })).toThrow(
    '11 different answers',
  );
});
