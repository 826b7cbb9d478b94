import { describe, expect, test } from 'vitest';
import { pictureFromPixels } from '../../../src/pictures/convert/picture-from-pixels.js';
import { hexOf, rgbOf } from '../../../src/pictures/model/colors.js';
import { crayonBox } from '../../../src/pictures/palettes/crayons.js';

const COLORS = {
  W: '#fbfbf8',
  s: '#d5d8de',
  g: '#b4acbc',
  K: '#101010',
  R: '#e02030',
  p: '#ffd9b0',
  N: '#2f3fa0',
  F: '#354a40',
  h: '#ee8d94',
};

function pixelsOf(rows) {
  const bytes = [...rows.join('')].flatMap((key) =>
    key === '.' ? [0, 0, 0, 0] : [...rgbOf(COLORS[key]), 255],
  );
  return { width: rows[0].length, height: rows.length, data: bytes };
}

/** The first letter of each cell's crayon, or a dot where it is blank. */
async function colored(rows, options) {
  const { cells, palette } = await pictureFromPixels(pixelsOf(rows), options);
  return Array.from(cells, (color) => palette[color]?.name[0] ?? '.').join('');
}

describe.each(['pixels', 'photo'])('white in %s', (kind) => {
  const eight = { kind, palette: crayonBox(8) };

  test('stays paper if the box has none, and so does its shadow', async () => {
    expect(await colored(['KKKKK', 'KWsRK', 'KKKKK'], eight)).toBe('bbbbb' + 'b..rb' + 'bbbbb');
  });

  test('gets the white of a box that has one', async () => {
    expect(await colored(['KWR'], { kind, palette: crayonBox(12) })).toBe('bwr');
  });

  test('is not taken for a pale color', async () => {
    expect(await colored(['KppWWK'], eight)).toMatch(/^b[yo]{2}\.\.b$/);
  });

  test('is colored if nothing else would be left', async () => {
    expect(await colored(['WW'], eight)).not.toContain('.');
  });
});

test('a light gray outline is colored, though the white inside and around it is not', async () => {
  const cells = await colored(['WgggW', 'gWKWg', 'WgggW'], { palette: crayonBox(8) });
  expect(cells.replace(/\w/g, '#')).toBe('.###.' + '#.#.#' + '.###.');
});

test('a small box gives navy its blue and a fir its green', async () => {
  const { cells, palette } = await pictureFromPixels(pixelsOf(['NF']), { palette: crayonBox(8) });
  expect(cells.map((color) => palette[color].name)).toEqual(['blue', 'green']);
});

test('the blend along an edge takes no crayon of its own', async () => {
  const cells = await colored(['RRhWW', 'RRhWW'], { kind: 'photo', palette: crayonBox(8) });
  expect(cells).toMatch(/^(rr[r.]\.\.){2}$/);
});

test.each(['pixels', 'photo'])(
  'a white figure on a pale background gets an outline in %s',
  async (kind) => {
    const rows = ['sssssss', 'sssssss', 'ssWWWss', 'ssWKWss', 'ssWWWss', 'sssssss', 'sssssss'];
    const cells = await colored(rows, { kind, palette: crayonBox(8) });
    const outlined = ['.......', '..###..', '.#...#.', '.#.#.#.', '.#...#.', '..###..', '.......'];
    expect(cells.replace(/\w/g, '#')).toBe(outlined.join(''));
  },
);

describe('from a list of hundreds', () => {
  const levels = [0, 51, 102, 153, 204, 255];
  const palette = levels.flatMap((red) =>
    levels.flatMap((green) =>
      levels.map((blue) => ({ color: hexOf([red, green, blue]), name: `${red}-${green}-${blue}` })),
    ),
  );

  test('flat art gets the nearest colors, numbered in the list’s order', async () => {
    expect(await pictureFromPixels(pixelsOf(['WKW']), { palette })).toMatchObject({
      palette: [
        { label: '1', color: '#000000', name: '0-0-0' },
        { label: '2', color: '#ffffff', name: '255-255-255' },
      ],
      cells: [1, 0, 1],
    });
  });

  test('two parts that touch and differ keep two colors', async () => {
    const pixels = { width: 2, height: 1, data: [0, 0, 0, 255, 0, 24, 0, 255] };
    expect((await pictureFromPixels(pixels, { palette })).palette).toHaveLength(2);
  });

  test('a photo gets no more than are asked for, all of them used and of its own hues', async () => {
    const data = Array.from({ length: 400 }, (_, at) => [
      0,
      55 + at / 2,
      10 * (at % 20),
      255,
    ]).flat();
    const picture = await pictureFromPixels(
      { width: 20, height: 20, data },
      { palette, colors: 6, kind: 'photo' },
    );
    expect(picture.palette.length).toBeOneOf([5, 6]);
    expect(new Set(picture.cells).size).toBe(picture.palette.length);
    for (const { color } of picture.palette) expect(rgbOf(color)[0]).toBeLessThanOrEqual(51);
  });
});
