// What the Embed page writes, pasted into someone else's site.
import { expect, type Locator, type Page } from '@playwright/test';
import { pathToFileURL } from 'node:url';
import { readPack } from '../../scripts/locales/packs.js';
import { choose, framed, openEmbedPage, optionsOf } from './support/embed.js';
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

async function copySnippet(page: Page): Promise<string> {
  await page.getByRole('button', { name: 'Copy snippet' }).click();
  await expect(page.getByText('The snippet is copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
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

test.beforeEach(({ page, library }) => openEmbedPage(page, library));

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

test('own questions have a snippet only once they can be read @slow', async ({ page, host }) => {
  await choose(page, { Game: 'Color by number' });
  await page.getByLabel('Questions').selectOption('own');
  await page.getByLabel('Type or paste').fill('France = Paris\nSpain =');
  await expect(page.getByLabel('Paste this')).toBeHidden();
  await page.getByLabel('Type or paste').fill('France = Paris\nSpain = Madrid');
  await visit(page, host, await copySnippet(page));
  await expect(framed(page)).toContainText(/France|Spain/);
});
