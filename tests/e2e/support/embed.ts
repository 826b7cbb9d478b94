// The app's Embed page, and the game in a frame: its preview, or a pasted iframe.
import type { Locator, Page } from '@playwright/test';
import { TODAY, type Site } from './app.js';
import { game } from './find.js';
import { whenReady } from './guest.js';

export async function openEmbedPage(page: Page, library: Site): Promise<void> {
  await page.clock.setSystemTime(TODAY);
  await page.goto(`${library.url}app/#/embed`);
}

export async function choose(page: Page, choices: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(choices))
    await page.getByRole('group', { name }).getByLabel(value, { exact: true }).check();
}

export const framed = (page: Page) => game(page.frameLocator('iframe'));

export async function optionsOf(tag: Locator) {
  await whenReady(tag);
  return tag.evaluate(({ state }) => state.options);
}
