import type { Page } from '@playwright/test';
import { linkTo } from '../../src/player/links.js';
import {
  appAlerts,
  button,
  dialog,
  expect,
  GAME_NAMES,
  link,
  navigate,
  newDevice,
  open,
  PLAY,
  reload,
  saveOf,
  settled,
  stateOf,
  test,
  walkMaze,
} from './support/app.js';
import { sharedLink, openNewMaze } from './support/find.js';
import { scan } from './support/scan.js';
import { stored } from './support/storage.js';

/** Stands in for the system's share sheet, which fails with the error of this `name` if given. */
function fakeShareSheet(page: Page, name?: string) {
  return page.evaluate((name) => {
    navigator.share = async (data) => {
      if (name) throw new DOMException('', name);
      window.sharedUrl = data.url;
    };
  }, name);
}

const ROUTES = [
  `maze?shape=hex&size=7x9&algorithm=prim&seed=${encodeURIComponent('é & #1?')}`,
  'disks?time-limit=30',
  'disks?mode=zen',
  'color?picture=owl&mode=auto',
];

for (const route of ROUTES) {
  test(`Share gives another device the same puzzle as ${route}`, async ({ page, browser }) => {
    await open(page, route);
    await fakeShareSheet(page);
    await navigate(page, 'Share');
    await button(page, 'Send').click();
    const friend = await newDevice(browser);
    await friend.goto(await page.evaluate(() => window.sharedUrl));
    await settled(friend);
    expect((await saveOf(friend)).puzzle).toEqual((await saveOf(page)).puzzle);
    expect((await stateOf(friend)).options).toMatchObject(
      Object.fromEntries(new URLSearchParams(route.split('?')[1])),
    );
    await friend.close();
  });
}

test('the share sheet stops the clock until it closes', async ({ page }) => {
  await open(page, 'maze');
  await walkMaze(page, 'keyboard', 1);
  await fakeShareSheet(page, 'AbortError');
  await navigate(page, 'Share');
  await button(page, 'Send').click();
  expect((await stateOf(page)).status).toBe('paused');
  await button(page, 'Close').click();
  expect((await stateOf(page)).status).toBe('playing');
});

test('without Web Share the link is copied, or else shown', async ({ page, context, site }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, 'maze');
  await page.evaluate(() => delete Navigator.prototype.share);
  const url = site.url + linkTo('maze', (await stateOf(page)).options);
  await navigate(page, 'Share');
  await button(page, 'Copy').click();
  await expect(page.getByText('The link is copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await button(page, 'Copy').click();
  await expect(page.getByText('copy it by hand')).toBeVisible();
  expect(await sharedLink(page)).toBe(url);
});

test('the QR code fills the screen, and holds the link', async ({ page }) => {
  await navigate(await open(page, 'maze'), 'Share');
  const url = await sharedLink(page);
  await page.getByRole('button', { name: 'QR code' }).click();
  const code = dialog(page, 'Playtags: Maze');
  await expect.poll(() => code.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  expect(await scan(await page.screenshot())).toBe(url);
  await page.keyboard.press('Escape');
  await expect(code).toBeHidden();
  await expect(dialog(page, 'Share')).toBeVisible();
});

const whole = linkTo('maze', { shape: 'hex', size: '9x9', seed: 'whole' }).slice(2);
const DAMAGED = {
  maze: [whole.slice(0, -1), whole.replace('9x9', '9x8'), 'maze?size=9999', 'maze?shape=%E0%A4'],
  disks: ['disks?time-limit=0', 'disks?check=', 'disks?constructor=1'],
  color: [
    'color?picture=nothing',
    'color?src=photo.png',
    'color?picture=own-unknown',
    'color?picture=p1_eJyLVg',
  ],
};

for (const [route, links] of Object.entries(DAMAGED)) {
  test(`a damaged ${route} link gets a message and costs no game @slow`, async ({ page }) => {
    await open(page, route === 'disks' ? 'disks?mode=zen' : route);
    await PLAY[route](page, 'keyboard', 3);
    const { id, log } = await saveOf(page);
    for (const damaged of links) {
      await open(page, damaged);
      await expect(appAlerts(page), damaged).toBeVisible();
      expect(await saveOf(page)).toMatchObject({ id, log });
      await stored(page);
      await reload(page);
      expect(await saveOf(page)).toMatchObject({ id, log });
    }
  });
}

test('a link keeps the game before it, and finds its own progress again', async ({ page }) => {
  const played = [];
  for (const seed of ['one', 'two']) {
    await open(page, `maze?seed=${seed}`);
    await walkMaze(page, 'keyboard', 4);
    played.push({ seed, player: (await stateOf(page)).player, steps: 4 });
  }
  for (const state of played) {
    await open(page, `maze?seed=${state.seed}`);
    expect(await stateOf(page)).toMatchObject(state);
  }
  await openNewMaze(page, 'Start');
  await button(page, 'Start over').click();
  await expect.poll(async () => (await stateOf(page)).seed).not.toBe('two');
});

test('daily puzzles go by the calendar date where the player is @slow', async ({
  browser,
  baseURL,
}) => {
  const dailies = async (timezoneId: string, time: string) => {
    const page = await newDevice(browser, { baseURL, timezoneId });
    await page.clock.setFixedTime(time);
    const puzzles = [];
    for (const name of Object.values(GAME_NAMES)) {
      await open(page);
      await link(page, `Daily ${name}`).click();
      await settled(page);
      puzzles.push((await saveOf(page)).puzzle);
    }
    await page.close();
    return puzzles;
  };
  const tokyo = await dailies('Asia/Tokyo', '2031-04-09T00:05+09:00');
  expect(tokyo[0].seed).toBe('2031-04-09');
  expect(await dailies('Pacific/Honolulu', '2031-04-09T23:55-10:00')).toEqual(tokyo);
  const nextDay = await dailies('Asia/Tokyo', '2031-04-10T00:05+09:00');
  nextDay.forEach((puzzle, index) => expect(puzzle).not.toEqual(tokyo[index]));
});

test('a link that was changed on its way opens in the app and in a frame', async ({ page }) => {
  const options = { shape: 'hex', size: '5x6', seed: 'Jr.' };
  const changed = `${linkTo('maze', options).replaceAll('&', '&amp;').replace('hex', 'h ex')}).`;
  for (const file of ['', 'play.html']) {
    await page.goto(`./${file}${changed}`);
    const shown = () => page.locator('maze-game').evaluate((game) => game.state?.options);
    await expect.poll(shown).toMatchObject(options);
  }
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
