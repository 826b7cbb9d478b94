// The same journey in each browser engine. PLAYTAGS_ENGINES=all adds Firefox and WebKit.
import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { build } from 'vite';
import { generatePicture, pictureFromPixels } from '../../src/entries/color.js';
import { generateMaze } from '../../src/entries/maze.js';
import { DIFFICULTIES } from '../../src/games/disks/rules/choices.js';
import { dealFrom } from '../../src/games/disks/rules/deal.js';
import { galleryPicture } from '../../src/pictures/gallery/gallery.js';
import { PATTERN_SIZES, PATTERNS } from '../../src/pictures/patterns/catalog.js';
import { digestOf as fitDigestOf } from '../unit/disks/fit/digest.js';
import { digestOf as mazeDigestOf, PINNED } from '../unit/maze/reveal-measures.js';
import { digestOf } from '../unit/pictures/pattern-digest.js';
import { ENGINES } from './engines/engines.js';
import { serve } from './support/server.js';

const SEED = 'Größe 7';
const EXPERT_MAZES = [
  { columns: 20, rows: 20, bridges: true },
  { shape: 'hex', columns: 20, rows: 20, loops: 25 },
  { shape: 'triangle', columns: 27, rows: 16 },
  { shape: 'circle', rings: 11 },
].map((options) => ({ ...options, difficulty: 'expert' }));
const KEY_BY_STEP = { 1: 'ArrowRight', '-1': 'ArrowLeft', 5: 'ArrowDown', '-5': 'ArrowUp' };

/** Smooth gradients with far more colors than a palette holds. */
function makePhoto(width = 600, height = 400) {
  const data = Uint8Array.from({ length: width * height * 4 }, (_, index) => {
    const [x, y] = [(index >> 2) % width, Math.floor((index >> 2) / width)];
    return [(255 * x) / width, (255 * y) / height, 128 + 120 * Math.sin(x / 50 + y / 70), 255][
      index % 4
    ];
  });
  return { width, height, data, image: () => sharp(data, { raw: { width, height, channels: 4 } }) };
}

/** Like `querySelector`, but through shadow roots. What `browser.run` runs may call it. */
function find(selector, root = document) {
  const shadows = [...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? []);
  return root.querySelector(selector) ?? shadows.map((each) => find(selector, each)).find(Boolean);
}

const withFind = (driver) => ({
  ...driver,
  run: (work, ...args) =>
    driver.run(`(...args) => { ${find}; return (${work})(...args); }`, ...args),
});

/** A file's `digestOf`, to run in a page. Opening hundreds of games there would be slow. */
async function bundleDigest(entry) {
  const bundles = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'bundle', formats: ['iife'] } },
  });
  return `(...args) => { ${bundles[0].output[0].code}; return bundle.digestOf(...args); }`;
}

for (const [name, start] of Object.entries(ENGINES)) {
  test.describe(name, () => {
    test.describe.configure({ mode: 'serial' });
    test.skip(
      name !== 'Chromium' && process.env.PLAYTAGS_ENGINES !== 'all',
      'PLAYTAGS_ENGINES is not "all".',
    );
    let browser;
    let site;

    const stateOf = (...names) =>
      browser.run((names) => {
        const state = find('maze-game, disk-game, color-by-number')?.state;
        return names.map((name) => state?.[name] ?? null);
      }, names);

    const homeText = () => browser.run(() => find('playtags-home')?.shadowRoot.textContent ?? '');

    async function openPuzzle(game, options) {
      await browser.open(`${site.url}#/${game}?${new URLSearchParams(options)}`);
      await expect.poll(() => stateOf('status', 'options')).toMatchObject(['ready', options]);
      // A puzzle is ready before its page has opened and given it the keyboard.
      await expect.poll(() => browser.run(() => Boolean(find('main[aria-busy=false]')))).toBe(true);
      // The puzzle may have been on the board already, and has the keyboard only once its link is followed.
      await expect
        .poll(() =>
          browser.run(() => !location.hash.includes('?') && find('main').getAttribute('aria-busy')),
        )
        .toBe('false');
    }

    const clickBoard = async (tag, x, y) =>
      browser.click(await browser.run((tag, x, y) => find(tag).boardToClient(x, y), tag, x, y));

    async function stepToHint() {
      const [player, hint] = await stateOf('player', 'hint');
      await browser.press(KEY_BY_STEP[hint - player]);
      await expect.poll(() => stateOf('player')).toEqual([hint]);
    }

    test.beforeAll(async () => {
      site = await serve();
      browser = withFind(await start());
    });

    test.afterAll(async () => {
      await browser?.close();
      await site.stop();
    });

    test('starts offline after one visit to the home page', async () => {
      await browser.open(site.url);
      await expect.poll(homeText, { timeout: 60_000 }).toContain('Available offline');
      await expect
        .poll(() => browser.run(() => navigator.serviceWorker.controller !== null))
        .toBe(true);
      await site.stop();
      await browser.reload();
      await expect.poll(homeText).toContain('Color by number');
    });

    test('makes the same puzzles from a seed as Node does', async () => {
      for (const shape of ['square', 'hex', 'triangle', 'circle']) {
        for (const algorithm of [
          'kruskal',
          'prim',
          'wilson',
          ...(shape === 'square' ? ['division'] : []),
        ]) {
          await openPuzzle('maze', { shape, size: '14', algorithm, seed: SEED });
          const linksOf = (maze = find('maze-game').state.maze) =>
            Array.from({ length: maze.cellCount }, (_, cell) => maze.links(cell));
          const maze = generateMaze({
            shape,
            algorithm,
            seed: SEED,
            ...(shape === 'circle' ? { rings: 14 } : { columns: 14, rows: 14 }),
          });
          expect(await browser.run(linksOf), `${shape} by ${algorithm}`).toEqual(linksOf(maze));
        }
      }
      await openPuzzle('disks', { mode: 'zen', seed: SEED });
      const radii = await browser.run(() => {
        const game = find('disk-game');
        for (let count = 0; count < 8; count++)
          game.place(50 + 100 * (count % 4), count < 4 ? 50 : 150);
        return game.state.disks.map(({ radius }) => radius);
      });
      expect(radii).toEqual(Array.from({ length: 8 }, (_, index) => dealFrom(SEED)(index).radius));
      await openPuzzle('color', { picture: 'castle' });
      expect(await stateOf('picture')).toEqual([galleryPicture('castle')]);
    });

    test('generates the same pictures from a seed as Node does', async () => {
      test.slow();
      const digestInPage = await bundleDigest('tests/unit/pictures/pattern-digest.ts');
      for (const pattern of PATTERNS) {
        const options = { pattern, size: 'small', seed: SEED } as const;
        await openPuzzle('color', options);
        expect(await stateOf('picture')).toEqual([generatePicture(options)]);
        for (const size of PATTERN_SIZES) {
          const digest = await browser.run(digestInPage, pattern, size);
          expect(digest, `${size} ${pattern}`).toBe(digestOf(pattern, size));
        }
      }
    });

    test('generates the same Fit puzzles from a seed as Node does @slow', async () => {
      test.slow();
      const digestInPage = await bundleDigest('tests/unit/disks/fit/digest.ts');
      for (const difficulty of DIFFICULTIES)
        expect(await browser.run(digestInPage, difficulty), difficulty).toBe(
          fitDigestOf(difficulty),
        );
    });

    test('makes the same picture mazes and expert mazes as Node does', async () => {
      const digestInPage = await bundleDigest('tests/unit/maze/reveal-measures.ts');
      for (const options of [...PINNED, ...EXPERT_MAZES])
        expect(await browser.run(digestInPage, options), JSON.stringify(options)).toBe(
          mazeDigestOf(options),
        );
    });

    test('paints the canvas in colors that the page changes', async () => {
      await openPuzzle('maze', { size: '5', seed: SEED });
      for (const [index, name] of ['board', 'ink', 'accent'].entries()) {
        await browser.run(
          (name, blue) => document.body.style.setProperty(`--playtags-${name}`, `rgb(1 2 ${blue})`),
          name,
          index,
        );
        const isPainted = (blue) => {
          const canvas = find('maze-game').shadowRoot.querySelector('canvas');
          const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
          return new Uint32Array(data.buffer).includes((0xff000201 | (blue << 16)) >>> 0);
        };
        await expect.poll(() => browser.run(isPainted, index), name).toBe(true);
      }
      await browser.run(() => document.body.removeAttribute('style'));
    });

    test('restores a maze after a reload, and plays it to its end', async () => {
      await openPuzzle('maze', { size: '5', seed: SEED });
      for (let step = 0; step < 3; step++) await stepToHint();
      const [player, score] = await stateOf('player', 'score');
      // The home page lists a game once storage has it.
      await browser.open(`${site.url}#/`);
      await expect.poll(homeText).toContain('Square 5×5');
      await browser.reload();
      await browser.open(`${site.url}#/maze`);
      await expect
        .poll(() => stateOf('status', 'player', 'score'))
        .toEqual(['paused', player, score]);
      await browser.press('Enter');
      while ((await stateOf('status'))[0] !== 'ended') await stepToHint();
      expect(await stateOf('outcome')).toEqual(['solved']);
    });

    test('plays the disk game to its end', async () => {
      await openPuzzle('disks', { 'time-limit': 'off', seed: SEED });
      for (const x of [60, 200, 340, 205]) await clickBoard('disk-game', x, 150);
      await expect.poll(() => stateOf('outcome', 'score')).toEqual(['overlap', 3]);
    });

    test('colors a picture to its end', async () => {
      await openPuzzle('color', { picture: 'heart', mode: 'auto' });
      const [{ columns, cells }] = await stateOf('picture');
      await clickBoard('color-by-number', columns / 2 + 0.5, 7.5);
      await expect.poll(() => stateOf('score')).toEqual([1]);
      const left = cells.filter((color) => color >= 0).length - 1;
      for (let count = 0; count < left; count++)
        for (const key of ['.', 'Enter']) await browser.press(key);
      await expect.poll(() => stateOf('outcome')).toEqual(['solved']);
    });

    test('lists all three results', async () => {
      await browser.open(`${site.url}#/scores`);
      const games = () => browser.run(() => find('score-board')?.results.map(({ game }) => game));
      await expect.poll(games).toEqual(['maze', 'disks', 'color']);
    });

    test('converts a photo', async () => {
      await openPuzzle('color', { picture: 'fox' });
      const convert = async (file) =>
        browser.run(
          async (base64) => {
            const game = find('color-by-number');
            await game.openFile(
              new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
              { columns: 48, colors: 12 },
            );
            return game.state.picture;
          },
          (await file.toBuffer()).toString('base64'),
        );
      const photo = makePhoto();
      expect(await convert(photo.image().png())).toEqual(
        await pictureFromPixels(photo, { columns: 48, colors: 12 }),
      );
      const turned = await convert(photo.image().withMetadata({ orientation: 6 }).jpeg());
      expect([turned.columns, turned.rows, turned.palette.length]).toEqual([48, 72, 12]);
    });
  });
}
