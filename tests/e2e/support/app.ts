import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { HEADINGS, resultRows } from './find.js';
import { serve } from './server.js';

import { makeTapsDeliberate } from './deliberate-taps.js';
import { navigate } from './find.js';

export * from './find.js';
export * from './moves.js';
export { expect };

export type Site = Awaited<ReturnType<typeof serve>>;

/** `site` serves the built app under a sub-path. An uncaught error in any tab fails the test. */
export const test = base.extend<{ site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  context: async ({ context }, use) => {
    const errors: string[] = [];
    context.on('weberror', (event) => errors.push(String(event.error().stack)));
    await context.addInitScript(makeTapsDeliberate);
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** Waits until the route is on show, with its link followed and its game on the board. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction((headings) => {
    const app = document.querySelector('playtags-app')?.shadowRoot;
    const shown = app?.querySelector('main[aria-busy="false"]') && app.querySelector('h1');
    return shown && shown.textContent.trim() === headings[location.hash.slice(2)];
  }, HEADINGS);
}

/** Goes to a route such as `maze?size=5`, or with none to the home page. */
export async function open(page: Page, route = ''): Promise<Page> {
  await page.goto(`./#/${route}`);
  await page.waitForURL((url) => !url.hash.includes('?'));
  await settled(page);
  return page;
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await settled(page);
}

/** Visits the home page alone, and waits until the app says that it works offline. */
export async function install(page: Page): Promise<void> {
  await open(page);
  await expect(page.getByText('Available offline')).toBeVisible();
}

/** Opens High scores, and gives the rows of all its tables. */
export async function scoreRows(page: Page): Promise<Locator> {
  await navigate(page, 'High scores');
  await settled(page);
  await page.locator('score-board').evaluate((board) => board.whenReady());
  return resultRows(page);
}
