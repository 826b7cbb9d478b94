// Measures how long the page is kept busy at a stretch while a 12-megapixel photo is converted.
import { chromium, type Page } from '@playwright/test';
import sharp from 'sharp';
import { launchOptions } from '../../scripts/chromium.js';
import { seededRandom } from '../../src/core/random.js';
import type { PictureOptions } from '../../src/pictures/convert/options.js';
import { serveConverter } from '../e2e/support/converter.js';
import { median } from '../unit/maze/measures.js';

const RUNS = 5;
const CASES: [name: string, orientation: number, PictureOptions, isGray?: boolean][] = [
  ['Default size and colors', 1, {}],
  ['Turned by EXIF', 6, {}],
  ['256 columns, 64 colors', 1, { columns: 256, colors: 64 }],
  ['Gray, which is judged in full', 1, {}, true],
];

/** Enlarged noise: blotches of every color, which is harder to fit than a real photo. */
function makePhoto(orientation: number, isGray = false): Promise<Buffer> {
  const random = seededRandom('photo');
  const noise = Uint8Array.from({ length: 80 * 60 * 3 }, () => random(256));
  return sharp(noise, { raw: { width: 80, height: 60, channels: 3 } })
    .resize(4000, 3000)
    .grayscale(isGray)
    .withMetadata({ orientation })
    .jpeg({ quality: 92 })
    .toBuffer();
}

/** The longest wait between the ticks of a timer bounds the longest task from above. */
const measure = (page: Page, options: PictureOptions) =>
  page.evaluate(async (options) => {
    const blob = await window.converter.fetchBlob('photo');
    const ticks = [performance.now()];
    const timer = setInterval(() => ticks.push(performance.now()));
    await window.converter.convertBlob(blob, options);
    clearInterval(timer);
    ticks.push(performance.now());
    const waits = ticks.slice(1).map((tick, index) => tick - ticks[index]);
    return { longest: Math.max(...waits), total: ticks.at(-1)! - ticks[0] };
  }, options);

const ms = (value: number) => `${value.toFixed(0)} ms`;

const site = await serveConverter();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  console.log(
    `| 12-megapixel photo | Target | Longest task, median of ${RUNS} | Worst | Whole job |`,
  );
  console.log('| --- | --- | --- | --- | --- |');
  for (const [name, orientation, options, isGray] of CASES) {
    site.files.set('/photo', await makePhoto(orientation, isGray));
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      await page.goto(site.url);
      runs.push(await measure(page, options));
    }
    const longest = runs.map((run) => run.longest);
    const figures = [median(longest), Math.max(...longest), median(runs.map((run) => run.total))];
    console.log(`| ${name} | about 50 ms | ${figures.map(ms).join(' | ')} |`);
  }
} finally {
  await browser.close();
  site.close();
}
