// Files as people bring them. They are not in the repository: PLAYTAGS_CASES names their folder.
import { expect } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { crayonBox } from '../../src/pictures/palettes/crayons.js';
import { withOutline } from '../../src/games/maze/picture-outline.js';
import { trim } from '../../src/pictures/model/cells.js';
import { parsePalette } from '../../src/pictures/palettes/parse-palette.js';
import { readPalette } from '../../src/pictures/palettes/read-palette.js';
import { stripColors } from '../../src/pictures/palettes/strip.js';
import { countAreas } from '../unit/support/areas.js';
import { isRecovered } from '../unit/support/spoiled-sprites.js';
import { colorsOf, test } from './support/converter.js';
import { serve } from './support/server.js';

const root = process.env.PLAYTAGS_CASES ?? '';
test.skip(!root, 'Set PLAYTAGS_CASES to the folder of ordinary inputs.');

const image = (name) => readFileSync(join(root, 'images', name));

test('a spoiled sprite is the sprite', async ({ convert }) => {
  const house = await convert(image('house.png'));
  for (const name of ['jpeg.jpg', 'smoothed.png', 'ruled.png', 'stray-pixel.png', 'margin.png']) {
    const picture = await convert(image(`house-${name}`));
    expect(isRecovered(picture, house, name === 'margin.png'), name).toBe(true);
    expect(picture.palette, name).toHaveLength(6);
  }
  expect(await convert(image('ball-enlarged.png'))).toMatchObject({ columns: 24, rows: 24 });
});

test('a drawing has its inks and unbroken lines', async ({ convert }) => {
  for (const [name, inkCount, lineCount] of [
    ['flower-on-white.png', 5, 1],
    ['flower-thumbnail.gif', 5, 1],
    ['boat-lines.png', 2, 2],
    ['flower-lines-clear.png', 1, 1],
  ]) {
    const picture = await convert(image(name));
    const darkest = picture.palette.at(-1).color;
    expect(picture.palette, name).toHaveLength(inkCount);
    expect(colorsOf(picture).filter(Boolean).length, name).toBeLessThan(3100);
    expect(darkest < '#202020', name).toBe(true);
    expect(countAreas(picture, darkest, true), name).toBe(lineCount);
  }
  expect(
    colorsOf(await convert(image('flower-on-white.png'), { background: 'blank' })),
  ).not.toContain('#ffffff');
});

test('pixel art with uneven cells has its own grid, and a sheet gives a sprite', async ({
  convert,
}) => {
  const read = (name) =>
    convert(readFileSync(join(root, 'drawings', name)), { background: 'auto' });
  expect(await read('uneven-cells.png')).toMatchObject({
    columns: 12,
    rows: 8,
    palette: { length: 5 },
  });
  expect(await read('big-sheet.png')).toMatchObject({
    columns: 8,
    rows: 8,
    palette: { length: 5 },
  });
});

test('a panda’s face stays paper with 8 crayons', async ({ convert }) => {
  const file = readFileSync(join(root, 'drawings', 'panda.jpg'));
  const panda = await convert(file, { background: 'auto', palette: crayonBox(8) });
  const forehead = Math.floor(panda.rows / 4) * panda.columns + Math.floor(panda.columns / 2);
  expect(panda.cells[forehead]).toBe(-1);
  expect(panda.cells.map((color) => panda.palette[color]?.name)).not.toContain('yellow');
});

test.describe('coloring pages and outlines', () => {
  const open = (convert, name) =>
    convert(readFileSync(join(root, 'drawings', name)), { background: 'auto' });
  const cellAt = ({ columns, rows }, across, down) =>
    Math.floor(down * rows) * columns + Math.floor(across * columns);

  test('fine rings can be told apart', async ({ convert }) => {
    const picture = await open(convert, 'fine-lines.png');
    const ink = picture.palette.at(-1).color;
    const filled = colorsOf(picture).filter(Boolean);
    expect(countAreas(picture, ink, true)).toBe(9);
    expect(filled.filter((color) => color === ink).length).toBeLessThan(filled.length / 3);
    expect(picture.palette.length).toBeGreaterThan(4);
  });

  test('a snowman keeps its body', async ({ convert }) => {
    const picture = await open(convert, 'snowman.jpg');
    expect(picture.cells[0]).toBe(-1);
    expect(picture.cells[cellAt(picture, 0.4, 0.8)]).toBe(0);
  });

  test('a ring is a ring, and a heart is filled', async ({ convert }) => {
    for (const [name, isFilled] of [
      ['mask-ring.png', false],
      ['mask-lineart.png', true],
    ]) {
      const { outline } = withOutline({}, await open(convert, name));
      expect(outline.cells[cellAt(outline, 0.5, 0.5)] >= 0, name).toBe(isFilled);
      expect(outline.cells[cellAt(outline, 0.15, 0.35)], name).toBe(0);
    }
  });
});

test('a drawing on paper is one unbroken ink, on blank paper', async ({ convert }) => {
  for (const [name, pieceCount] of [
    ['felt-pen.png', 3],
    ['pencil.jpg', 3],
    ['paper-shadow.jpg', 2],
  ]) {
    const file = readFileSync(join(root, 'drawings', name));
    const lines = await convert(file, { background: 'auto', colorsInside: false });
    expect(lines.palette, name).toHaveLength(1);
    for (const picture of [lines, await convert(file, { background: 'auto' })]) {
      expect(picture.cells[0], name).toBe(-1);
      expect(countAreas(picture, lines.palette[0].color, true), name).toBe(pieceCount);
    }
  }
});

test('a small subject is cropped to', async ({ convert }) => {
  const file = readFileSync(join(root, 'drawings', 'small-subject.png'));
  expect(trim(await convert(file, { background: 'auto' })).columns).toBeGreaterThanOrEqual(30);
});

test('an SVG with no size is whole', async ({ convert }) => {
  const { columns, rows, palette } = await convert(image('no-size.svg'));
  expect(Math.abs(columns - rows)).toBeLessThan(2);
  expect(palette.map(({ color }) => color)).toEqual(['#ffcc00', '#2266cc']);
});

test('every palette is read', () => {
  const usual = ['#1b1b24', '#c8283c', '#f5dc46', '#64b4f0'];
  const others = {
    'decimal-pastels.txt': ['#ffb6c1', '#add8e6'],
    'repeat.csv': ['#ffffff', '#000000'],
  };
  const read = (name) => parsePalette(readFileSync(join(root, 'palettes', name), 'utf8'));
  for (const name of readdirSync(join(root, 'palettes')).filter((each) => each !== 'crayons.txt'))
    expect(
      read(name).map(({ color }) => color),
      name,
    ).toEqual(others[name] ?? usual);
  for (const name of ['beads-rgb.csv', 'gimp.gpl', 'header.csv'])
    expect(
      read(name).map((entry) => entry.name),
      name,
    ).toEqual(['Coal', 'Cherry', 'Lemon', 'Sky']);
  expect(read('thread-numbers.txt')[0].name).toBe('307');
  expect(read('crayons.txt')[6]).toEqual({ color: '#af593e', name: 'Brown' });
});

test('every palette file is read, or refused with its cause', async () => {
  const bytesOf = (name) => readFileSync(join(root, 'palette-files', name));
  const read = (name) => readPalette(new Blob([bytesOf(name)]));
  const [cherry, sky] = ['#c8283c', '#64b4f0'];
  const colors = async (name) => (await read(name)).map(({ color }) => color);
  const names = async (name) => (await read(name)).map((entry) => entry.name);
  expect(await names('hash-name.gpl')).toEqual(['Ink', 'Grey #1', 'Grey #2', 'Sky']);
  expect(await read('numbers-in-names.gpl')).toEqual([
    { color: '#ff0000', name: '#0' },
    { color: '#ed1c24', name: 'RAL 040 50 70' },
    { color: '#0072bc', name: 'CMYK 100 50 0 0' },
  ]);
  expect(await colors('alpha.pal')).toEqual([cherry, sky]);
  expect(await colors('bgr.csv')).toEqual([cherry, sky]);
  expect(await names('windows-1252.csv')).toContain('Rouge foncé');
  expect(await names('thread.csv')).toContain('310 Black');
  expect(await read('shop.csv')).toHaveLength(125);
  await expect(read('names-only.txt')).rejects.toThrow('Line 1 ');
  await expect(read('gap.csv')).rejects.toThrow('Line 2 ');
  await expect(read('hsl.csv')).rejects.toThrow('“Name,H,S,L”');
  await expect(read('swatches.ase')).rejects.toThrow('GIMP');
  const data = await sharp(bytesOf('strip.png')).ensureAlpha().raw().toBuffer();
  expect(stripColors({ width: 4, height: 1, data })).toEqual(['#1b1b24', cherry, '#f5dc46', sky]);
});

test('pasted pages work', async ({ page }) => {
  const site = await serve(join(root, 'pages'), '/');
  site.pages['/playtags.js'] = { body: readFileSync('dist/playtags.js') };
  const maze = page.locator('maze-game');
  await page.goto(`${site.url}curly-quotes.html`);
  await expect
    .poll(() => maze.evaluate(({ state }) => state.options))
    .toMatchObject({ shape: 'hex', size: '15' });
  await page.goto(`${site.url}self-closed.html`);
  await expect(page.locator('xpath=//p')).toBeVisible();
  await page.goto(`${site.url}slide-keys.html`);
  const before = await page.evaluate(() => document.body.innerText);
  await maze.evaluate((game) => game.focus());
  await page.keyboard.press('ArrowRight');
  expect(await page.evaluate(() => document.body.innerText)).toBe(before);
  await site.stop();
});
