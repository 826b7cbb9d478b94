import {
  button,
  dialog,
  ending,
  expect,
  fillCells,
  fitAll,
  game,
  link,
  open,
  reload,
  settled,
  sharedLink,
  solveMaze,
  stateOf,
  test,
  walkMaze,
} from './support/app.js';

test('a daily keeps the streak, a past day is late, and Share spoils nothing', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-05T12:00Z');
  await open(page);
  await link(page, 'Daily Maze').click();
  await settled(page);
  await walkMaze(page);
  await link(page, 'See your day').click();
  await expect(button(page, 'Tuesday, January 5: 1 of 3')).toBeVisible();

  await walkMaze(await open(page, 'maze?daily=2027-01-04'));
  await open(page);
  await link(page, '1-day streak').click();
  await expect(button(page, 'Monday, January 4: 1 of 3, late')).toBeVisible();
  await button(page, 'Share').click();
  await expect(dialog(page, 'Share')).toContainText(/Playtags, 2027-01-05\s+Maze: \d+:\d\d/);
  await button(page, 'Close').click();

  await open(page, 'scores');
  await button(page, 'Clear scores').click();
  await expect(page.getByRole('dialog')).toContainText('your streaks');
});

test('a daily maze with bridges and fog is solved by keyboard @slow', async ({ page }) => {
  await walkMaze(await open(page, 'maze?daily=2027-01-03'));
  await expect(ending(page)).toContainText('Solved');
});

test('Sunday says Expert, and once played stays in reach from Saturday @slow', async ({ page }) => {
  await page.clock.setSystemTime('2027-01-31T12:00Z');
  await link(await open(page), 'Daily Maze Expert').click();
  await settled(page);
  await solveMaze(page);
  await page.clock.setSystemTime('2027-01-30T23:00Z');
  await expect(link(await open(page, 'daily'), 'Daily Maze')).toBeVisible();
  await button(page, 'Sunday, January 31: 1 of 3').click();
  await expect(link(page, /^Daily Maze ✓/)).toBeVisible();
  await expect(button(page, 'Next month')).toBeDisabled();
});

test('Back from a past day’s puzzle returns to that day @slow', async ({ page }) => {
  await button(await open(page, 'daily'), 'Previous month').click();
  await button(page, 'Friday, December 4: 0 of 3').click();
  await link(page, 'Daily Maze').click();
  await settled(page);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Friday, December 4' })).toBeVisible();
});

test('after a daily, Play starts a new game @slow', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-04T12:00Z');
  await walkMaze(await open(page, 'maze?daily=2027-01-04'));
  await link(await open(page), 'Play Maze').click();
  await expect.poll(async () => (await stateOf(page)).status).toBe('ready');
  await open(page);
  await expect(link(page, /^Daily Maze ✓/)).toBeVisible();
});

test('the picture of the day is a mystery, also after a reload', async ({ page }) => {
  await page.clock.setFixedTime('2026-06-10T12:00Z');
  await fillCells(await open(page, 'color?daily=2026-06-10'), 'keyboard', 2);
  await reload(page);
  expect((await stateOf(page)).picture.name).toBe('Watermelon');
  expect(await game(page).ariaSnapshot()).not.toContain('Watermelon');
  await open(page);
  await expect(page.getByRole('article').last()).toContainText('Mystery');
});

test('home and the calendar move on at midnight', async ({ page }) => {
  for (const [route, day] of [
    ['', 'Today, January 6'],
    ['daily', 'Wednesday, January 6'],
  ]) {
    await page.clock.setSystemTime('2027-01-05T23:58Z');
    await open(page, route);
    await page.clock.fastForward('03:00');
    await expect(page.getByRole('heading', { name: day })).toBeVisible();
  }
});

test('a shared day keeps its date and the streak that it had', async ({ page }) => {
  for (const date of ['2027-01-03', '2027-01-04', '2027-01-05']) {
    await page.clock.setSystemTime(`${date}T12:00Z`);
    await open(page, `disks?daily=${date}`);
    if (date === '2027-01-03')
      await game(page).evaluate((tag) => [tag.place(200, 150), tag.place(200, 151)]);
    else await fitAll(page);
  }
  await button(await open(page, 'daily?date=2027-01-04'), 'Share').click();
  await expect(dialog(page, 'Share')).toContainText(/Disks: \d+:\d\d\s+2-day streak/);
  expect(await sharedLink(page)).toMatch(/#\/daily\?date=2027-01-04$/);

  await open(page, 'disks?daily=2027-01-03');
  await expect(ending(page)).toContainText('Game over');
  await button(page, 'Play again').click();
  await expect
    .poll(() => stateOf(page))
    .toMatchObject({ status: 'ready', options: { seed: '2027-01-03' } });
});
