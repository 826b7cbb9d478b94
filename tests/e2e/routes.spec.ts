import { basename } from 'node:path';
import sharp from 'sharp';
import { picturesAfter } from '../../src/games/color/picture-order.js';
import {
  board,
  button,
  continueLinks,
  dialog,
  expect,
  GAME_NAMES,
  heading,
  install,
  link,
  navigate,
  open,
  openMenu,
  placeDisks,
  PLAY,
  saveOf,
  settled,
  stateOf,
  test,
  walkMaze,
} from './support/app.js';
import { stored } from './support/storage.js';

test('each game opens from the home page with the keyboard, and Back returns', async ({ page }) => {
  await open(page);
  for (const [route, name] of Object.entries(GAME_NAMES)) {
    await link(page, `Play ${name}`).click();
    await expect(page).toHaveURL(`./#/${route}`);
    await expect(page).toHaveTitle(`${name} · Playtags`);
    await expect(board(page)).toBeFocused();
    await page.goBack();
    await expect(heading(page)).toHaveText('Three small games');
  }
});

test('leaving a game pauses it, and Back finds it as it was', async ({ page }) => {
  await open(page, 'maze?size=10&seed=back');
  await walkMaze(page, 'keyboard', 4);
  const { player } = await stateOf(page);
  await navigate(page, 'Credits');
  await settled(page);
  await page.goBack();
  await expect(board(page)).toBeFocused();
  expect(await stateOf(page)).toMatchObject({ status: 'paused', player });
});

test('the settings dialog stops the clock while it covers a game', async ({ page }) => {
  await open(page, 'disks?time-limit=600');
  await placeDisks(page, 'mouse', 1);
  await navigate(page, 'Settings');
  await expect(dialog(page, 'Settings')).toBeVisible();
  expect((await stateOf(page)).status).toBe('paused');
});

test('a route may be typed loosely, and an unknown one leads home', async ({ page }) => {
  await page.goto('./#Maze/');
  await expect(board(page)).toBeFocused();
  await page.goto('./#/chess');
  await expect(page.getByText('That link leads nowhere')).toBeVisible();
  await expect(page).toHaveURL('./#/');
});

test('a link that is followed just as a page opens is not lost', async ({ page }) => {
  await page.addInitScript(() => {
    const follow = () => (location.hash = '#/chess');
    addEventListener('page-open', follow, { capture: true, once: true });
  });
  await page.goto('./#/maze');
  await expect(page.getByText('That link leads nowhere')).toBeVisible();
});

test('New game, High scores and Credits are within two taps on every page of a phone @slow', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const route of ['', 'maze', 'disks', 'color', 'scores', 'credits', 'embed']) {
    await open(page, route);
    if (route === 'maze' || route === 'disks')
      await expect(button(page, 'New game').first()).toBeInViewport();
    if (route in GAME_NAMES) await openMenu(page);
    else if (route) await link(page, 'Playtags home').click();
    await expect(button(page, 'New game').first()).toBeInViewport();
    await expect(link(page, 'High scores')).toBeInViewport();
    await expect(link(page, 'Credits')).toBeInViewport();
  }
});

for (const [route, name] of Object.entries(GAME_NAMES)) {
  test(`New game on the home page starts another ${name} and keeps the old one`, async ({
    page,
  }) => {
    await open(page, route === 'disks' ? 'disks?mode=zen' : route);
    await PLAY[route](page, 'keyboard', 3);
    await stored(page);
    const before = await saveOf(page);
    await open(page);
    await button(page, 'New game').click();
    await link(dialog(page, 'New game'), name).click();
    await expect.poll(async () => (await stateOf(page)).status).toBe('ready');
    await expect(board(page)).toBeFocused();
    expect((await saveOf(page)).puzzle).not.toEqual(before.puzzle);

    await open(page);
    await continueLinks(page).click();
    await settled(page);
    await expect.poll(async () => (await saveOf(page)).log).toEqual(before.log);
  });
}

test('New game on the home page passes over a picture that has been begun', async ({ page }) => {
  const [next, afterNext] = picturesAfter('fox');
  for (const picture of [next, 'fox']) {
    await PLAY.color(await open(page, `color?picture=${picture}`), 'keyboard', 1);
    await stored(page);
  }
  await open(page, 'color?new');
  expect(await stateOf(page)).toMatchObject({ status: 'ready', options: { picture: afterNext } });
});

test('Install uses the prompt of the browser, and goes once installed', async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').click();
  await expect(button(page, 'Install')).toHaveCount(0);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Safari/604.1' });

  test('Install gives instructions', async ({ page }) => {
    await open(page);
    await button(page, 'Install').click();
    await expect(dialog(page, 'Install Playtags')).toContainText('Share button');
  });
});

test.describe('once installed', () => {
  test.use({ installs: true });

  test('the manifest is sound, with real icons and working shortcuts', async ({ page, site }) => {
    await install(page);
    const devTools = await page.context().newCDPSession(page);
    const { url, errors, data } = await devTools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const { icons, shortcuts, start_url, scope, display } = JSON.parse(data!);
    expect([start_url, scope].map((path) => new URL(path, url).href)).toEqual([site.url, site.url]);
    expect(display).toBe('standalone');
    expect(icons.map(({ sizes, purpose }) => `${sizes} ${purpose}`)).toEqual(
      expect.arrayContaining(['192x192 any', '512x512 any', '512x512 maskable']),
    );
    for (const { src, sizes } of icons) {
      const file = await (await page.request.get(new URL(src, url).href)).body();
      const { width, height } = await sharp(file).metadata();
      expect(`${width}x${height}`).toBe(sizes);
    }
    expect(shortcuts).toHaveLength(4);
    for (const shortcut of shortcuts) {
      await page.goto(new URL(shortcut.url, url).href);
      await expect(heading(page)).toHaveText(shortcut.name);
    }
  });
});

test('a card offers Resume once its game is begun', async ({ page }) => {
  await walkMaze(await open(page, 'maze?size=9'), 'keyboard', 2);
  await link(page, 'Playtags home').click();
  await link(page, 'Resume Maze').click();
  await settled(page);
  expect(await stateOf(page)).toMatchObject({ status: 'paused', steps: 2 });
});

test('a link outlasts a reload that comes while it is opening', async ({ page }) => {
  // The game's own script does not arrive, so the link cannot have been followed.
  const isLazy = ({ pathname }: URL) => /^color-.*\.js$/.test(basename(pathname));
  await page.route(isLazy, () => undefined);
  const asked = page.waitForRequest((request) => isLazy(new URL(request.url())));
  await page.goto('./#/color?picture=fox', { waitUntil: 'commit' });
  await asked;
  await page.route(isLazy, (route) => route.continue());
  await page.reload();
  await settled(page);
  expect(await stateOf(page)).toMatchObject({ options: { picture: 'fox' } });
});
