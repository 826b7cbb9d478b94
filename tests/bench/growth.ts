// Measures how the app's work grows with a player's store, in Chromium.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.js';
import { serve } from '../e2e/support/server.js';
import { median } from '../unit/maze/measures.js';
import { finishedBackup, heavyBackup, recolored } from './support/heavy-player.js';

const ROUNDS = 7;
const folder = mkdtempSync(join(tmpdir(), 'playtags-'));
const site = await serve();
const browser = await chromium.launch(launchOptions());

async function openApp() {
  const page = await browser.newPage({ viewport: { width: 390, height: 780 } });
  await page.addInitScript(() => {
    window.longestMs = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        window.longestMs = Math.max(window.longestMs, duration);
    }).observe({ type: 'longtask' });
  });
  await page.goto(site.url);
  await page.getByText('Available offline').waitFor();
  return page;
}

/** The median time that `work` gives, and the longest task meanwhile. The browser reports none under 50 ms. */
async function measure(page, rounds, work) {
  await page.evaluate('longestMs = 0');
  const times = [];
  for (let round = 0; round < rounds; round++) times.push(await work(round));
  await page.waitForTimeout(300);
  return { ms: median(times), longestMs: await page.evaluate('longestMs') };
}

async function importBackup(page, backup) {
  // Given as bytes, the file would be rebuilt in the page, in a long task that is not the app's.
  const path = join(folder, 'backup.json');
  writeFileSync(path, backup);
  await page.getByRole('button', { name: 'Settings' }).click();
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import' }).click();
  await (await choosing).setFiles(path);
  const start = performance.now();
  const sheet = await page.locator('playtags-backup').elementHandle();
  await page.waitForFunction(
    ({ shadowRoot }) => shadowRoot.textContent.includes('Imported'),
    sheet,
    {
      timeout: 600_000,
    },
  );
  const ms = performance.now() - start;
  await page.getByRole('button', { name: 'Close' }).click();
  return ms;
}

/** From a new tag to its game being ready. With `options`, that is another game than the last. */
const openGame = (page, options) =>
  page.evaluate(async (options) => {
    const start = performance.now();
    const game = Object.assign(
      document.createElement('color-by-number'),
      { storageKey: 'app' },
      options,
    );
    document.body.append(game);
    await game.whenReady();
    const ms = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 200));
    game.remove();
    return ms;
  }, options);

/** From the click until the first six cards, which fill a phone's screen, are drawn. */
async function openGallery(page) {
  const button = page.getByRole('button', { name: 'Pictures', exact: true });
  const ms = await button.evaluate(async (button) => {
    const root = button.getRootNode();
    const start = performance.now();
    button.click();
    while (root.querySelectorAll('dialog .card canvas').length < 6)
      await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
  await page.keyboard.press('Escape');
  return ms;
}

/** Through the first 90 finished pictures, a screen at a time, each when the last has been drawn. */
async function scrollFinished(page) {
  await page.getByRole('button', { name: 'Pictures', exact: true }).click();
  await page.getByRole('button', { name: 'Finished', exact: true }).press('Enter');
  const ms = await page.getByRole('dialog', { name: 'Finished' }).evaluate(async (dialog) => {
    const start = performance.now();
    for (let index = 0; index < 90; index++) {
      let card;
      while (!(card = dialog.querySelectorAll('.card')[index]))
        await new Promise(requestAnimationFrame);
      if (index % 9 === 0) card.scrollIntoView();
      while (!card.querySelector('canvas')) await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
  });
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  return ms;
}

async function measureFinished(times) {
  const page = await openApp();
  await importBackup(page, finishedBackup(times));
  await page.goto(`${site.url}#/color?picture=fox`);
  await page.locator('color-by-number').evaluate((game) => game.whenReady());
  const rows = {
    'Open the gallery, with finished pictures (≤ 2×)': await measure(page, ROUNDS, () =>
      openGallery(page),
    ),
    'Scroll through 90 of them (≤ 1.5×)': await measure(page, ROUNDS, () => scrollFinished(page)),
  };
  await page.close();
  return rows;
}

/** From a new board to its scores being laid out. The results are in memory, as home has read them. */
const openScores = (page) =>
  page.evaluate(async () => {
    const start = performance.now();
    const board = Object.assign(document.createElement('score-board'), { storageKey: 'app' });
    document.body.append(board);
    await board.whenReady();
    board.getBoundingClientRect();
    board.remove();
    return performance.now() - start;
  });

async function measureStore(times) {
  const page = await openApp();
  const backup = heavyBackup(times);
  const ids = JSON.parse(backup).games.flatMap(({ save }) => save.puzzle.id ?? []);
  const rows = {
    'Import a backup (≤ 12×)': await measure(page, 1, () => importBackup(page, backup)),
    'Open the last game (≤ 1.5×)': await measure(page, ROUNDS, () => openGame(page)),
    'Open another game (≤ 1.5×)': await measure(page, ROUNDS, (round) =>
      openGame(page, { picture: ids[round] }),
    ),
  };
  await page.goto(`${site.url}#/color`);
  await page.locator('color-by-number').evaluate((game) => game.whenReady());
  rows['Open the gallery (≤ 2×)'] = await measure(page, ROUNDS, () => openGallery(page));
  await page.goto(`${site.url}#/scores`);
  await page.locator('score-board').evaluate((board) => board.whenReady());
  rows['Open High scores (≤ 2×)'] = await measure(page, ROUNDS, () => openScores(page));
  await page.close();
  return { rows: { ...rows, ...(await measureFinished(times)) }, megabytes: backup.length / 1e6 };
}

async function heapAfterRecoloring(count) {
  const page = await openApp();
  await page.goto(`${site.url}#/color`);
  await page
    .locator('color-by-number')
    .evaluate((game, saved) => game.load(saved), recolored(count));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  await page.close();
  return (usedSize + backingStorageSize) / 1e6;
}

try {
  const [one, ten] = [await measureStore(1), await measureStore(10)];
  console.log(`Backups of ${one.megabytes.toFixed(1)} and ${ten.megabytes.toFixed(1)} MB`);
  console.log(
    '| Work | Heavy | Ten times that | Ratio | Longest task |\n| --- | --- | --- | --- | --- |',
  );
  for (const [name, small] of Object.entries(one.rows)) {
    const large = ten.rows[name];
    const longest = large.longestMs ? `${large.longestMs} ms` : 'under 50 ms';
    console.log(
      `| ${name} | ${small.ms.toFixed(0)} ms | ${large.ms.toFixed(0)} ms | ${(large.ms / small.ms).toFixed(2)}× | ${longest} |`,
    );
  }
  for (const count of [200, 4000]) {
    console.log(
      `Heap after recoloring 180×180 cells ${count} times: ${(await heapAfterRecoloring(count)).toFixed(1)} MB`,
    );
  }
} finally {
  await browser.close();
  await site.stop();
  rmSync(folder, { recursive: true });
}
