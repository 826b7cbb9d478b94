import { generateFit } from '../../src/entries/disks.js';
import { LEVELS } from '../../src/player/journey.js';
import {
  appAlerts,
  button,
  dialog,
  ending,
  expect,
  fillCells,
  game,
  link,
  newDevice,
  open,
  placeDisks,
  reload,
  resultRows,
  saveOf,
  settled,
  sharedLink,
  solveMaze,
  stateOf,
  test,
  walkMaze,
} from './support/app.js';

async function fitAll(page) {
  const { solution } = generateFit((await stateOf(page)).options);
  await game(page).evaluate((tag, disks) => {
    for (const { x, y, radius } of disks) {
      tag.select(tag.state.tray.findIndex((disk) => disk.radius === radius));
      tag.place(x, y);
    }
  }, solution);
  await expect(ending(page)).toBeVisible();
}

async function addFinishes(page, levels) {
  const finish = {
    variant: '',
    score: 9,
    bestScore: 9,
    outcome: 'solved',
    assisted: false,
    elapsedMs: 1,
    endedAt: 1,
  };
  const results = levels.map(({ number, game, options }) => ({
    ...finish,
    id: `${number}`,
    game: game.id,
    options,
  }));
  await open(page, 'scores');
  await page.locator('score-board').evaluate((board, results) => {
    for (const result of results) board.add(result);
    return board.whenReady();
  }, results);
}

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

test('finishing a level gives stars and opens the next', async ({ page }) => {
  await open(page, 'maze?level=2');
  await expect(appAlerts(page)).toContainText('when you have finished level 1');
  await link(await open(page, 'journey'), 'Play level 1').click();
  await settled(page);
  await walkMaze(page);
  await link(page, 'Next level').click();
  await expect.poll(async () => (await stateOf(page)).options.size).toBe('5x7');
  await page.goBack();
  await expect(link(page, 'Play level 2')).toBeVisible();
  await reload(page);
  await expect(link(page, 'Level 1, stars: 3 of 3')).toBeVisible();
  await expect(link(page, 'Play level 2')).toBeVisible();
  await open(page, 'scores');
  await expect(resultRows(page)).toContainText(/Level 1\s*Square 5×5, Easy/);
  await expect(page.getByRole('link', { name: 'The journey' })).toContainText('3/270');
  await expect(page.getByRole('link', { name: / Play$/ })).toHaveText([/Disks/, /Color/]);
});

test('the app leads with Fit, and a link without a mode is still Classic', async ({ page }) => {
  await link(await open(page), 'Play Disks').click();
  await settled(page);
  expect((await stateOf(page)).options.mode).toBe('fit');
  expect((await stateOf(await open(page, 'disks?seed=a'))).options.mode).toBe('classic');

  const snippet = page.getByLabel('Paste this');
  await open(page, 'embed/disks');
  await expect(snippet).toHaveValue(/disks\?mode=fit"/);
  await open(page, 'embed/disks?seed=b');
  await expect(snippet).toHaveValue(/disks\?seed=b"/);
});

test('a Fit puzzle that hints have solved is no run to race @slow', async ({ page }) => {
  await open(page, 'disks?mode=fit&difficulty=easy&seed=a');
  await fitAll(page);
  await expect(button(page, 'Challenge a friend')).toBeVisible();

  await open(page, 'disks?mode=fit&difficulty=easy&seed=b');
  while ((await stateOf(page)).status !== 'ended') await button(page, 'Hint').click();
  await expect(ending(page)).toContainText('Assisted');
  await expect(button(page, 'Challenge a friend')).toHaveCount(0);
});

test('a new player finds the Fit chapter, and the map then opens there @slow', async ({ page }) => {
  await button(await open(page, 'journey'), 'Fit').click();
  const entrance = link(page, 'Level 71, stars: 0 of 3');
  await expect(entrance).toBeFocused();
  await expect(entrance).toBeInViewport({ ratio: 1 });
  await link(page, 'Play level 71').click();
  await settled(page);
  await fitAll(page);
  await expect(link(page, 'Next level')).toBeVisible();
  await open(page, 'journey');
  await expect(link(page, 'Level 71, stars: 3 of 3')).toBeInViewport();
  await expect(link(page, 'Play level 72')).toBeVisible();
});

test('Next level leads from one game to another @slow', async ({ page }) => {
  await addFinishes(page, [LEVELS[78]]);
  await fitAll(await open(page, 'disks?level=80'));
  await link(page, 'Next level').click();
  await expect(page.locator('maze-game')).toContainText('Level 81');
});

test('the journey opens at the player’s level, and draws only the boards near it', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await addFinishes(page, LEVELS.slice(0, 40));
  await open(page, 'journey');
  const level = (number) => page.getByRole('link', { name: `Level ${number},` });
  await expect(level(41)).toHaveAttribute('aria-current', 'step');
  await expect(level(41)).toBeInViewport({ ratio: 1 });
  await expect(link(page, 'Play level 41')).toBeInViewport({ ratio: 1 });
  await expect(level(40).locator('canvas')).toBeVisible();
  await expect(level(1).locator('canvas')).toHaveCount(0);
  await expect(page.getByRole('listitem')).toHaveCount(90);

  await button(page, 'Fit').press('Tab');
  await expect(level(1)).toBeFocused();
  await expect(level(1).locator('canvas')).toBeInViewport();

  const xOf = async (number) => (await level(number).boundingBox()).x;
  expect(await xOf(1)).toBeLessThan(await xOf(3));
  await page.addStyleTag({ content: 'html { direction: rtl }' });
  expect(await xOf(1)).toBeGreaterThan(await xOf(3));
});

for (const [route, play] of [
  ['maze?size=5&seed=race', (page, count?) => walkMaze(page, 'keyboard', count)],
  ['disks?mode=zen&seed=race', (page, count?) => placeDisks(page, 'keyboard', count)],
]) {
  test(`${route} is raced from a link on another device`, async ({ page, browser, site }) => {
    await play(await open(page, route));
    await button(page, 'Challenge a friend').click();
    await page.getByLabel('Your name').fill('<b>Ada</b>');
    await expect.poll(() => sharedLink(page)).toContain('name=');
    const [url, { options }] = [await sharedLink(page), await stateOf(page)];

    const friend = await newDevice(browser, { baseURL: site.url });
    await open(friend, route.replace('race', 'other'));
    const before = await saveOf(friend);
    await friend.goto(url.slice(0, -40));
    await expect(appAlerts(friend)).toContainText('damaged');
    expect(await saveOf(friend)).toEqual(before);

    await friend.goto(url);
    await expect(game(friend)).toContainText('<b>Ada</b>: ');
    await settled(friend);
    await reload(friend);
    await expect(game(friend)).toContainText('<b>Ada</b>: ');
    expect((await stateOf(friend)).options).toEqual(options);
    // Two runs that are alike to the tenth of a second would be taken for one.
    await play(friend, 1);
    await friend.clock.fastForward('10:00');
    await play(friend);
    await expect(ending(friend)).toContainText(/wins? by|draw/);
    await button(friend, 'Send a reply').click();
    await open(page, route.replace('race', 'other'));
    await page.goto(await sharedLink(friend));
    await expect(ending(page)).toContainText(/(wins? by|draw).*You.*Your friend/s);
    await expect(button(page, 'Rematch')).toBeVisible();
    await button(friend, 'Close').click();
    await expect(resultRows(await open(friend, 'scores'))).toHaveCount(1);
    await friend.close();
  });
}

test('a race is stored by the time that its link leaves the address', async ({
  page,
  browser,
  site,
}) => {
  await walkMaze(await open(page, 'maze?size=5&seed=race'));
  await button(page, 'Challenge a friend').click();
  const url = await sharedLink(page);

  const friend = await newDevice(browser, { baseURL: site.url });
  await open(friend);
  // As if the page were closed at that moment: what is being written is lost, and no more follows.
  await friend.evaluate(() => {
    const { replaceState } = History.prototype;
    const { put } = IDBObjectStore.prototype;
    let latest;
    IDBObjectStore.prototype.put = function (...values) {
      latest = this.transaction;
      return put.apply(this, values);
    };
    History.prototype.replaceState = function (...values) {
      try {
        latest?.abort();
      } catch {
        // It has been committed.
      }
      IDBObjectStore.prototype.put = undefined;
      replaceState.apply(this, values);
    };
  });
  await friend.goto(url);
  await settled(friend);
  await reload(friend);
  await expect(game(friend)).toContainText('Your friend: ');
  expect((await stateOf(friend)).options).toMatchObject({ seed: 'race' });
  await friend.close();
});

for (const [way, race] of Object.entries({
  'the ending': (page) => button(page, 'Race your best').click(),
  async 'their own challenge'(page) {
    await button(page, 'Challenge a friend').click();
    await page.goto(await sharedLink(page));
  },
})) {
  test(`the player races their own best from ${way}`, async ({ page }) => {
    await walkMaze(await open(page, 'maze?size=5&seed=race'));
    await race(page);
    await expect(game(page)).toContainText('Your best: ');
    expect(await stateOf(page)).toMatchObject({ status: 'ready', options: { seed: 'race' } });
  });
}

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
