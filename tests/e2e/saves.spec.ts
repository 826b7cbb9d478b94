import type { Page } from '@playwright/test';
import {
  addPicture,
  button,
  continueLinks,
  dialog,
  expect,
  fillCells,
  game,
  HEART,
  open,
  openNewMaze,
  openGallery,
  pictureCard,
  PLAY,
  reload,
  saveOf,
  scoreRows,
  settled,
  stateOf,
  test,
  walkMaze,
  TODAY,
} from './support/app.js';
import { openSettings } from './support/backups.js';
import { records, setFull, stored } from './support/storage.js';

for (const [route, query] of Object.entries({
  maze: 'shape=hex',
  disks: 'time-limit=600',
  color: 'picture=owl',
})) {
  test(`${route} comes back, its clock stopped, after a reload and a closed tab`, async ({
    page,
    context,
  }) => {
    await open(page, `${route}?${query}`);
    await PLAY[route](page, 'mouse', 4);
    await stored(page);
    const { id, puzzle, log } = await saveOf(page);
    const { score } = await stateOf(page);
    await reload(page);
    expect(await saveOf(page)).toMatchObject({ id, puzzle, log });
    await page.close();

    const tab = await context.newPage();
    await tab.clock.install({ time: TODAY });
    await open(tab);
    await continueLinks(tab).click();
    await settled(tab);
    const { elapsedMs } = await stateOf(tab);
    await tab.clock.fastForward('20:00');
    expect(await stateOf(tab)).toMatchObject({ status: 'paused', score, elapsedMs });
    expect(elapsedMs).toBeGreaterThanOrEqual(log.at(-1)[0]);
    if (route !== 'color') await button(tab, 'Resume').click();
    await PLAY[route](tab, 'mouse', 1);
    expect((await saveOf(tab)).log.slice(0, -1)).toEqual(log);
  });
}

async function choosePicture(page: Page, name: string) {
  await pictureCard(await openGallery(page), name).click();
  await expect.poll(async () => (await stateOf(page)).picture.name).toBe(name);
}

test('each picture keeps its own progress @slow', async ({ page }) => {
  const counts = { Owl: 2, Fox: 5 };
  await open(page, 'color');
  for (const [name, count] of Object.entries(counts)) {
    await choosePicture(page, name);
    await fillCells(page, 'keyboard', count);
  }
  await stored(page);
  await reload(page);
  for (const [name, count] of Object.entries(counts)) {
    await choosePicture(page, name);
    expect((await stateOf(page)).score).toBe(count);
  }
});

test('an own picture stays in My pictures, even untouched, until it is deleted', async ({
  page,
}) => {
  await open(page, 'color');
  await addPicture(page);
  await choosePicture(page, 'Owl');
  await stored(page);
  await reload(page);
  const gallery = await openGallery(page);
  const remove = button(gallery, `Delete ${HEART.name}`);
  await remove.click();
  await button(dialog(page, 'Delete this picture?'), 'Cancel').click();
  // Deleting is how a player makes room, so it must work when there is none.
  await setFull(page, true);
  await remove.click();
  await button(dialog(page, 'Delete this picture?'), 'Delete').click();
  await expect(gallery).toBeVisible();
  await expect(gallery).not.toContainText('My pictures');
  expect(JSON.stringify(await records(page))).not.toContain(HEART.name);
});

test('starting over asks first, and then gives the old game up', async ({ page }) => {
  await open(page, 'maze');
  await walkMaze(page, 'keyboard', 4);
  const { id } = await saveOf(page);
  await openNewMaze(page, 'Start');
  await button(dialog(page, 'Start over?'), 'Cancel').click();
  expect((await stateOf(page)).steps).toBe(4);
  await button(dialog(page, 'New game'), 'Start').click();
  await button(dialog(page, 'Start over?'), 'Start over').click();
  await expect.poll(async () => JSON.stringify(await records(page))).not.toContain(id);
  expect((await stateOf(page)).steps).toBe(0);
});

test('a finished game is scored once, and clearing scores asks first', async ({ page }) => {
  await open(page, 'maze?size=5');
  await walkMaze(page);
  await stored(page);
  await reload(page);
  expect((await stateOf(page)).status).toBe('ended');
  const rows = await scoreRows(page);
  await expect(rows).toHaveCount(1);
  await button(page, 'Clear scores').click();
  await button(dialog(page, 'Clear these scores?'), 'Cancel').click();
  await expect(rows).toHaveCount(1);
  const hasBestRun = async () => (await records(page)).some(([key]) => key[2] === 'best');
  expect(await hasBestRun()).toBe(true);
  await button(page, 'Clear scores').click();
  await button(dialog(page, 'Clear these scores?'), 'Clear scores').click();
  await expect(await scoreRows(page)).toHaveCount(0);
  await expect.poll(hasBestRun).toBe(false);

  await reload(page);
  await open(page, 'maze');
  expect((await stateOf(page)).status).toBe('ended');
  await expect(await scoreRows(page)).toHaveCount(0);
});

test('settings last, and reach other tabs at once @slow', async ({ page, context }) => {
  const other = await open(await context.newPage(), 'maze');
  await open(page, 'maze');
  const settings = await openSettings(page);
  await settings.getByText('Dark').click();
  await settings.getByText('Sounds').click();
  await reload(page);
  for (const tab of [page, other]) {
    await expect(tab.locator('html')).toHaveCSS('color-scheme', 'dark');
    await expect(game(tab)).toHaveAttribute('feedback', 'sound');
  }
});

test('persistent storage is asked for once, when there is progress to keep', async ({ page }) => {
  await page.addInitScript(() => {
    window.askCount = 0;
    navigator.storage.persist = async () => ++window.askCount < 0;
  });
  await open(page, 'maze?size=20');
  await walkMaze(page, 'keyboard', 2);
  expect(await page.evaluate(() => window.askCount)).toBe(0);
  await walkMaze(page, 'keyboard', 25);
  expect(await page.evaluate(() => window.askCount)).toBe(1);
});

test('a move writes as few bytes in a nearly finished 256×256 picture as in a new one @slow', async ({
  page,
}) => {
  await open(page, 'color');
  await addPicture(page, { ...HEART, name: 'Large', rows: Array(256).fill('R'.repeat(255) + 'P') });
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...record) {
      // The clock is written once a second, whatever the moves are.
      if (record[1][0] !== 'clock') window.byteCount += JSON.stringify(record).length;
      return put.apply(this, record);
    };
  });
  const bytesToFill = async (cell: number) => {
    await stored(page);
    await page.evaluate(() => (window.byteCount = 0));
    expect(await game(page).evaluate((tag, cell) => tag.fill(cell), cell)).toBe(true);
    await stored(page);
    return page.evaluate(() => window.byteCount);
  };
  const early = await bytesToFill(0);
  // Replaying through `load` takes a moment where 65,000 calls of `fill` would take many.
  await game(page).evaluate((tag) => {
    const save = tag.save();
    for (let cell = 2; cell < 256 * 256; cell++)
      if (cell % 256 < 255) save.log.push([cell, [cell, 0]]);
    return tag.load(save);
  });
  const late = await bytesToFill(1);
  console.log(`Bytes a move: ${early} when new, ${late} when nearly finished`);
  expect((await stateOf(page)).remaining).toBe(256);
  expect(early).toBeLessThan(600);
  expect(late).toBeLessThan(early * 1.2);
});

test('moves that are made as the page reloads are kept @slow', async ({ page }) => {
  await stored(await open(page, 'maze?size=20&seed=last'));
  for (const total of [3, 6]) {
    const reloaded = page.waitForEvent('load');
    await game(page).evaluate((maze) => {
      maze.resume();
      for (let step = 0; step < 3; step++) maze.moveTo(maze.state.hint);
      location.reload();
    });
    await reloaded;
    await settled(page);
    expect((await stateOf(page)).steps).toBe(total);
  }
});

test('a last move, its result and an item are kept as the page reloads @slow', async ({ page }) => {
  await stored(await open(page, 'maze?size=5&seed=last'));
  const reloaded = page.waitForEvent('load');
  await game(page).evaluate((maze) => {
    while (maze.state.status !== 'ended') maze.moveTo(maze.state.hint);
    document.querySelector('playtags-app').stores.profile.put('own', 'Ana');
    location.reload();
  });
  await reloaded;
  await settled(page);
  expect((await stateOf(page)).status).toBe('ended');
  expect((await records(page)).find(([key]) => key[2] === 'name')[1].value).toBe('Ana');
  await expect(await scoreRows(page)).toHaveCount(1);
});
