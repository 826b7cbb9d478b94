// The Embed page's own form and preview.
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { seededRandom } from '../../src/core/random.js';
import { choose, framed, openEmbedPage, optionsOf } from './support/embed.js';
import { button, link, navigate } from './support/find.js';
import { test, whenReady } from './support/guest.js';
import { addPicture } from './support/moves.js';

test.beforeEach(({ page, library }) => openEmbedPage(page, library));

test('a family of pictures is new each time again after a palette was tried @slow', async ({
  page,
  library,
}) => {
  const snippet = page.getByLabel('Paste this');
  await page.goto(`${library.url}app/#/embed/color?pattern=quilt&size=small`);
  await page.getByLabel('Palette').selectOption('8 crayons');
  await expect(snippet).toHaveValue(/picture=p1_/);
  await page.getByLabel('Palette').selectOption('');
  await expect(snippet).toHaveValue(/\?pattern=quilt&size=small"/);
});

test('a picture that is too large for an iframe plays from one file', async ({ page, library }) => {
  const random = seededRandom('noise');
  const row = () => Array.from({ length: 220 }, () => 'ABCDEFGH'[random(8)]).join('');
  const colors = ['red', 'blue', 'green', 'gold', 'black', 'pink', 'navy', 'teal'];
  const palette = Object.fromEntries(colors.map((color, at) => ['ABCDEFGH'[at], color]));
  await page.goto(`${library.url}app/#/color`);
  await addPicture(page, { name: 'Noise', palette, rows: Array.from({ length: 220 }, row) });
  await navigate(page, 'Share');
  await link(page, 'Put it on a site').click();
  await expect(page.getByText('too large for an iframe')).toBeVisible();
  await expect(page.locator('.preview')).toHaveCount(0);
  await choose(page, { 'Embed it as': 'One HTML file' });
  await expect(framed(page)).toContainText('Noise');
});

test('Pop offers no time limit, and warns that its tray goes with the buttons', async ({
  page,
}) => {
  await choose(page, { 'Embed it as': 'A tag', Game: 'Disks', Mode: 'Pop' });
  await expect(page.getByRole('group', { name: 'Time for each disk' })).toHaveCount(0);
  await page.getByLabel('Show the buttons').uncheck();
  await expect(page.getByText('The tray goes with the buttons')).toBeVisible();
});

test('the script can be downloaded', async ({ page }) => {
  await choose(page, { 'Embed it as': 'A tag' });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the script for your own site').click(),
  ]);
  expect(download.suggestedFilename()).toBe('playtags.js');
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    readFileSync('dist/playtags.js', 'utf8'),
  );
});

test('each game shows its own defaults as chosen', async ({ page }) => {
  await choose(page, { Shape: 'Hexagon', Game: 'Disks' });
  await expect(page.getByLabel('Fit', { exact: true })).toBeChecked();
  const difficulty = page.getByRole('group', { name: 'Difficulty', exact: true });
  await expect(difficulty.getByLabel('Medium')).toBeChecked();
  await choose(page, { Mode: 'Classic' });
  await expect(page.getByLabel('5', { exact: true })).toBeChecked();
  await choose(page, { Game: 'Color by number' });
  await expect(page.getByLabel('Guided', { exact: true })).toBeChecked();
});

test('no two choices for a maze give an error', async ({ page }) => {
  for (const [Shape, shape] of [
    ['Hexagon', 'hex'],
    ['Triangle', 'triangle'],
    ['Circle', 'circle'],
  ]) {
    await choose(page, { Size: '30×20', Algorithm: 'Division', Shape });
    expect(await optionsOf(framed(page))).toMatchObject({ shape });
    expect(await framed(page).evaluate(({ state }) => state.error)).toBeNull();
  }
  await choose(page, { Algorithm: 'Division' });
  expect(await optionsOf(framed(page))).toMatchObject({ shape: 'square', algorithm: 'division' });
});

test('visitors get this puzzle or a new one, and a reload keeps every choice @slow', async ({
  page,
}) => {
  const snippet = page.getByLabel('Paste this');
  await choose(page, { 'Embed it as': 'A tag', Shape: 'Hexagon', 'Visitors get': 'This puzzle' });
  await page.getByLabel('Remember visitors’ progress').check();
  await expect(button(framed(page), 'Play again')).toBeVisible();
  const before = await snippet.inputValue();
  await page.reload();
  await expect(snippet).toHaveValue(before);

  await choose(page, { 'Visitors get': 'A new one each time' });
  await expect(snippet).not.toHaveValue(/seed=/);
  await expect(button(framed(page), 'New game')).toBeVisible();
  await choose(page, { 'Visitors get': 'This puzzle' });
  await expect(snippet).toHaveValue(new RegExp(/seed="\w+"/.exec(before)![0]));
});

test('a puzzle that cannot be made has a reason and no snippet @slow', async ({
  page,
  library,
}) => {
  await page.goto(`${library.url}app/#/embed/maze?reveal=fox&size=5`);
  await expect(page.getByText('This picture needs a maze of at least')).toBeVisible();
  await expect(page.getByLabel('Paste this')).toHaveCount(0);
  await page.getByLabel('Hidden picture').selectOption('surprise');
  await expect(page.getByLabel('Paste this')).toHaveValue(/reveal=surprise/);
});

test('the preview comes back with the network @slow', async ({ page, context, logs }) => {
  await whenReady(framed(page));
  // Otherwise the installing of the app may fail too, and add to the log.
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await context.setOffline(true);
  await choose(page, { Shape: 'Hexagon' });
  await expect(page.getByText('need a connection')).toBeVisible();
  expect(new Set(logs.splice(0))).toEqual(
    new Set(['Failed to load resource: net::ERR_INTERNET_DISCONNECTED']),
  );
  await context.setOffline(false);
  expect(await optionsOf(framed(page))).toMatchObject({ shape: 'hex' });
});

test('a picked color brings the theme that can be read beside it', async ({ page }) => {
  await choose(page, { 'Embed it as': 'A tag' });
  for (const [label, color, theme] of [
    ['Background', '#102030', 'dark'],
    ['Accent', '#ffee00', 'dark'],
    ['Background', '#eef4ff', 'light'],
    ['Ink', '#ffffff', 'dark'],
  ]) {
    await page.getByLabel(label, { exact: true }).fill(color);
    await expect(page.getByLabel('Paste this')).toHaveValue(
      new RegExp(`scheme: ${theme};.*${color}`),
    );
  }
});
