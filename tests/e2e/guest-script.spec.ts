import { expect, type Page } from '@playwright/test';
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { allTags, pageOf, playAll, stepInMaze, test, visit } from './support/guest.js';

function watchRequests(page: Page): string[] {
  const urls: string[] = [];
  page.on('request', (request) => urls.push(request.url()));
  return urls;
}

test('the script plays from another origin and fetches nothing more', async ({
  page,
  host,
  library,
}) => {
  const requests = watchRequests(page);
  const script = `${library.url}playtags.js`;
  await visit(page, host, `<script src="${script}"></script>${allTags()}`);
  await playAll(page);
  expect(requests).toEqual([`${host.origin}/`, script]);
});

test('the script plays from file:// and fetches nothing more @slow', async ({ page }, info) => {
  const [index, script] = [info.outputPath('index.html'), info.outputPath('playtags.js')];
  await copyFile('dist/playtags.js', script);
  await writeFile(index, pageOf(`${allTags()}<script src="playtags.js"></script>`));
  const requests = watchRequests(page);
  await page.goto(pathToFileURL(index).href);
  await playAll(page);
  expect(requests).toEqual([index, script].map((path) => pathToFileURL(path).href));
});

test('a second copy of the script disturbs no game in play @slow', async ({
  page,
  host,
  library,
}) => {
  await visit(page, host, `<script src="/vendor/playtags.js"></script>${allTags()}`);
  const maze = page.locator('maze-game');
  await stepInMaze(maze);
  const first = await page.evaluateHandle(() => customElements.get('maze-game'));

  await page.addScriptTag({ url: `${library.url}playtags.js` });
  expect(await first.evaluate((known) => known === customElements.get('maze-game'))).toBe(true);
  expect(await maze.evaluate(({ state }) => state.steps)).toBe(1);
  await playAll(page);
});

test('the script adds no globals but those that Lit keeps', async ({ page, host }) => {
  await visit(page, host, allTags());
  const globals = () => page.evaluate(() => Object.keys(window));
  const before = await globals();
  await page.addScriptTag({ url: '/vendor/playtags.js' });
  await stepInMaze(page.locator('maze-game'));
  const added = (await globals()).filter((name) => !before.includes(name));
  expect(added.filter((name) => !/^(lit|reactiveElement)[A-Z]/.test(name))).toEqual([]);
});

test('the script is ASCII, so it reads the same in a page of any encoding', async () => {
  const bytes = await readFile('dist/playtags.js');
  expect(bytes.findIndex((byte) => byte > 127)).toBe(-1);
});
