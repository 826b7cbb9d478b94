import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { svgText } from '../../../src/core/svg.js';
import { nameOfColor } from '../../../src/pictures/model/color-names.js';
import { hexOf } from '../../../src/pictures/model/colors.js';
import { pictureToSvg } from '../../../src/pictures/print/picture-svg.js';
import { CELL_SIZES, fullSizePages, picturePages } from '../../../src/pictures/print/worksheets.js';
import { pictureOf } from '../color/paintings.js';
import { gameError } from '../support/errors.js';
import { stripes } from '../support/stripes.js';

const WORDS = { nameLine: 'Name', answers: 'Answers', nameOf: nameOfColor, part: JSON.stringify };
const SHEETS = { title: 'Title', paper: 'a4', cellSize: 'medium' };

const pagesOf = (picture, choices = {}, kind = 'puzzles') =>
  picturePages({ ...SHEETS, picture, ...choices }, WORDS)[kind].map((page) => svgText(page()));
const cellLabels = (svg) =>
  [...svg.matchAll(/<text x="[\d.]+" y="[\d.]+">([^<]*)</g)].map(([, label]) => label);
const render = (svg) =>
  sharp(Buffer.from(svg)).removeAlpha().raw().toBuffer({ resolveWithObject: true });

describe('pictureToSvg', () => {
  const picture = pictureOf(['12.', '223']);

  it('labels every cell but the blanks, above a key with counts', () => {
    const svg = pictureToSvg(picture);
    expect(cellLabels(svg)).toEqual(['1', '2', '2', '2', '3']);
    expect(svg).toMatch(/>red<.*>× 1<.*>blue<.*>× 3<.*>yellow<.*>× 1</);
  });

  it('numbers colors of one name from light to dark', () => {
    const svg = pictureToSvg(pictureOf(['123'], { 1: '#2e8b2e', 2: '#e11d48', 3: '#4cc24c' }));
    expect(svg).toMatch(/>green 2\/2<.*>red<.*>green 1\/2</);
  });

  it('draws each cell in its color when asked', async () => {
    const { data, info } = await render(pictureToSvg(picture, { colored: true }));
    const cellPx = info.width / 5;
    const colors = picture.cells.map((_, cell) => {
      const start =
        3 *
        (Math.floor((Math.floor(cell / 3) + 1.5) * cellPx) * info.width +
          Math.floor(((cell % 3) + 1.5) * cellPx));
      return hexOf([...data.subarray(start, start + 3)]);
    });
    expect(colors).toEqual(
      picture.cells.map((color) => picture.palette[color]?.color ?? '#ffffff'),
    );
  });

  it('keeps markup in names and labels as text', async () => {
    const svg = pictureToSvg({
      ...pictureOf(['<a> &'], { '<a>': '#f00', '&': '#00f' }),
      name: '</title><script>',
    });
    expect(svg).not.toMatch(/<script|<a>/);
    await expect(render(svg)).resolves.toBeDefined();
  });

  it('refuses what is no picture', () => {
    expect(() => pictureToSvg({ ...picture, cells: [0] })).toThrow(gameError('bad-picture'));
  });
});

describe('picturePages', () => {
  it('shows a mystery on paper only', () => {
    const picture = pictureOf(['12.', '223']);
    const [page] = picturePages({ ...SHEETS, picture, isMystery: true }, WORDS).puzzles;
    const labelsFor = (use) => cellLabels(svgText(page(use))).join('');
    expect([labelsFor('preview'), labelsFor('paper')]).toEqual(['??????', '12223']);
  });

  it('puts a small picture on one page, and the answer on another', () => {
    const pages = ['puzzles', 'answers'].flatMap((kind) => pagesOf(stripes(32, 32, 8), {}, kind));
    expect(pages.map((page) => cellLabels(page).length)).toEqual([1024, 0]);
    expect(pages[1]).toContain('>Answers<');
  });

  it('prints every cell once, at a legible size, with the key on each page', () => {
    const side = fc.integer({ min: 8, max: 90 });
    const kinds = [fc.constantFrom('a4', 'letter'), fc.constantFrom(...Object.keys(CELL_SIZES))];
    const property = fc.property(
      side,
      side,
      fc.integer({ min: 1, max: 64 }),
      ...kinds,
      (columns, rows, colors, paper, cellSize) => {
        const pages = pagesOf(stripes(columns, rows, colors), { paper, cellSize });
        expect(pages.flatMap(cellLabels)).toHaveLength(columns * rows);
        for (const page of pages) {
          expect(page.match(/>× \d+</g)).toHaveLength(colors);
          const cellMm = 10 * Number(/scale\(([\d.]+)\)"><path/.exec(page)[1]);
          expect(cellMm).toBeGreaterThanOrEqual(CELL_SIZES[cellSize]);
        }
      },
    );
    fc.assert(property, { numRuns: 12 });
  });

  it.each(['a4', 'letter'])('keeps the largest key within the margins of %s', async (paper) => {
    const [page] = pagesOf(stripes(100, 140, 64), { paper });
    const onWhite = await sharp(Buffer.from(page)).flatten({ background: '#fff' }).toBuffer();
    const { info } = await sharp(onWhite).trim().toBuffer({ resolveWithObject: true });
    const { width, height } = await sharp(Buffer.from(page)).metadata();
    const margins = [
      -info.trimOffsetLeft,
      -info.trimOffsetTop,
      width - info.width + info.trimOffsetLeft,
      height - info.height + info.trimOffsetTop,
    ];
    expect(Math.min(...margins) / width).toBeGreaterThan(0.05);
  });
});

describe('fullSizePages', () => {
  const countOf = (columns, rows) => fullSizePages(stripes(columns, rows, 4), 'a4', nameOfColor);

  it('is one while a child can color the picture on one page, either way up', () => {
    expect([countOf(41, 41), countOf(58, 30)]).toEqual([1, 1]);
  });

  it('is otherwise what the medium cell size prints', () => {
    expect([countOf(42, 42), pagesOf(stripes(42, 42, 4)).length]).toEqual([2, 2]);
  });
});
