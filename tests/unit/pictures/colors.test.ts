import { differenceCiede2000, wcagContrast } from 'culori';
import fc from 'fast-check';
import { test } from 'vitest';
import { hexOf, inkOn, rgbOf } from '../../../src/pictures/model/colors.js';
import { difference, nearest, shadeOf } from '../../../src/pictures/convert/shade.js';

const anyHex = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255)).map(hexOf);
const shade = (hex: string) => shadeOf(rgbOf(hex));

test('inkOn picks the ink with the better contrast', () => {
  const holds = (hex: string) =>
    wcagContrast(hex, inkOn(hex)) >
    Math.max(wcagContrast(hex, '#000'), wcagContrast(hex, '#fff')) - 0.01;
  fc.assert(fc.property(anyHex, holds), { numRuns: 1000 });
});

test("difference agrees with culori's CIEDE2000", () => {
  const reference = differenceCiede2000();
  const holds = (one: string, other: string) =>
    Math.abs(difference(shade(one), shade(other)) - reference(one, other)) < 0.005;
  fc.assert(fc.property(anyHex, anyHex, holds), { numRuns: 5000 });
});

test('nearest finds the closest color from any guess', () => {
  const holds = (target: string, colors: string[], guess: number) => {
    const palette = colors.map(shade);
    const gaps = palette.map((color) => difference(shade(target), color));
    return gaps[nearest(shade(target), palette, guess % palette.length)] === Math.min(...gaps);
  };
  fc.assert(fc.property(anyHex, fc.array(anyHex, { minLength: 1 }), fc.nat(), holds));
});
