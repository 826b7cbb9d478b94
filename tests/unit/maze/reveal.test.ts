import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { parseOptions, parseOptionsOrThrow } from '../../../src/core/options.js';
import { svgText } from '../../../src/core/svg.js';
import { packPicture, parsePicture, unpackPicture } from '../../../src/entries/color.js';
import { buildSteps, generateMaze, mazeToSvg } from '../../../src/entries/maze.js';
import { checkSave, packSave, unpackSave } from '../../../src/entries/saves.js';
import { MazePart } from '../../../src/games/maze/dialogs/maze-part.js';
import { MazeSeries } from '../../../src/games/maze/print/maze-series.js';
import { mazePages } from '../../../src/games/maze/print/worksheets.js';
import { layoutOf } from '../../../src/games/maze/rules/maze.js';
import { mazeParsers, planFrom } from '../../../src/games/maze/rules/options.js';
import font from '../../../src/games/maze/rules/reveal/font.json' with { type: 'json' };
import SURPRISES from '../../../src/games/maze/rules/reveal/surprises.json' with { type: 'json' };
import { wordPicture } from '../../../src/games/maze/rules/reveal/word.js';
import { rules } from '../../../src/games/maze/rules/rules.js';
import { galleryPicture } from '../../../src/pictures/gallery/gallery.js';
import { trim } from '../../../src/pictures/model/cells.js';
import { PATTERNS } from '../../../src/pictures/patterns/catalog.js';
import { gameError } from '../support/errors.js';
import { startSession } from '../support/sessions.js';
import { cellsOf, stepsFrom } from './plans.js';
import { digestOf, longestStretch, paintedOf, routeOf, textureOf } from './reveal-measures.js';

const PALETTE = { R: '#ff0000', B: '#0000ff', W: '#ffffff' };
const pictureOf = (...rows) =>
  parsePicture(JSON.stringify({ name: 'Mine', palette: PALETTE, rows }));
const mazeOf = (reveal, options = {}) => generateMaze({ reveal, seed: 'test', ...options });
const optionsFor = (given) => parseOptionsOrThrow(mazeParsers, { seed: 'test', ...given });

/** Its width and its colors, without the blank cells around it. */
function looksOf(picture) {
  const { columns, cells, palette } = trim(picture);
  return [columns, Array.from(cells, (color: number) => palette[color]?.color)];
}

function paintedBy(maze) {
  const colors = cellsOf(maze).map((cell) => maze.colorAt(cell));
  const palette = colors.map((color) => ({ color }));
  return looksOf({ ...maze, palette, cells: colors.map((color, cell) => (color ? cell : -1)) });
}

function expectSound(maze) {
  const { columns, rows, cellCount } = maze;
  expect(stepsFrom(maze, maze.start).size).toBe(cellCount);
  expect(cellsOf(maze).flatMap(maze.links)).toHaveLength(2 * (cellCount - 1));
  for (const end of [maze.start, maze.finish]) {
    const [column, row] = [end % columns, Math.floor(end / columns)];
    expect(Math.min(column, row, columns - 1 - column, rows - 1 - row)).toBe(0);
  }
  const route = new Set(routeOf(maze));
  expect(paintedOf(maze).filter((cell) => !route.has(cell))).toEqual([]);
  expect(longestStretch(maze)).toBeLessThanOrEqual(60);
}

describe('the solution', () => {
  test.each(['heart', 'fox', 'cherries', 'kite', 'crab'])(
    'paints every cell of %s, and passes few others',
    (id) => {
      const maze = mazeOf(id);
      expectSound(maze);
      expect(paintedBy(maze)).toEqual(looksOf(galleryPicture(id)));
      expect(routeOf(maze).length).toBeLessThan(1.3 * paintedOf(maze).length);
    },
  );

  test.each(PATTERNS)('has wrong turns all through a %s, which fills its frame', (pattern) => {
    const maze = mazeOf(`${pattern}:medium:a`);
    expectSound(maze);
    expect(paintedOf(maze).length).toBeGreaterThan(0.96 * (maze.columns - 6) * (maze.rows - 6));
  });

  test('leaves few cells of a large picture to wrong turns, and the answer colors those too', () => {
    const maze = mazeOf(pictureOf('R'), { columns: 66, rows: 66 });
    expectSound(maze);
    expect(paintedOf(maze).length).toBeGreaterThan(0.95 * 3600);
    expect(paintedOf(maze).length).toBeLessThan(3600);
    expect(layoutOf(maze).painting.colors.filter(Boolean)).toHaveLength(3600);
  });

  test('joins the pieces of any picture, at any size that has room', () => {
    const anyRows = fc.array(fc.stringMatching(/^[RB.]{6}$/), { maxLength: 5 });
    const anySide = fc.integer({ min: 10, max: 24 });
    const anyLevel = fc.constantFrom('easy', 'medium', 'hard');
    const property = fc.property(
      anyRows,
      anySide,
      anySide,
      anyLevel,
      (lines, columns, rows, difficulty) => {
        const maze = mazeOf(pictureOf('R....B', ...lines), { columns, rows, difficulty });
        expect([maze.columns, maze.rows]).toEqual([columns, rows]);
        expectSound(maze);
        expect(new Set(paintedOf(maze).map(maze.colorAt))).toEqual(new Set([PALETTE.R, PALETTE.B]));
      },
    );
    fc.assert(property, { numRuns: 30 });
  });

  test('skips the white paper around a drawing, but not the white within it', () => {
    const maze = mazeOf(pictureOf('WWWWW', 'WRRRW', 'WRWRW', 'WRRRW', 'WWWWW'), {
      columns: 7,
      rows: 7,
    });
    expect(paintedBy(maze)).toEqual(looksOf(pictureOf('RRR', 'RWR', 'RRR')));
  });

  test('keeps the thin lines of a picture that has to shrink', () => {
    const rows = Array.from({ length: 90 }, (_, row) => (row === 44 ? 'B' : '.').repeat(90));
    const [columns, colors] = paintedBy(
      mazeOf(pictureOf(...rows.map((row) => 'R'.repeat(60) + row))),
    );
    expect(columns).toBeLessThan(80);
    expect(colors.filter((color) => color === PALETTE.B).length).toBeGreaterThan(0.55 * columns);
  });
});

test('the unsolved maze looks alike inside the picture and outside it', () => {
  const mazes = ['fox', 'rocket', 'whale', 'tulip', 'duck', 'word:Anna'].map((id) => mazeOf(id));
  const mean = (isInside, measure) =>
    mazes.reduce((sum, maze) => sum + measure(textureOf(maze, isInside)), 0) / mazes.length;
  const apart = (measure) => Math.abs(mean(true, measure) - mean(false, measure));
  expect(apart(({ straights }) => straights)).toBeLessThan(0.06);
  // A plain maze has about 30% of each.
  expect(apart(({ deadEnds }) => deadEnds)).toBeLessThan(0.08);
  expect(apart(({ junctions }) => junctions)).toBeLessThan(0.08);
});

test('a harder maze has a wider margin and more wrong turns', () => {
  const [easy, hard] = ['easy', 'hard'].map((difficulty) => mazeOf('fox', { difficulty }));
  const turnsOf = (maze) => routeOf(maze).filter((cell) => maze.links(cell).length > 2).length;
  expect(hard.columns - easy.columns).toBe(6);
  expect(turnsOf(hard)).toBeGreaterThan(turnsOf(easy));
});

test('an id, a picture and a packed picture give one maze, also at the size that it chose', async () => {
  const [fox, maze] = [galleryPicture('fox'), mazeOf('fox')];
  const same = [{ reveal: ' FOX ' }, { reveal: fox }, { reveal: await packPicture(fox) }, maze];
  for (const options of same) expect(digestOf(options)).toBe(digestOf({ reveal: 'fox' }));
  expect(looksOf(await unpackPicture(mazeOf(fox).reveal))).toEqual(looksOf(fox));
});

test('a surprise is a picture of the gallery that the seed chooses', () => {
  expect(SURPRISES.filter((id) => !galleryPicture(id))).toEqual([]);
  const ids = ['a', 'b', 'c'].map((seed) => layoutOf(mazeOf('Surprise', { seed })).painting.id);
  expect(new Set(ids).size).toBe(3);
});

test('other mazes have no colors', () => {
  expect(paintedOf(generateMaze({ columns: 4, rows: 4 }))).toEqual([]);
});

test.each(['kruskal', 'division'])('its steps by %s build the very maze', (algorithm) => {
  const maze = mazeOf('heart', { algorithm });
  const steps = [...buildSteps(maze)];
  const isDivision = algorithm === 'division';
  const sideCount = 2 * maze.cellCount - maze.columns - maze.rows;
  expect(steps).toHaveLength(isDivision ? sideCount - maze.cellCount + 1 : maze.cellCount - 1);
  expect(steps.filter(({ from, to, open }) => maze.links(from).includes(to) !== open)).toEqual([]);
});

describe('a word', () => {
  test('is painted cell for cell, and names the picture', () => {
    const maze = mazeOf('Word:  Zoë\tK ');
    expectSound(maze);
    expect(paintedBy(maze)).toEqual(looksOf(wordPicture('ZOË K')));
    expect(layoutOf(maze).painting.name).toBe('Zoë K');
  });

  test('has a shape of its own for each letter and accent', () => {
    const marked = Object.keys({ ...font.accents, ...font.hooks }).map((mark) => `A${mark}`);
    const words = [...Object.keys(font.letters).map(([sign]) => sign), ...marked];
    expect(new Set(words.map((word) => String(wordPicture(word).cells))).size).toBe(words.length);
  });

  test.each([
    ['Alexandra', 'Alex andra'],
    ['Mary-Jo Li', 'Mary- Jo Li'],
    ['W'.repeat(14), 'WWWW WWWWW WWWWW'],
  ])('that is long breaks into rows: %s', (word, rows) => {
    const picture = wordPicture(word);
    expect(looksOf(picture)).toEqual(looksOf(wordPicture(rows)));
    expect(picture.columns).toBeLessThan(2 * picture.rows);
  });
});

test('short words share a row', () => {
  expect(trim(wordPicture('A B C D E F')).rows).toBe(trim(wordPicture('Alex andra')).rows);
});

describe('is refused', () => {
  test('for dots that the path would have to join with more cells than they have', () => {
    const rows = Array.from({ length: 41 }, (_, row) =>
      (row % 8 ? '........' : 'R.......').repeat(6),
    );
    expect(() => mazeOf(pictureOf(...rows))).toThrow(gameError('reveal-scattered'));
  });

  test.each([
    ['reveal-needs-squares', 'fox', { shape: 'hex' }],
    ['reveal-needs-squares', 'fox', { shape: 'circle', rings: 20 }],
    ['reveal-conflict', 'fox', { loops: 10 }],
    ['reveal-conflict', 'fox', { bridges: true }],
    ['reveal-conflict', 'fox', { outline: 'heart' }],
    ['reveal-conflict', 'fox', { difficulty: 'expert' }],
    ['bad-size', 'fox', { columns: 201, rows: 30 }],
    ['bad-size', 'fox', { columns: 30 }],
    ['bad-reveal', 'no such picture', {}],
    ['bad-reveal', 'own-1x2y', {}],
    ['bad-reveal', 'h1_!', {}],
    ['bad-reveal', 'word: ', {}],
    ['bad-word', 'word:花', {}],
    ['bad-word', 'word:\ufe0f', {}],
    ['word-too-long', `word:${'a'.repeat(17)}`, {}],
    ['picture-version', 'p2_abcd', {}],
    ['bad-picture', { columns: 2 }, {}],
  ])('with %s for %j and %j', (code, reveal, options) => {
    expect(() => mazeOf(reveal, options)).toThrow(gameError(code));
  });

  test('at a size that is too small, with the least one that works', () => {
    expect(() => mazeOf('fox', { columns: 10, rows: 10 })).toThrow('at least 15x16 cells');
    expectSound(mazeOf('fox', { columns: 15, rows: 16 }));
  });

  test('for a packed picture that is cut or altered anywhere', async () => {
    const packed = await packPicture(pictureOf('RB', 'BR'));
    for (let at = 7; at < packed.length - 1; at++) {
      const altered = packed.slice(0, at) + (packed[at] === 'A' ? '_' : 'A') + packed.slice(at + 1);
      for (const text of [packed.slice(0, at), altered])
        expect(() => mazeOf(text), text).toThrow(gameError('bad-packed-picture'));
    }
  });

  test('as an attribute, while the others still apply', () => {
    const { options, errors } = parseOptions(mazeParsers, { reveal: 'fox', shape: 'hex' });
    expect([options, [...errors.keys()]]).toEqual([{ shape: 'hex' }, ['reveal']]);
  });
});

describe('a save', () => {
  function solved(given) {
    const { session } = startSession(rules, planFrom(optionsFor(given)));
    for (const cell of routeOf(session.state.maze).slice(1)) session.act(cell);
    return session.save();
  }

  test.each([
    [{ reveal: 'heart' }, 'square/22x20/reveal=on'],
    [{ reveal: 'word:heart', size: '70x20' }, 'square/70x20/reveal=on'],
  ])('of %j is checked and packed, and hides its picture', async (given, variant) => {
    const saved = solved(given);
    const checked = checkSave(await unpackSave(await packSave(saved)));
    expect(checked).toMatchObject({ outcome: 'solved', variant });
    expect(checked.options).toEqual({
      shape: 'square',
      algorithm: 'kruskal',
      ...optionsFor(given),
    });
    expect(JSON.stringify([saved, checked])).not.toContain('heart');
  });

  test('opens where only its own album has been fetched', async () => {
    const { puzzle } = solved({ reveal: 'heart' });
    vi.resetModules();
    const { rules: fresh } = await import('../../../src/games/maze/rules/rules.js');
    const foxPuzzle = { ...puzzle, reveal: optionsFor({ reveal: 'fox' }).reveal };
    expect(() => fresh.start(puzzle)).toThrow(gameError('part-not-loaded'));
    await fresh.prepare(puzzle);
    expect(fresh.start(puzzle).layout.painting.id).toBe('heart');
    expect(() => fresh.start(foxPuzzle)).toThrow(gameError('part-not-loaded'));
    await fresh.prepareAll();
    expect(fresh.start(foxPuzzle).layout.painting.id).toBe('fox');
  });

  test.each(['h1_bm9uZQ', 'p1_abc', '{}', 7])('with the picture %j is damaged', (reveal) => {
    const puzzle = { ...planFrom({ seed: 'a', reveal: 'surprise' }), reveal };
    const saved = { version: 2, game: 'maze', id: 'a', puzzle, log: [], elapsedMs: 0, view: {} };
    expect(() => rules.prepare(puzzle)).not.toThrow();
    expect(() => checkSave(saved)).toThrow(gameError('damaged-save'));
  });
});

describe('on paper', () => {
  test('only the answer has the picture, each cell in its color', async () => {
    const maze = mazeOf('heart');
    const svg = Buffer.from(mazeToSvg(maze, { solution: true }));
    const { data, info } = await sharp(svg)
      .removeAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    for (const cell of paintedOf(maze)) {
      const { x, y } = maze.center(cell);
      const at = 3 * 24 * ((y + 0.5) * info.width + x + 0.5);
      expect(`#${data.toString('hex', at, at + 3)}`).toBe(maze.colorAt(cell));
    }
    expect(mazeToSvg(maze)).not.toContain(maze.colorAt(paintedOf(maze)[0]));
  });

  test.each([
    ['heart', 1],
    ['surprise', 4],
  ])('a set of %s begins as %i, each on a page of its own', (reveal, count) => {
    const layout = { paper: 'a4', perPage: '6' };
    const part = new MazePart({ text: String }, layout, planFrom(optionsFor({ reveal })));
    const { puzzles } = part.pages({ title: '', paper: 'a4' });
    expect([part.puzzleCount, puzzles.length]).toEqual([count, count]);
  });

  test('a worksheet says to shade the path, and its preview shows no picture', () => {
    const series = new MazeSeries(planFrom(optionsFor({ reveal: 'heart' })));
    const words = { nameLine: '', answers: '', start: '', finish: '', shadePath: 'Shade it' };
    const { puzzles, answers } = mazePages({ series, perPage: 1, title: '', paper: 'a4' }, words);
    const [{ color }] = galleryPicture('heart').palette;
    const shown = [puzzles[0](), answers[0]('preview'), answers[0]()].map(svgText);
    expect(shown.map((page) => page.includes('Shade it'))).toEqual([true, false, false]);
    expect(shown.map((page) => page.includes(color))).toEqual([false, false, true]);
  });
});
