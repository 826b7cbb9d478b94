import { readFileSync } from 'node:fs';
import {
  button,
  continueLinks,
  expect,
  game,
  open,
  reload,
  saveOf,
  scoreRows,
  settled,
  stateOf,
  test,
  walkMaze,
} from './support/app.js';
import {
  plantRelease,
  playBlocked,
  records,
  setFull,
  stored,
  type StoredRecord,
} from './support/storage.js';

const SPOILERS = {
  'a damaged head': ['head', () => 'nonsense', 'is damaged'],
  'a damaged puzzle': ['puzzle', (puzzle) => ({ ...puzzle, columns: -1 }), 'is damaged'],
  'a move through a wall': ['log', (log) => log.map(([atMs]) => [atMs, 99]), 'is damaged'],
  'a newer version': ['head', (head) => ({ ...head, version: 3 }), 'from a newer version'],
} as const;

for (const [name, [part, spoil, message]] of Object.entries(SPOILERS)) {
  test(`a save with ${name} is set aside and never overwritten`, async ({ page }) => {
    await open(page, 'maze');
    await walkMaze(page, 'keyboard', 3);
    await stored(page);
    const { id } = await saveOf(page);
    await open(page, 'credits');
    await reload(page);
    const [key, value] = (await records(page)).find(([key]) => key[0] === part && key[3] === id)!;
    await records(page, [[key, spoil(value)]]);

    await open(page, 'maze');
    await expect(game(page).getByRole('alert')).toContainText(message);
    await walkMaze(page);
    await button(page, 'Play again').click();
    await walkMaze(page, 'keyboard', 2);
    await stored(page);
    await reload(page);
    expect(await stateOf(page)).toMatchObject({ steps: 2, error: null });
    const [, aside] = (await records(page)).find(([key]) => key[0] === 'aside')!;
    expect(aside.id).toBe(id);
    expect(aside[part]).toEqual(
      part === 'log' ? expect.arrayContaining(spoil(value)) : spoil(value),
    );
  });
}

test('unreadable results and settings cost nothing else', async ({ page }) => {
  await open(page, 'credits');
  const newer: StoredRecord = [['result', 'app', 'newer'], { version: 2 }];
  await records(page, [newer]);
  await page.evaluate(() => localStorage.setItem('playtags/settings', '{"version":'));
  await reload(page);
  await open(page, 'maze?size=5');
  await walkMaze(page);
  await expect(await scoreRows(page)).toHaveCount(1);
  await expect(page.getByText('They are kept, but not shown.')).toBeVisible();
  await page.locator('score-board').evaluate((board) => {
    board.add({ ...board.results[0], id: 'newer' });
    return board.whenReady();
  });
  expect(await records(page)).toContainEqual(newer);
});

test('the records of version 1 open in the app', async ({ page }) => {
  const old = JSON.parse(readFileSync('tests/fixtures/v1/records.json', 'utf8'));
  await plantRelease(page, { records: old });
  await open(page);
  await expect(continueLinks(page)).toHaveCount(3);
  for (const route of ['maze', 'disks', 'color']) {
    await open(page, route);
    expect(await stateOf(page)).toMatchObject({ status: 'paused', error: null });
  }
  await expect(await scoreRows(page)).toHaveCount(2);
});

test('with storage blocked play goes on, and all is saved once it is allowed', async ({ page }) => {
  await playBlocked(page);
  await expect(await scoreRows(page)).toHaveCount(1);
  await page.goBack();
  await expect(game(page).getByRole('alert')).toContainText('blocks storage');
  await settled(page);
  expect([new URL(page.url()).hash, (await stateOf(page)).steps]).toEqual(['#/maze', 3]);

  await page.evaluate(() => void window.allowStorage());
  await expect(game(page).getByRole('alert')).toHaveCount(0);
  await expect.poll(async () => (await records(page)).map(([key]) => key[0])).toContain('result');
  await open(page, 'maze');
  expect((await stateOf(page)).steps).toBe(3);
  await expect(await scoreRows(page)).toHaveCount(1);
});

test('with the quota used up play goes on, and is saved once there is room', async ({
  page,
  site,
}) => {
  const devTools = await page.context().newCDPSession(page);
  const { origin } = site;
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await open(page, 'maze');
  await walkMaze(page, 'keyboard', 3);
  await expect(game(page).getByRole('alert')).toContainText('Storage is full');
  await devTools.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(game(page).getByRole('alert')).toHaveCount(0);
  await reload(page);
  expect((await stateOf(page)).steps).toBe(3);
});

test('a paused game that was left while storage was full is saved on return', async ({ page }) => {
  await open(page, 'maze');
  await walkMaze(page, 'keyboard', 2);
  await stored(page);
  await setFull(page, true);
  await walkMaze(page, 'keyboard', 3);
  await page.keyboard.press('Escape');
  await expect(game(page).getByRole('alert')).toContainText('Storage is full');
  await open(page, 'credits');
  await setFull(page, false);
  await open(page, 'maze');
  await expect(game(page).getByRole('alert')).toHaveCount(0);
  await reload(page);
  expect((await stateOf(page)).steps).toBe(5);
});

test('the player is told of a damaged save on the way in through Continue', async ({ page }) => {
  await open(page, 'maze');
  await walkMaze(page, 'keyboard', 3);
  await stored(page);
  const { id } = await saveOf(page);
  await open(page);
  await reload(page);
  await records(page, [[['puzzle', 'app', 'maze', id], null]]);
  await continueLinks(page).click();
  await settled(page);
  await expect(page.getByText('It has been set aside')).toBeVisible();
  await walkMaze(page, 'keyboard', 1);
});

test('Draw tells of full storage only for as long as it is full', async ({ page }) => {
  await (await open(page, 'draw')).getByRole('application').focus();
  await setFull(page, true);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('full');
  await setFull(page, false);
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

const hasUnsaved = (page) =>
  page.evaluate(() => document.querySelector('playtags-app').stores.hasUnsaved());

test('a dismissed warning comes back when storage fills again', async ({ page }) => {
  const canvas = (await open(page, 'draw')).getByRole('application');
  const draw = async (isFull) => {
    await setFull(page, isFull);
    for (const key of ['ArrowRight', 'Enter']) await canvas.press(key);
    await expect.poll(() => hasUnsaved(page)).toBe(isFull);
  };
  await draw(true);
  await button(page, 'Dismiss').click();
  await draw(false);
  await draw(true);
  await expect(page.getByRole('alert')).toContainText('full');
});

test('a link stays in the address while its puzzle cannot be stored', async ({ page }) => {
  await open(page, 'credits');
  await setFull(page, true);
  await page.goto('./#/maze?size=7&seed=sent');
  await expect(game(page).getByRole('alert')).toContainText('Storage is full');
  await reload(page);
  expect((await stateOf(page)).options).toMatchObject({ seed: 'sent' });
});
