import type { Page } from '@playwright/test';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { readPack } from '../../scripts/locales/packs.js';
import {
  appAlerts,
  board,
  button,
  dialog,
  expect,
  fillCells,
  game,
  heading,
  install,
  open,
  openMenu,
  reload,
  saveOf,
  settled,
  stateOf,
  test,
  walkMaze,
} from './support/app.js';
import { openSettings } from './support/backups.js';
import { setFull, stored } from './support/storage.js';

let nextBuild: string;

async function edit(file: string, old: RegExp, text: string) {
  const path = join(nextBuild, file);
  await writeFile(path, (await readFile(path, 'utf8')).replace(old, text));
}

test.beforeAll(async () => {
  nextBuild = await mkdtemp(join(tmpdir(), 'playtags-build-'));
  await build({
    logLevel: 'error',
    build: {
      outDir: nextBuild,
      emptyOutDir: true,
      // Every script gets another name, as if all the code had changed.
      rolldownOptions: {
        output: {
          entryFileNames: 'assets/next-[hash].js',
          chunkFileNames: 'assets/next-[hash].js',
        },
      },
    },
  });
  // The German pack has changed too.
  const renewal = (await readdir(nextBuild)).find((file) => file.startsWith('renew-packs'));
  for (const file of ['index.html', renewal]) await edit(file, /\?v=\w+/, '?v=next');
  await edit('locales/de.js', /"homeTitle":"[^"]*"/, '"homeTitle":"Neuer Titel"');
});

test.afterAll(() => rm(nextBuild, { recursive: true }));

const isNext = (page: Page) =>
  page.evaluate(() => document.querySelector('script[src]').src.includes('/next-'));

/** The app looks for an update whenever it comes back into view. */
const comeBack = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Gives the state in which the next version's service worker ends up. */
function tryUpdate(page: Page, site) {
  site.folder = nextBuild;
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === 'installing')
      await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing?.state;
  });
}

async function accept(page: Page) {
  if (await game(page).count()) await openMenu(page);
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await settled(page);
}

async function visitEveryRoute(page: Page) {
  for (const route of ['scores', 'credits', 'embed', '', 'disks', 'maze', 'color']) {
    await open(page, route);
    await expect(appAlerts(page)).toHaveCount(0);
  }
  await expect(board(page)).toBeFocused();
  await button(await openSettings(page), 'Close').click();
}

for (const accepting of ['first', 'second']) {
  test(`an update accepted in the ${accepting} tab costs neither tab anything`, async ({
    page,
    context,
    site,
  }) => {
    await install(page);
    await open(page, 'maze');
    await walkMaze(page, 'keyboard', 3);
    const second = await open(await context.newPage(), 'color');
    await fillCells(second, 'keyboard', 3);
    await expect(game(page)).not.toHaveAttribute('data-update');

    site.folder = nextBuild;
    await comeBack(page);
    for (const tab of [page, second]) {
      await expect(game(tab)).toHaveAttribute('data-update');
      await expect(board(tab)).toBeFocused();
      expect((await stateOf(tab)).status).toBe('playing');
    }
    await site.stop();
    const [taker, other] = accepting === 'first' ? [page, second] : [second, page];
    const logs = { maze: (await saveOf(page)).log, color: (await saveOf(second)).log };
    await accept(taker);
    expect([await isNext(taker), await isNext(other)]).toEqual([true, false]);
    expect((await stateOf(other)).status).toBe('playing');
    for (const tab of [taker, other]) await visitEveryRoute(tab);

    await accept(other);
    expect(await isNext(other)).toBe(true);
    for (const [tab, route] of [
      [page, 'maze'],
      [second, 'color'],
    ] as const)
      expect((await saveOf(await open(tab, route))).log).toEqual(logs[route]);
  });
}

test.describe('in a German browser', () => {
  test.use({ locale: 'de' });

  test('each version has its own texts, also offline', async ({ page, site }) => {
    const { app } = readPack('de');
    await page.goto('./');
    await expect(page.getByText(app.offlineReady)).toBeVisible();
    const otherCopy = `${site.origin}/other/locales/de.js?v=old`;
    await page.evaluate(
      async (url) => (await caches.open('playtags-locales')).put(url, new Response()),
      otherCopy,
    );
    site.isBroken = (path) => path.includes('/locales/');
    expect(await tryUpdate(page, site)).toBe('redundant');
    site.isBroken = () => false;
    await comeBack(page);
    await expect(button(page, app.update)).toBeVisible();
    await site.stop();
    await page.reload();
    await expect(heading(page)).toHaveText(app.homeTitle);

    await button(page, app.update).click();
    await expect(heading(page)).toHaveText('Neuer Titel');
    const kept = await page.evaluate(async () =>
      (await (await caches.open('playtags-locales')).keys()).map(({ url }) => url),
    );
    expect(kept).toEqual([otherCopy, `${site.url}locales/de.js?v=next`]);
  });
});

async function breakOffUpdate(page: Page, site) {
  let scriptCount = 0;
  site.isBroken = (path: string) => path.includes('/next-') && ++scriptCount > 4;
  await tryUpdate(page, site);
  expect(scriptCount).toBeGreaterThan(4);
}

test('a half-downloaded update leaves the old version working offline', async ({ page, site }) => {
  await install(page);
  await breakOffUpdate(page, site);
  await site.stop();
  await reload(page);
  await visitEveryRoute(page);
  expect(await isNext(page)).toBe(false);
  await expect(game(page)).not.toHaveAttribute('data-update');
});

test('an update that broke off is offered once it is whole', async ({ page, site }) => {
  await install(page);
  await breakOffUpdate(page, site);
  site.isBroken = () => false;
  await comeBack(page);
  await accept(page);
  expect(await isNext(page)).toBe(true);
});

test('an update asks first while moves are unsaved, even with the notice dismissed', async ({
  page,
  site,
}) => {
  await install(page);
  await stored(await open(page, 'maze'));
  await setFull(page, true);
  await walkMaze(page, 'keyboard', 3);
  await button(game(page), 'Dismiss').click();
  site.folder = nextBuild;
  await comeBack(page);
  await openMenu(page);
  await button(page, 'Update').click();
  await button(dialog(page, 'Update now?'), 'Cancel').click();
  expect(await isNext(page)).toBe(false);
  expect((await stateOf(page)).steps).toBe(3);
});

test('another app on the origin keeps its caches and pages, and is no update', async ({
  page,
  site,
}) => {
  site.pages['/index.html'] = site.pages['/'] = { body: '<h1>Host</h1>' };
  site.pages['/host.js'] = { body: 'onactivate = (event) => event.waitUntil(clients.claim());' };
  site.pages['/some/sub-path/other.html'] = { body: '<h1>Other</h1>' };
  const names = ['other', `workbox-precache-v2-${site.origin}/`, `x-precache-v2-${site.url}inner/`];
  await page.goto('/');
  await page.evaluate(async (names) => {
    for (const name of names) await (await caches.open(name)).put('/kept', new Response(name));
    await navigator.serviceWorker.register('/host.js');
    await navigator.serviceWorker.ready;
  }, names);

  await install(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller.scriptURL.endsWith('/sw.js'));
  await open(page, 'credits');
  await expect(button(page, 'Update')).toHaveCount(0);
  site.folder = nextBuild;
  await comeBack(page);
  await accept(page);
  await page.goto('./other.html');
  await expect(heading(page)).toHaveText('Other');
  const kept = await page.evaluate(
    (names) =>
      Promise.all(
        names.map(async (cacheName) => (await caches.match('/kept', { cacheName }))?.text()),
      ),
    names,
  );
  expect(kept).toEqual(names);
});
