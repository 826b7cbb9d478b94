import { expect, type Locator, type Page } from '@playwright/test';
import { resultRows } from './support/find.js';
import { finishPicture, placeDisk, solveMaze, test, visit, whenReady } from './support/guest.js';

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

async function optionsOf(game: Locator) {
  await whenReady(game);
  return game.evaluate(({ state }) => state.options);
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

test.beforeEach(({ page, library }) => page.goto(`${library.url}app/#/embed`));

test('a maze with options, colors and scores is the same when pasted', async ({ page, host }) => {
  await choose(page, { Shape: 'Hex', Size: '5', Algorithm: 'Wilson', Theme: 'Dark' });
  await page.getByLabel('Seed').fill('"fish" & <chips>');
  await page.getByLabel('Accent').fill('#ff8800');
  await page.getByLabel('Paper').fill('#102030');
  await page.getByLabel('Add a score board').check();
  await page.getByLabel('Remember visitors’ progress').check();
  const maze = page.locator('maze-game');
  const previewed = await optionsOf(maze);
  expect(previewed).toMatchObject({ shape: 'hex', algorithm: 'wilson', seed: '"fish" & <chips>' });

  await visit(page, host, await copySnippet(page));
  expect(await optionsOf(maze)).toEqual(previewed);
  await expect(maze).toHaveCSS('color-scheme', 'dark');
  await expect.poll(() => pixelsOf(maze, [255, 136, 0])).toBeGreaterThan(20);
  for (const element of [maze, page.locator('score-board')]) {
    await expect(element.locator('[part=frame]')).toHaveCSS('background-color', 'rgb(16, 32, 48)');
    await expect(element).toHaveAttribute('storage-key', 'my-site');
  }
  await solveMaze(maze);
  await expect(resultRows(page)).toHaveCount(1);
});

test('a disk game without buttons plays when pasted', async ({ page, host }) => {
  await choose(page, { Game: 'Disks', Mode: 'Zen' });
  await page.getByLabel('Show the buttons').uncheck();

  await visit(page, host, await copySnippet(page));
  const disks = page.locator('disk-game');
  await placeDisk(disks);
  expect(await optionsOf(disks)).toMatchObject({ mode: 'zen' });
  await expect(disks.getByRole('button')).toHaveCount(0);
});

test('a chosen picture plays when pasted', async ({ page, host }) => {
  await choose(page, { Game: 'Color by number' });
  await page.getByRole('combobox', { name: 'Picture' }).selectOption('frog');

  await visit(page, host, await copySnippet(page));
  const picture = page.locator('color-by-number');
  await finishPicture(picture);
  expect(await optionsOf(picture)).toMatchObject({ picture: 'frog' });
});

test('the color pickers start from the colors of the chosen game', async ({ page }) => {
  await choose(page, { Game: 'Disks', Theme: 'Dark' });
  await expect(page.getByLabel('Accent')).toHaveValue('#ff9f7d');
  await expect(page.getByLabel('Paper')).toHaveValue('#1e1b18');
});

test('each game shows its own defaults as chosen', async ({ page }) => {
  await choose(page, { Shape: 'Hex', Game: 'Disks' });
  await expect(page.getByLabel('Classic', { exact: true })).toBeChecked();
  await expect(page.getByLabel('5', { exact: true })).toBeChecked();
  await choose(page, { Game: 'Color by number' });
  await expect(page.getByLabel('Guided', { exact: true })).toBeChecked();
});

test('no two choices for a maze give an error', async ({ page }) => {
  const maze = page.locator('maze-game');
  for (const Shape of ['Hex', 'Triangle', 'Circle']) {
    await choose(page, { Size: '30x20', Algorithm: 'Division', Shape });
    expect(await optionsOf(maze)).toMatchObject({ shape: Shape.toLowerCase() });
    expect(await maze.evaluate(({ state }) => state.error)).toBeNull();
  }
  await choose(page, { Algorithm: 'Division' });
  expect(await optionsOf(maze)).toMatchObject({ shape: 'square', algorithm: 'division' });
});
