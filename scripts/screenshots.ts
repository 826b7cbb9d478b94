// Takes the pictures of the web manifest, the README and link previews. Build first, and again afterwards.
import { chromium, type Page } from '@playwright/test';
import { mkdirSync } from 'node:fs';
import sharp from 'sharp';
import { preview } from 'vite';
import { launchOptions } from './chromium.js';
import { SCREENSHOTS } from './web-manifest.js';

const GAP_PX = 40;
const PREVIEW_COLOR = '#17564d';
/** Longer than any animation. */
const SETTLE_MS = 900;

const walk = (page: Page, steps: number) =>
  page.locator('maze-game').evaluate((game, steps) => {
    for (let step = 0; step < steps; step++) game.moveTo(game.state.hint);
  }, steps);

const packDisks = (page: Page) =>
  page.locator('disk-game').evaluate((game) => {
    for (let count = 0; count < 19; count++) {
      const { x, y } = game.findSpot()!;
      game.place(x, y);
    }
    game.findSpot();
  });

const colorHalf = (page: Page) =>
  page.locator('color-by-number').evaluate((game) => {
    const { cells, columns, rows } = game.state.picture;
    Array.from(cells).forEach((color, cell) => {
      if (color < 0 || (cell % columns) + cell / columns > 0.56 * (columns + rows)) return;
      game.selectColor(color);
      game.fill(cell);
    });
    game.selectColor(0);
    game.zoomBy(0);
  });

const SCENES: Record<string, [route: string, stage?: (page: Page) => Promise<void>]> = {
  'home-narrow': [''],
  'maze-narrow': ['maze?shape=circle&size=9&algorithm=wilson&seed=tea', (page) => walk(page, 10)],
  'disks-narrow': ['disks?mode=zen&seed=tea', packDisks],
  'color-narrow': ['color?picture=fox', colorHalf],
  'maze-wide': ['maze?shape=hex&size=20x14&seed=tea', (page) => walk(page, 22)],
};

const server = await preview({ logLevel: 'warn', preview: { port: 0 } });
const browser = await chromium.launch(launchOptions());
const images = new Map<string, Buffer>();
mkdirSync('public/screenshots', { recursive: true });

for (const { name, width, height, scale } of SCREENSHOTS) {
  const [route, stage] = SCENES[name];
  const colorScheme = name === 'disks-narrow' ? 'dark' : 'light';
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: scale,
    colorScheme,
  });
  await page.goto(`${server.resolvedUrls!.local[0]}#/${route}`);
  // A first visit to a game is in the system's font, and every later one in the app's.
  await page.evaluate(() => delete document.documentElement.dataset.systemFont);
  await page.waitForTimeout(SETTLE_MS);
  await stage?.(page);
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await page.waitForTimeout(SETTLE_MS);
  images.set(name, await page.screenshot());
  await sharp(images.get(name)).webp({ quality: 85 }).toFile(`public/screenshots/${name}.webp`);
  await page.close();
}
await browser.close();
await server.close();

const phones = ['maze-narrow', 'disks-narrow', 'color-narrow'].map((name) => images.get(name)!);
const { width, height } = await sharp(phones[0]).metadata();
const rounding = Buffer.from(
  `<svg width="${width}" height="${height}"><rect width="100%" height="100%" rx="36"/></svg>`,
);
const rounded = await Promise.all(
  phones.map((phone) =>
    sharp(phone)
      .composite([{ input: rounding, blend: 'dest-in' }])
      .toBuffer(),
  ),
);
const together = await sharp(rounded, { join: { across: 3, shim: GAP_PX, background: '#0000' } })
  .png()
  .toBuffer();
await sharp(together).webp({ quality: 82 }).toFile('docs/games.webp');
await sharp(together)
  .resize(1140, 570, { fit: 'contain', background: PREVIEW_COLOR })
  .extend({ top: 30, bottom: 30, left: 30, right: 30, background: PREVIEW_COLOR })
  .flatten({ background: PREVIEW_COLOR })
  .png({ palette: true })
  .toFile('public/preview.png');
