import {
  test as base,
  expect,
  type Browser,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { makeTapsDeliberate } from './deliberate-taps.js';
import { HEADINGS, navigate, resultRows } from './find.js';
import { serve } from './server.js';

export * from './find.js';
export * from './moves.js';
export { expect };

export type Site = Awaited<ReturnType<typeof serve>>;

/** Any picture is some day's daily puzzle, so tests begin on one whose picture they do not use. */
export const TODAY = '2027-01-02T13:00Z';

/** Without its list of chunks, the app fetches only what is used and installs no service worker. */
async function keepFromInstalling(site: Site): Promise<void> {
  const page = await readFile(`${site.folder}/index.html`, 'utf8');
  const body = page.replace(/<meta name="chunks"[^>]*>/, '');
  expect(body).not.toBe(page);
  site.pages[new URL(site.url).pathname] = { body };
}

/**
 * `site` serves the built app under a sub-path. An uncaught error in any tab fails the test.
 * Installing is much of a short test's work, so it happens only with the option `installs`.
 */
export const test = base.extend<{ site: Site; installs: boolean }>({
  installs: [false, { option: true }],
  site: async ({ installs }, use) => {
    const site = await serve();
    if (!installs) await keepFromInstalling(site);
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  context: async ({ context }, use) => {
    const errors: string[] = [];
    context.on('weberror', (event) => errors.push(String(event.error().stack)));
    await context.addInitScript(makeTapsDeliberate);
    await context.clock.setSystemTime(TODAY);
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** A page with storage of its own. */
export async function newDevice(browser: Browser, options?: BrowserContextOptions): Promise<Page> {
  const page = await browser.newPage(options);
  await page.clock.setSystemTime(TODAY);
  return page;
}

/** Waits until the route is on show, with its link followed and its game on the board. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction((headings) => {
    const app = document.querySelector('playtags-app')?.shadowRoot;
    const shown = app?.querySelector('main[aria-busy="false"]') && app.querySelector('h1');
    return shown && shown.textContent.trim() === headings[location.hash.slice(2).split('?')[0]];
  }, HEADINGS);
}

/** Whether an address is one that stays, and no link that is still being followed. */
export const isLasting = ({ hash }: URL): boolean => !/\?(?!pack=|date=)/.test(hash);

/** Goes to a route such as `maze?size=5`, or with none to the home page. */
export async function open(page: Page, route = ''): Promise<Page> {
  await page.goto(`./#/${route}`);
  await page.waitForURL(isLasting);
  await settled(page);
  return page;
}

/** A script reloads sooner after a move than a hand can, so it first lets the move be written. */
export async function reload(page: Page): Promise<void> {
  await page.evaluate(() => document.querySelector('playtags-app')?.stores.hasUnsaved());
  await page.reload();
  await settled(page);
}

/** Visits the home page alone, and waits until the app says that it works offline. */
export async function install(page: Page): Promise<void> {
  await open(page);
  await expect(page.getByText('Available offline')).toBeVisible();
}

/** Opens High scores, and gives the results on show. */
export async function scoreRows(page: Page): Promise<Locator> {
  await navigate(page, 'High scores');
  await settled(page);
  await page.locator('score-board').evaluate((board) => board.whenReady());
  return resultRows(page);
}
