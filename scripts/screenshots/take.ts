// Takes the pictures of the web manifest, the manual and link previews. Build first, and again afterwards.
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { preview } from 'vite';
import { launchOptions } from '../chromium.js';
import { SCREENSHOTS } from '../web-manifest.js';
import { MANIFEST_SCENES, MANUAL_SCENES, type Scene, type Screen } from './scenes.js';

const GAP_PX = 40;
const PREVIEW_COLOR = '#17564d';
/** Longer than any animation. */
const SETTLE_MS = 1500;

const server = await preview({ logLevel: 'warn', preview: { port: 0 } });
const browser = await chromium.launch(launchOptions());

async function take(scene: Scene, { width, height, scale }: Screen): Promise<Buffer> {
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: scale,
    colorScheme: scene.isDark ? 'dark' : 'light',
  });
  await page.goto(`${server.resolvedUrls!.local[0]}#/${scene.route}`);
  // A first visit to a game is in the system's font, and every later one in the app's.
  await page.evaluate(() => delete document.documentElement.dataset.systemFont);
  await page.waitForTimeout(SETTLE_MS);
  await scene.stage?.(page);
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await page.waitForTimeout(SETTLE_MS);
  const image = await (scene.part?.(page) ?? page).screenshot();
  await page.close();
  return image;
}

const images = new Map<string, Buffer>();
for (const { name, ...screen } of SCREENSHOTS) {
  images.set(name, await take(MANIFEST_SCENES[name], screen));
  await sharp(images.get(name)).webp({ quality: 85 }).toFile(`public/screenshots/${name}.webp`);
}
for (const [name, scene] of Object.entries(MANUAL_SCENES)) {
  const image = await take(scene, scene);
  await sharp(image).webp({ quality: 75 }).toFile(`docs/${name}.webp`);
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
