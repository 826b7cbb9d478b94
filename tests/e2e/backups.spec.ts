import { mkdir, readFile, truncate, writeFile } from 'node:fs/promises';
import {
  addPicture,
  button,
  continueLinks,
  dialog,
  expect,
  fillCells,
  HEART,
  newDevice,
  open,
  openGallery,
  PLAY,
  reload,
  saveOf,
  scoreRows,
  scoreTitles,
  stateOf,
  test,
  walkMaze,
} from './support/app.js';
import { exportBackup, importBackup, openSettings } from './support/backups.js';
import { playBlocked, records, setFull, stored } from './support/storage.js';

const WHOLE = 'Imported 4 games and 2 scores.';
const NOTHING_NEW = 'already has every game and score';
const readFixture = () => readFile('tests/fixtures/v1/backup.json', 'utf8');

test('a backup takes everything to another device, and a repeat changes nothing', async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, 'maze?size=5');
  await walkMaze(page);
  const saves = {};
  for (const [route, query] of Object.entries({
    maze: 'size=9',
    disks: 'mode=zen',
    color: 'mode=guided',
  })) {
    await open(page, `${route}?${query}`);
    if (route === 'color') await addPicture(page);
    await PLAY[route](page, 'keyboard', 3);
    const { puzzle, log } = await saveOf(page);
    saves[route] = { puzzle, log };
  }
  await (await openSettings(page)).getByText('Dark').click();
  const backup = await exportBackup(page);

  const other = await open(await newDevice(browser, { baseURL }));
  await importBackup(other, backup, 'Imported 3 games and 1 score.');
  await expect(continueLinks(other)).toHaveCount(3);
  await expect(other.locator('html')).toHaveCSS('color-scheme', 'dark');
  const imported = await records(other);
  await importBackup(other, backup, NOTHING_NEW);
  expect(await records(other)).toEqual(imported);
  await expect(await scoreRows(other)).toHaveCount(1);
  for (const [route, save] of Object.entries(saves))
    expect(await saveOf(await open(other, route))).toMatchObject(save);
  await other.close();
});

test('a game on the board catches up with a backup that has come further @slow', async ({
  page,
}) => {
  const backup = JSON.parse(await readFixture());
  const earlier = structuredClone(backup);
  earlier.games[0].save.log.length = 2;
  await importBackup(await open(page), JSON.stringify(earlier), WHOLE);
  await stored(await open(page, 'maze'));
  await importBackup(page, JSON.stringify(backup), 'Imported 1 game and 0 scores.');
  await button(page, 'Resume').click();
  await expect.poll(async () => (await saveOf(page)).log).toEqual(backup.games[0].save.log);
});

test('a backup holds the moves that full storage could not take @slow', async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, 'maze');
  await walkMaze(page, 'keyboard', 2);
  await stored(page);
  await setFull(page, true);
  await walkMaze(page, 'keyboard', 3);
  const backup = await exportBackup(page);
  const other = await open(await newDevice(browser, { baseURL }));
  await importBackup(other, backup, 'Imported 1 game and 0 scores.');
  expect((await stateOf(await open(other, 'maze'))).steps).toBe(5);
  await other.close();
});

test('with storage blocked, a backup holds the game and scores of this visit @slow', async ({
  page,
}) => {
  await playBlocked(page);
  const backup = await exportBackup(page);
  await expect(await openSettings(page)).toContainText('only the open games');
  await page.goto('./');
  await importBackup(page, backup, 'Imported 1 game and 1 score.');
  expect((await stateOf(await open(page, 'maze'))).steps).toBe(3);
});

test('an import applies wholly or not at all @slow', async ({ page }) => {
  const backup = JSON.parse(await readFixture());
  await open(page);
  const damaged = { ...backup, results: [...backup.results, { id: 'x' }] };
  await importBackup(page, JSON.stringify(damaged), 'result 3 of this backup cannot be read');
  // Results are written last, so the games have to be taken back.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key[0] === 'result') throw new DOMException('No room.', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await importBackup(page, JSON.stringify(backup), 'Storage is full, so nothing was imported.');
  expect(await records(page)).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a backup reads the same after an editor has saved it again @slow', async ({ page }) => {
  const text = JSON.stringify(JSON.parse(await readFixture()), null, '\t').replaceAll('\n', '\r\n');
  const utf16 = () => Buffer.from(`\ufeff${text}`, 'utf16le');
  await open(page);
  await importBackup(page, utf16(), WHOLE);
  await expect(page.getByRole('article').getByText('Café heart')).toBeVisible();
  for (const file of [utf16().swap16(), `\ufeff${text}`])
    await importBackup(page, file, NOTHING_NEW);
});

test('a wrong or oversized file gets a message that names the cause @slow', async ({ page }, {
  outputDir,
}) => {
  const text = await readFixture();
  await open(page);
  await importBackup(page, ' \n', 'This file is empty.');
  await importBackup(page, await readFile('public/icons/icon-192.png'), 'not a Playtags backup');
  await importBackup(page, JSON.stringify(HEART), 'not a Playtags backup');
  await importBackup(page, text.slice(0, 500), 'cut short');
  await importBackup(page, JSON.stringify({ ...JSON.parse(text), version: 3 }), 'newer version');

  const huge = `${outputDir}/huge.json`;
  await mkdir(outputDir, { recursive: true });
  await writeFile(huge, text);
  await truncate(huge, 100 * 2 ** 20 + 1);
  const settings = await openSettings(page);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(settings, 'Import').click(),
  ]);
  await chooser.setFiles(huge);
  await expect(settings).toContainText('larger than the limit of 100 MB');
  expect(await records(page)).toEqual([]);
});

test('markup in names stays text @slow', async ({ page }) => {
  const name = '<img src=x class=injected> & {name}';
  const backup = (await readFixture()).replaceAll('Café heart', name);
  const expectText = async (place) => {
    await expect(place).toContainText(name);
    await expect(page.locator('.injected')).toHaveCount(0);
  };
  await importBackup(await open(page), backup, WHOLE);
  await expectText(page.getByRole('article').filter({ hasText: 'injected' }));
  await open(page, 'color');
  await expectText(await openGallery(page));
  await button(page, `Delete ${name}`).click();
  await expectText(dialog(page, 'Delete this picture?'));
  await reload(page);
  await fillCells(page);
  await scoreRows(page);
  await expectText(scoreTitles(page).first());
});

test('an export whose share sheet is cancelled says that nothing was saved', async ({ page }) => {
  await page.addInitScript(() => {
    let tries = 0;
    const share = async () => {
      if (tries++ === 0) throw new DOMException('', 'AbortError');
    };
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
  });
  const settings = await openSettings(await open(page));
  for (const news of ['The backup was not saved.', 'Exported 0 games']) {
    await button(settings, 'Export').click();
    await expect(settings).toContainText(news);
  }
});

test('the home page leads to both games of a picture that two devices have begun', async ({
  page,
  browser,
  baseURL,
}) => {
  const other = await newDevice(browser, { baseURL });
  await fillCells(await open(other, 'color?picture=rainbow'), 'keyboard', 1);
  // The same moves at the same milliseconds would be taken for one game.
  await other.clock.fastForward('10:00');
  await fillCells(other, 'keyboard', 2);
  await fillCells(await open(page, 'color?picture=rainbow'), 'keyboard', 2);
  const ids = [(await saveOf(page)).id, (await saveOf(other)).id];
  await stored(page);
  await importBackup(await open(page), await exportBackup(other), 'Imported 1 game');
  for (const id of ids) {
    await open(page);
    await page.locator('.underway').getByRole('link').click();
    await expect.poll(async () => (await saveOf(page).catch(() => undefined))?.id).toBe(id);
  }
  await other.close();
});
