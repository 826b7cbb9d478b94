import { differenceCiede2000, wcagContrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hexOf, inkOn, parsePalette, rgbOf } from '../../../src/pictures/colors.js';
import { difference, nearest, shadeOf } from '../../../src/pictures/convert/shade.js';

const anyHex = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255)).map(hexOf);
const shade = (hex: string) => shadeOf(rgbOf(hex));

test.each([
  '#ff0000 #00aa00 #0000ff',
  'F00,0a0;\r\n00F\n',
  '["#f00", "#0a0", "#00f"]',
  '#f00#0a0#00f',
  '101 Red\t#f00\r\n102,Fern green,#0a0\r\nBlue (#00f)',
  'Red #f00, Green #0a0; Blue #00f',
  '```js\n["#f00", // red\n"#0a0", "#00f"]\n```',
])('parsePalette reads %j in order', (text) =>
  expect(parsePalette(text)).toEqual(['#ff0000', '#00aa00', '#0000ff']),
);

test.each([
  ['#f00 #12345', '“#12345” is not a hex color'],
  ['red, blue', '“red” is not a hex color'],
  ['Red #f00, Green #0g0', '“#0g0” is not a hex color'],
  ['#f00, #0a0, blue', '“blue” is not a hex color'],
  ['#f00', 'needs 2 to 64 colors, and this one has 1'],
  ['#f00 #0f0 FF0000', '#ff0000 is in the palette twice'],
])('parsePalette refuses %j', (text, message) => expect(() => parsePalette(text)).toThrow(message));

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
