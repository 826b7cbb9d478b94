// Measures a cold link to the first possible move, beside a page with only Lit and one canvas.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.js';
import { bundle } from '../../scripts/package/bundles.js';
import { serve } from '../e2e/support/server.js';

const ROUNDS = 7;
const CPU_SLOWDOWN = 4;
/** Lighthouse's slow 4G. */
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};
const LINKS = ['maze?size=10&seed=bench', 'disks?seed=bench', 'color?picture=fox'];

/** Runs in the page before its own code. */
function watchStart() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
  window.started = new Promise((resolve) => {
    // The app is busy until its link's own puzzle is on the board.
    const isReady = () => document.querySelector('main[aria-busy="false"], [data-drawn]');
    const check = () => requestAnimationFrame(isReady() ? () => resolve(performance.now()) : check);
    check();
  });
}

const site = await serve('dist/app', '/');
const [{ code }] = await bundle('tests/bench/support/lit-canvas.js');
site.isCompressed = true;
site.pages['/lit.js'] = { body: code };
site.pages['/lit.html'] = {
  body: '<!doctype html><script type="module" src="lit.js"></script><lit-canvas></lit-canvas>',
};
const browser = await chromium.launch(launchOptions());

async function visit(path) {
  const page = await browser.newPage({ viewport: { width: 390, height: 780 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(`window.__name = (named) => named; (${watchStart})()`);
  await page.goto(site.url + path, { waitUntil: 'commit' });
  const ms = await page.evaluate('started');
  await page.waitForLoadState('load');
  const shift = await page.evaluate('shift');
  await page.close();
  return { ms, shift };
}

try {
  const paths = ['lit.html', ...LINKS.map((link) => `#/${link}`)];
  const visits = paths.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, path] of paths.entries()) visits[index].push(await visit(path));
  const medians = visits.map((all) => all.map(({ ms }) => ms).sort((a, b) => a - b)[ROUNDS >> 1]);
  console.log(
    '| Page | First move | Against Lit alone (≤ 2×) | Layout shift |\n| --- | --- | --- | --- |',
  );
  for (const [index, path] of paths.entries()) {
    const shift = Math.max(...visits[index].map((each) => each.shift));
    const ratio = (medians[index] / medians[0]).toFixed(2);
    console.log(`| ${path} | ${medians[index].toFixed(0)} ms | ${ratio}× | ${shift.toFixed(4)} |`);
  }
} finally {
  await browser.close();
  await site.stop();
}
