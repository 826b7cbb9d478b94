// Measures the games' frames in Chromium, as built in dist/playtags.js.
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { launchOptions } from '../../scripts/chromium.js';
import { seededRandom } from '../../src/core/random.js';
import { serve } from '../e2e/support/server.js';
import { stripes } from '../unit/support/stripes.js';

const MOVE_COUNT = 140;
const SCREENS = {
  phone: { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2 },
  desktop: { viewport: { width: 1280, height: 800 } },
};

/** Noise has no runs of one color, which is the slowest kind of picture to label. */
function noise(side) {
  const random = seededRandom('noise');
  const picture = stripes(side, side, 24);
  return { picture: { ...picture, cells: picture.cells.map(() => random(24)) }, mode: 'auto' };
}

const percentile = (samples, share) =>
  samples.map(({ ms }) => ms).sort((a, b) => a - b)[Math.floor(share * (samples.length - 1))];
const ms = (value) => `${value.toFixed(2)} ms`;
const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function printHeading(...cells) {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => '---'));
}

const site = await serve('dist', '/');
site.pages['/'] = {
  body: `<!doctype html><body style="margin: 0"><script>${readFileSync('tests/bench/support/frame-page.js')}</script><script src="playtags.js"></script>`,
  // An isolated page gets a finer clock.
  headers: {
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  },
};
const browser = await chromium.launch(launchOptions());

async function measure(screen, slowdown, method, ...args) {
  const page = await browser.newPage(SCREENS[screen]);
  await page.goto(site.url);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const result = await page.evaluate(`bench.${method}(...${JSON.stringify(args)})`);
  await page.close();
  return result;
}

try {
  printHeading('Frames in 2 s', 'Ready', 'Playing, idle', 'Paused', 'Off screen', 'Hidden');
  for (const [tag, properties] of [
    ['maze-game'],
    ['disk-game', { mode: 'zen' }],
    ['color-by-number', noise(32)],
  ]) {
    printRow(tag, ...(await measure('phone', 1, 'idleFrames', tag, properties)));
  }

  printHeading('A move, median', 'Small', 'Large', 'Ratio (≤ 2×)', 'Drawn in the next frame');
  for (const [name, tag, ...sizes] of [
    ['Maze, 20² and 200²', 'maze-game', { size: 20, seed: 'bench' }, { size: 200, seed: 'bench' }],
    ['Picture, 32² and 256²', 'color-by-number', noise(32), noise(256)],
  ]) {
    const runs = [];
    // The first page of a browser runs slower than the rest.
    await measure('phone', 1, 'moves', tag, sizes[0], MOVE_COUNT);
    for (const properties of sizes)
      runs.push(await measure('phone', 1, 'moves', tag, properties, MOVE_COUNT));
    const [small, large] = runs.map((samples) => percentile(samples, 0.5));
    const drawn = runs.flat().filter(({ isDrawn }) => isDrawn);
    printRow(
      name,
      ms(small),
      ms(large),
      `${(large / small).toFixed(2)}×`,
      `${drawn.length} of ${2 * MOVE_COUNT}`,
    );
  }

  printHeading('Pan and zoom, CPU slowed 4×', 'Screen', 'Median', '95% (≤ 16.7 ms)', 'Worst');
  for (const [name, tag, properties] of [
    ['Maze, 200²', 'maze-game', { size: 200, seed: 'bench' }],
    ['Maze, 100 rings', 'maze-game', { shape: 'circle', size: 100, seed: 'bench' }],
    ['Picture, 256²', 'color-by-number', noise(256)],
  ]) {
    for (const screen of Object.keys(SCREENS)) {
      const samples = await measure(screen, 4, 'panAndZoom', tag, properties);
      printRow(name, screen, ...[0.5, 0.95, 1].map((share) => ms(percentile(samples, share))));
    }
  }

  printHeading('Landing disks, CPU slowed 4×', 'Screen', 'Median', '95% (≤ 16.7 ms)', 'Worst');
  for (const screen of Object.keys(SCREENS)) {
    const samples = await measure(screen, 4, 'landings', 'disk-game', {
      mode: 'zen',
      seed: 'bench',
    });
    printRow(
      'A full Zen board',
      screen,
      ...[0.5, 0.95, 1].map((share) => ms(percentile(samples, share))),
    );
  }
} finally {
  await browser.close();
  await site.stop();
}
