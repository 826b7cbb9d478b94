// Measures the time from a link to the first possible move, beside a page with only Lit and one
// canvas: with an empty cache, and from the service worker's cache.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.js';
import { bundle } from '../../scripts/package/bundles.js';
import { serve } from '../e2e/support/server.js';
import { median } from '../unit/maze/measures.js';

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
    const isReady = () =>
      document.querySelector('[data-drawn]') ??
      document.querySelector('playtags-app')?.shadowRoot?.querySelector('main[aria-busy="false"]');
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

const newContext = () => browser.newContext({ viewport: { width: 390, height: 780 } });

async function visit(context, path) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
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

async function visitCold(path) {
  const context = await newContext();
  return visit(context, path).finally(() => context.close());
}

/** The server answers nothing meanwhile, so every file has to come from the cache. */
function visitInstalled(context, path) {
  site.isBroken = () => true;
  return visit(context, path).finally(() => (site.isBroken = () => false));
}

async function install() {
  const context = await newContext();
  const page = await context.newPage();
  await page.goto(site.url);
  await page.getByText('Available offline').waitFor();
  await page.close();
  return context;
}

/** Takes the rows in turns, so that a busy moment of the machine falls on all of them alike. */
async function measure(rows) {
  const visits = rows.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, row] of rows.entries()) visits[index].push(await row.visit());
  return rows.map(({ name }, index) => ({
    name,
    ms: median(visits[index].map(({ ms }) => ms)),
    shift: Math.max(...visits[index].map(({ shift }) => shift)),
  }));
}

try {
  const cold = await measure([
    { name: 'Lit and one canvas', visit: () => visitCold('lit.html') },
    ...LINKS.map((link) => ({ name: link, visit: () => visitCold(`#/${link}`) })),
  ]);
  const context = await install();
  const installed = await measure(
    LINKS.map((link) => ({
      name: `${link}, from the cache`,
      visit: () => visitInstalled(context, `#/${link}`),
    })),
  );
  console.log('| Page | First move | Against Lit alone (≤ 2.75×) | Layout shift |');
  console.log('| --- | --- | --- | --- |');
  for (const { name, ms, shift } of [...cold, ...installed]) {
    const ratio = (ms / cold[0].ms).toFixed(2);
    console.log(`| ${name} | ${ms.toFixed(0)} ms | ${ratio}× | ${shift.toFixed(4)} |`);
  }
} finally {
  await browser.close();
  await site.stop();
}
