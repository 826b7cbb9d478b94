import { readFile } from 'node:fs/promises';
import {
  addPicture,
  button,
  continueLinks,
  dialog,
  expect,
  fillCells,
  game,
  HEART,
  link,
  newDevice,
  open,
  openGallery,
  placeDisks,
  reload,
  scoreRows,
  settled,
  stateOf,
  test,
  walkMaze,
  TODAY,
} from './support/app.js';
import { exportBackup, importBackup, openSettings } from './support/backups.js';
import { chooseFile } from './support/moves.js';
import { records, stored } from './support/storage.js';

test('a reload buys no time', async ({ page }) => {
  await page.clock.install({ time: TODAY });
  await placeDisks(await open(page, 'disks?time-limit=30'), 'mouse', 1);
  await stored(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5400));
  await page.clock.runFor(300);
  const { elapsedMs, timeLeftMs } = await stateOf(page);
  expect(elapsedMs).toBeGreaterThan(5000);
  await page.reload();
  await page.clock.resume();
  await settled(page);
  expect(await stateOf(page)).toMatchObject({ status: 'paused', elapsedMs, timeLeftMs });
});

test('imported progress is what Resume opens, on a device that had opened the game', async ({
  page,
  browser,
  baseURL,
}) => {
  await fillCells(await open(page, 'color'), 'keyboard', 20);
  await walkMaze(await open(page, 'maze?size=9'), 'keyboard', 3);
  const backup = await exportBackup(page);

  const other = await newDevice(browser, { baseURL });
  for (const route of ['color', 'maze']) await stored(await open(other, route));
  await importBackup(other, backup, 'Imported 2 games');
  expect((await stateOf(other)).steps).toBe(3);
  await open(other);
  await link(other, 'Resume Color by number').click();
  await settled(other);
  expect(await stateOf(other)).toMatchObject({ score: 20, error: null });
  await other.close();
});

test('a home page in another tab follows an import', async ({ page, context }) => {
  const other = await open(await context.newPage());
  await importBackup(await open(page), await readFile('tests/fixtures/v1/backup.json'), 'Imported');
  await expect(continueLinks(other)).toHaveCount(3);
});

test('a game that has ended stays ended after an import', async ({ page }) => {
  await walkMaze(await open(page, 'maze?size=5'), 'keyboard', 2);
  const backup = await exportBackup(page);
  await button(page, 'Close').click();
  await walkMaze(page);
  await button(page, 'Play again').click();
  await importBackup(await open(page), backup, 'already has every game');
  await expect(continueLinks(page)).toHaveCount(0);
  await expect(await scoreRows(page)).toHaveCount(1);
});

test('a deleted picture leaves the board of a second tab, which says so', async ({
  page,
  context,
}) => {
  await addPicture(await open(page, 'color'));
  await stored(page);
  const other = await open(await context.newPage(), 'color');
  await button(await openGallery(page), `Delete ${HEART.name}`).click();
  await button(dialog(page, 'Delete this picture?'), 'Delete').click();
  await expect(game(other).getByRole('alert')).toContainText('deleted in another tab');
  await expect.poll(async () => (await stateOf(other)).picture.name).toBe('Rainbow');
  await stored(other);
  expect(JSON.stringify(await records(page))).not.toContain(HEART.name);
});

test('Settings lists a game that is set aside, and a backup carries it', async ({ page }) => {
  const head = { version: 7, options: { mode: 'pop' } };
  await records(await open(page), [[['head', 'app', 'disks', 'x'], head]]);
  await reload(page);
  await expect((await openSettings(page)).getByRole('listitem')).toHaveText(
    'Disks, Pop: from a newer version',
  );
  expect(JSON.parse(String(await exportBackup(page))).unreadable).toMatchObject([
    { id: 'x', head },
  ]);
});

test('an import offers settings that differ from those chosen here', async ({ page }) => {
  const settings = await openSettings(await open(page));
  await settings.getByText('Dark').click();
  const backup = await exportBackup(page);
  await settings.getByText('Light').click();
  await chooseFile(page, () => button(settings, 'Import').click(), backup);
  await expect(settings).toContainText('It has other settings');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await button(settings, 'Use its settings').click();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
