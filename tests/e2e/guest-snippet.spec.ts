import { expect, type Locator, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { readPack } from '../../scripts/locales/packs.js';
import { seededRandom } from '../../src/core/random.js';
import { TODAY } from './support/app.js';
import { button, game, link, navigate, resultRows } from './support/find.js';
import {
  finishPicture,
  placeDisk,
  solveMaze,
  stepInMaze,
  test,
  visit,
  whenReady,
} from './support/guest.js';
import { addPicture, HEART } from './support/moves.js';
import { stored } from './support/storage.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function choose(page: Page, choices: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(choices))
    await page.getByRole('group', { name }).getByLabel(value, { exact: true }).check();
}

async function copySnippet(page: Page): Promise<string> {
  await page.getByRole('button', { name: 'Copy snippet' }).click();
  await expect(page.getByText('The snippet is copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

const framed = (page: Page) => game(page.frameLocator('iframe'));

async function optionsOf(tag: Locator) {
  await whenReady(tag);
  return tag.evaluate(({ state }) => state.options);
}

/** How many of the board's pixels have exactly this color. */
const pixelsOf = (game: Locator, rgb: number[]) =>
  game.locator('[part=board] > canvas').evaluate((canvas: HTMLCanvasElement, rgb) => {
    // Reading the game's own canvas again and again would make the browser log a warning.
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((_, at) => at % 4 === 0 && rgb.every((byte, i) => data[at + i] === byte))
      .length;
  }, rgb);

test.beforeEach(async ({ page, library }) => {
  await page.clock.setSystemTime(TODAY);
  await page.goto(`${library.url}app/#/embed`);
});

test('Share leads to an iframe of the very puzzle', async ({ page, host, library }) => {
  await page.goto(`${library.url}app/#/maze?size=7x9&difficulty=hard&seed=a%26b`);
  await page.waitForURL(/maze$/);
  const shared = await optionsOf(game(page));
  await navigate(page, 'Share');
  await link(page, 'Put it on a site').click();
  await expect(page.getByLabel('7×9')).toBeChecked();
  await expect(page.getByText('which your visitors cannot reach')).toBeVisible();
  // The maze is in play here, so the preview has another of its kind.
  const seed = expect.not.stringContaining(shared.seed);
  expect(await optionsOf(framed(page))).toEqual({ ...shared, seed });

  await visit(page, host, await copySnippet(page));
  expect(await optionsOf(framed(page))).toEqual(shared);
  await stepInMaze(framed(page));
});

test('a maze with options, colors and scores is the same when pasted', async ({ page, host }) => {
  await choose(page, {
    'Embed it as': 'A tag',
    Shape: 'Hexagon',
    Size: '5',
    Algorithm: 'Wilson',
    Theme: 'Dark',
  });
  await page.getByLabel('Seed').fill('"fish" & <chips>');
  await page.getByLabel('Accent').fill('#ff8800');
  await page.getByLabel('Background').fill('#102030');
  await page.getByLabel('Add a score board').check();
  const previewed = await optionsOf(framed(page));
  expect(previewed).toMatchObject({ shape: 'hex', algorithm: 'wilson', seed: '"fish" & <chips>' });

  await visit(page, host, await copySnippet(page));
  const maze = game(page);
  expect(await optionsOf(maze)).toEqual(previewed);
  await expect(maze).toHaveCSS('color-scheme', 'dark');
  await expect.poll(() => pixelsOf(maze, [255, 136, 0])).toBeGreaterThan(20);
  for (const element of [maze, page.locator('score-board')])
    await expect(element.locator('[part=frame]')).toHaveCSS('background-color', 'rgb(16, 32, 48)');
  await solveMaze(maze);
  await expect(resultRows(page)).toHaveCount(1);
});

test('two snippets on one site keep their own games', async ({ page, host }) => {
  await choose(page, { 'Embed it as': 'A tag' });
  await page.getByLabel('Remember visitors’ progress').check();
  const first = await copySnippet(page);
  await choose(page, { Size: '5' });
  const both = first + (await copySnippet(page));
  await visit(page, host, both);
  await stepInMaze(game(page).first());
  await stored(page, game(page).first());
  await page.reload();
  for (const maze of await game(page).all()) await whenReady(maze);
  expect(await game(page).evaluateAll((tags) => tags.map(({ state }) => state.steps))).toEqual([
    1, 0,
  ]);
  expect(new Set(both.match(/storage-key="\S+"/g)).size).toBe(2);
});

test('a game without buttons offers another when it has ended', async ({ page, host }) => {
  await choose(page, {
    'Embed it as': 'A tag',
    Game: 'Disks',
    Mode: 'Classic',
    'Time for each disk': 'Off',
  });
  await page.getByLabel('Show the buttons').uncheck();

  await visit(page, host, await copySnippet(page));
  await placeDisk(game(page));
  await expect(page.getByRole('button')).toHaveCount(0);
  await game(page).evaluate((tag) => tag.place(205, 150));
  await button(page, 'Play again').click();
  await expect(page.getByRole('button')).toHaveCount(0);
  await placeDisk(game(page));
});

test('a gallery picture plays in a box of crayons', async ({ page, host }) => {
  await choose(page, { 'Embed it as': 'A tag', Game: 'Color by number' });
  await button(page, 'Picture: Rainbow').click();
  await button(page, 'Frog').click();
  await expect(page.getByLabel('Paste this')).toHaveValue(/picture="frog"/);
  await page.getByLabel('Palette').selectOption('8 crayons');
  await expect(page.getByLabel('Paste this')).toHaveValue(/picture="p1_/);

  await visit(page, host, await copySnippet(page));
  await finishPicture(game(page));
  const { name, palette } = await game(page).evaluate(({ state }) => state.picture);
  expect([name, palette.map((color) => color.name)]).toEqual([
    'Frog',
    expect.arrayContaining(['green']),
  ]);
});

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

test('on a phone, an iframe of Fit is high enough for a board of full width @slow', async ({
  page,
  host,
}) => {
  await choose(page, { Game: 'Disks' });
  await expect(page.getByLabel('Paste this')).toHaveValue(/mode=fit/);
  await page.getByLabel('Seed').fill('phone');
  const snippet = await copySnippet(page);
  await page.setViewportSize({ width: 340, height: 700 });
  await visit(page, host, snippet);
  await whenReady(framed(page));
  const board = await framed(page).locator('[part=board]').boundingBox();
  expect(board.height / board.width).toBeGreaterThanOrEqual(300 / 400);
});

test('one file holds an own picture and its language, and needs no network', async ({
  page,
  context,
  library,
}, info) => {
  await page.goto(`${library.url}app/#/color`);
  await addPicture(page, { ...HEART, name: '</script><!--' });
  await navigate(page, 'Share');
  await link(page, 'Put it on a site').click();
  await choose(page, { 'Embed it as': 'One HTML file' });
  await page.getByLabel('Language').selectOption('ja');
  await expect(framed(page)).toContainText(readPack('ja').common.undo);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the file').click(),
  ]);
  await download.saveAs(info.outputPath('game.html'));

  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath('game.html')).href);
  await expect(game(page)).toContainText('</script><!--');
  await expect(game(page)).toContainText(readPack('ja').common.undo);
  await page.keyboard.press('Enter');
  expect(await game(page).evaluate(({ state }) => [state.status, state.error])).toEqual([
    'playing',
    null,
  ]);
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

test('a snippet is all in the chosen language, on any page', async ({ page, host }) => {
  const { maze, common } = readPack('ar');
  await page.getByLabel('Language').selectOption('ar');
  await expect(page.getByLabel('Paste this')).toHaveValue(new RegExp(`title="${maze.name}"`));
  await choose(page, { 'Embed it as': 'A tag' });
  await expect(page.getByLabel('Language')).not.toContainText('Automatic');
  await page.getByLabel('Show the buttons').uncheck();

  await visit(page, host, `<div dir="ltr">${await copySnippet(page)}</div>`);
  await expect(game(page)).toHaveCSS('direction', 'rtl');
  await expect(page.locator('[id$=again]')).toHaveText(common.playAgain);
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
  await expect(page.getByLabel('Medium', { exact: true })).toBeChecked();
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

test('own questions have a snippet only once they can be read @slow', async ({ page, host }) => {
  await choose(page, { Game: 'Color by number' });
  await page.getByLabel('Questions').selectOption('own');
  await page.getByLabel('Type or paste').fill('France = Paris\nSpain =');
  await expect(page.getByLabel('Paste this')).toBeHidden();
  await page.getByLabel('Type or paste').fill('France = Paris\nSpain = Madrid');
  await visit(page, host, await copySnippet(page));
  await expect(framed(page)).toContainText(/France|Spain/);
});
