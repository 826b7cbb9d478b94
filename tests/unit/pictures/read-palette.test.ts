import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { rgbOf } from '../../../src/pictures/model/colors.js';
import { readPalette } from '../../../src/pictures/palettes/read-palette.js';
import { stripColors } from '../../../src/pictures/palettes/strip.js';

const COLORS = ['#1b1b24', '#c8283c', '#f5dc46', '#64b4f0'];

describe('a file', () => {
  test.each(['latin1', 'utf8', 'utf16le'])('in %s keeps its letters', async (encoding) => {
    const bytes = Buffer.from('Noir;#1b1b24\r\nRouge foncé;#c8283c\r\n', encoding);
    expect((await readPalette(new Blob([bytes])))[1].name).toBe('Rouge foncé');
  });

  test.each([
    ['ASEF\0\x01\0\0\0\0\0\x04', 'not-a-palette'],
    ['\0\x01\0\x02\0\0\xff\xff', 'not-a-palette'],
    ['PK\x03\x04', 'not-a-palette'],
    ['<svg fill="#ff0000"><path fill="#0000ff"/></svg>', 'not-a-palette'],
    ['{ "palette": { "R": "#f00", "B": "#00f" }, "rows": ["RB"] }', 'not-a-palette'],
    ['', 'empty-file'],
  ])('that holds %j is refused', async (content, code) => {
    const file = new Blob([Buffer.from(content, 'latin1')]);
    await expect(readPalette(file)).rejects.toMatchObject({ code });
  });
});

describe('an image', () => {
  const draw = (width, height, shapes) =>
    sharp(Buffer.from(`<svg width="${width}" height="${height}">${shapes}</svg>`));
  const box = (x, y, width, height, fill) =>
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;
  const each = (shape) => COLORS.map(shape).join('');
  const row = (side) => each((color, at) => box(at * side, 0, side, side, color));
  const paper = box(0, 0, 200, 200, 'white');
  async function colorsIn(image) {
    const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    return stripColors({ ...info, data });
  }

  test.each([
    ['one pixel a color', 4, 1, row(1)],
    ['blurred edges', 122, 30, row(30.5)],
    ['a column', 40, 80, each((color, at) => box(0, at * 20, 40, 20, color))],
    ['labels', 160, 40, row(40) + each((_, at) => box(at * 40 + 9, 30, 20, 3, 'white'))],
    [
      'a grid with gaps',
      70,
      70,
      paper + each((color, at) => box(10 + (at % 2) * 30, 10 + (at >> 1) * 30, 20, 20, color)),
    ],
  ])('with %s is a strip', async (_, width, height, shapes) => {
    expect(await colorsIn(draw(width, height, shapes))).toEqual(COLORS);
  });

  test('of a strip may be a JPEG', async () => {
    const found = await colorsIn(sharp(await draw(360, 90, row(90)).jpeg().toBuffer()));
    expect(found.map(rgbOf)).toEqual(
      COLORS.map((color) => rgbOf(color).map((channel) => expect.closeTo(channel, -1))),
    );
  });

  test.each([
    ['a house', `${box(20, 50, 60, 40, 'red')}<path d="M10 50H90L50 10z" fill="blue"/>`],
    ['a face', box(10, 10, 80, 80, 'gold') + box(20, 30, 9, 9, 'red') + box(60, 30, 9, 9, 'red')],
  ])('of %s is no palette', async (_, shapes) => {
    expect((await colorsIn(draw(100, 100, paper + shapes))).length).toBeLessThan(2);
  });
});
