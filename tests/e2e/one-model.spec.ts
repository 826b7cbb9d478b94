// The pages agree on which puzzle this is, what it is called and what has been achieved.
import {
  addToPack,
  appAlerts,
  button,
  dialog,
  expect,
  game,
  link,
  navigate,
  open,
  openNewMaze,
  openGallery,
  placeDisks,
  reload,
  saveOf,
  scoreTitles,
  settled,
  sharedLink,
  stateOf,
  test,
  walkMaze,
} from './support/app.js';

const chooseLanguage = (page, language) =>
  page.evaluate((language) => {
    localStorage.setItem('playtags/settings', JSON.stringify({ version: 1, language }));
    dispatchEvent(new StorageEvent('storage', { key: 'playtags/settings' }));
  }, language);

test('names follow the language in which they are shown', async ({ page }) => {
  await walkMaze(await open(page, 'maze?size=3&seed=a'));
  await placeDisks(await open(page, 'disks?time-limit=600'), 'mouse', 1);
  await open(page);
  await expect(page.getByRole('article').nth(1)).toContainText('Classic, 600 s');
  await chooseLanguage(page, 'ja');
  await expect(page.getByRole('article').nth(1)).toContainText('クラシック');
  await page.goto('./#/scores');
  await expect(scoreTitles(page)).toHaveText([/^[^a-z]+3×3\s*$/i]);
});

test('the daily picture is a mystery in Pictures, Share, Embed and Print', async ({ page }) => {
  await page.clock.setFixedTime('2026-06-10T12:00Z');
  await open(page, 'color?daily=2026-06-10');
  const spoilers = page.getByText(/watermelon/i);
  await expect(await openGallery(page)).toContainText('Mystery');
  await expect(spoilers).toHaveCount(0);
  await button(page, 'Close').click();

  await navigate(page, 'Share');
  expect(await sharedLink(page)).toMatch(/#\/color\?check=\w+&daily=2026-06-10$/);
  await link(page, 'Put it on a site').click();
  await expect(page.getByLabel('Paste this')).toHaveValue(/picture=p1_/);
  await expect(spoilers).toHaveCount(0);

  await addToPack(await open(page, 'color'));
  await expect(page.locator('.part > summary b')).toHaveText('Mystery');
  await page.getByLabel('answer').check();
  await expect(page.getByText('Pages: 1')).toBeVisible();
  await expect(spoilers).toHaveCount(0);
});

test('questions go along to a reload, Share and Print, and not to the next picture', async ({
  page,
}) => {
  await open(page, 'color?picture=heart&labels=sums-10');
  await game(page).evaluate((element) => element.answer(0, 1000));
  const { options, questions } = await stateOf(page);
  await reload(page);
  expect(await stateOf(page)).toMatchObject({ options, questions, status: 'paused' });
  await navigate(page, 'Share');
  expect(await sharedLink(page)).toContain(`questions=add-subtract%3A10&seed=${options.seed}`);
  await button(dialog(page, 'Share'), 'Close').click();
  await addToPack(page);
  await expect(page.getByRole('img', { name: 'Preview' })).toContainText(questions[0].question);
  await open(page, 'color?picture=fox');
  expect((await stateOf(page)).questions).toEqual([]);
});

test('New game in a level is that level, which the bar and the home page name', async ({
  page,
}) => {
  await walkMaze(await open(page, 'maze?level=1'), 'keyboard', 1);
  const before = await saveOf(page);
  await openNewMaze(page, 'Start over');
  await expect.poll(async () => (await saveOf(page)).id).not.toBe(before.id);
  expect(await saveOf(page)).toMatchObject({ puzzle: before.puzzle, log: [] });
  await walkMaze(page, 'keyboard', 1);
  await reload(page);
  await expect(game(page)).toContainText('Level 1');
  await expect((await open(page)).getByRole('article').first()).toContainText('Level 1');
});

test('a daily gives its date in the bar and on the home page', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-05T12:00Z');
  await walkMaze(await open(page, 'maze?daily=2027-01-04'), 'keyboard', 1);
  await expect(game(page)).toContainText('Daily, Jan 4');
  await expect((await open(page)).getByRole('article').first()).toContainText('Daily, Jan 4');
});

test('Print has a drawing once, as it now is', async ({ page }) => {
  for (const name of ['First', 'Second']) {
    await (await open(page, 'draw')).getByRole('application').focus();
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    await button(page, 'More').click();
    await page.getByLabel('Name').fill(name);
    await button(page, 'Close').click();
    await button(page, 'Print').click();
    await expect(page.locator('.part > summary b')).toHaveText([name]);
    await settled(page);
  }
});

test('an exception while a page opens is shown and logged with its cause', async ({ page }) => {
  await open(page);
  const logged = page.waitForEvent('console', (message) => message.type() === 'error');
  await page.evaluate(() => {
    const { parse } = Date;
    Date.parse = (text) => {
      if (text === '2020-02-02') throw new RangeError('Out of ink');
      return parse(text);
    };
    location.hash = '#/daily?date=2020-02-02';
  });
  await expect(appAlerts(page)).toHaveText('Something went wrong: RangeError: Out of ink');
  expect((await logged).text()).toContain('Out of ink');
});
