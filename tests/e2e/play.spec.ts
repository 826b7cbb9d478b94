import { expect } from '@playwright/test';
import { readPack } from '../../scripts/locales/packs.js';
import { LEVELS } from '../../src/player/journey.js';
import { packPicture, parsePicture } from '../../src/entries/color.js';
import { packSave } from '../../src/entries/saves.js';
import { readFixture } from '../unit/support/fixtures.js';
import { TODAY } from './support/app.js';
import { button, game } from './support/find.js';
import {
  finishPicture,
  placeDisk,
  solveMaze,
  stepInMaze,
  test,
  visit,
  whenReady,
} from './support/guest.js';
import { HEART } from './support/moves.js';
import { stored } from './support/storage.js';

const LISTENER = `<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>`;

/** Shows a page of another origin with a frame for each link, and gives the frames. */
async function embed({ page, host, library }, links, attributes = 'sandbox="allow-scripts"') {
  const frames = links.map(
    (link) =>
      `<iframe src="${library.url}app/play.html#/${link}" width="560" height="315" ${attributes}></iframe>`,
  );
  await visit(page, host, LISTENER + frames.join(''));
  return links.map((_, index) => page.locator('iframe').nth(index).contentFrame());
}

async function stateIn(frame) {
  await whenReady(game(frame));
  return game(frame).evaluate(({ state: { options, steps, error } }) => ({
    options,
    steps,
    error,
  }));
}

test('all three play in a sandbox, and tell their parent', async ({ page, host, library }) => {
  const picture = await packPicture(parsePicture(JSON.stringify(HEART)));
  const [maze, disks, color] = await embed({ page, host, library }, [
    'maze?size=3',
    'disks?mode=pop',
    `color?picture=${picture}`,
  ]);
  await solveMaze(game(maze));
  await placeDisk(game(disks));
  await finishPicture(game(color));
  const heard = await page.evaluate(() => window.heard);
  expect(new Set(heard.map(({ source, type }) => `${source} ${type}`))).toEqual(
    new Set(['ready', 'start', 'change', 'end'].map((type) => `playtags game-${type}`)),
  );
  expect(heard.filter(({ type }) => type === 'game-end').map(({ detail }) => detail.game)).toEqual([
    'maze',
    'color',
  ]);
  await expect(button(maze, 'Full screen')).toHaveCount(0);
});

test('a maze is at least 270 px high, and can fill the screen', async ({ page, host, library }) => {
  const [frame] = await embed({ page, host, library }, ['maze?size=15'], 'allowfullscreen');
  await whenReady(game(frame));
  const height = () =>
    game(frame).evaluate((tag) => tag.boardToClient(0, 15).y - tag.boardToClient(0, 0).y);
  expect(await height()).toBeGreaterThanOrEqual(270);
  await button(frame, 'Full screen').click();
  await expect(button(frame, 'Full screen')).toHaveAttribute('aria-pressed', 'true');
});

test('frames of different puzzles keep their progress apart', async ({ page, host, library }) => {
  const show = () => embed({ page, host, library }, ['maze?size=8', 'maze?size=8&seed=a'], '');
  const [first] = await show();
  await stepInMaze(game(first));
  await stored(page.frames()[1], game(first));
  const { options } = await stateIn(first);
  expect(await Promise.all((await show()).map(stateIn))).toMatchObject([
    { options, steps: 1, error: null },
    { options: { seed: 'a' }, steps: 0, error: null },
  ]);
});

test('a frame resumes a game of a kind that the visitor chose @slow', async ({
  page,
  host,
  library,
}) => {
  const [frame] = await embed({ page, host, library }, ['disks?mode=fit'], '');
  await button(frame, 'New game').click();
  await button(frame, 'Zen').click();
  await expect(frame.getByRole('dialog')).toHaveCount(0);
  await placeDisk(game(frame));
  await stored(page.frames()[1], game(frame));
  const { options } = await stateIn(frame);
  await page.reload();
  expect(await stateIn(frame)).toMatchObject({ options, error: null });
  expect(await game(frame).evaluate(({ state }) => state.disks.length)).toBe(1);
});

test('another picture in the frame of a daily has its own name @slow', async ({
  page,
  host,
  library,
}) => {
  const [frame] = await embed({ page, host, library }, ['color?daily=2027-01-02']);
  await whenReady(game(frame));
  const bar = game(frame).locator('[part=status]');
  await expect(bar).toContainText('Daily');
  await game(frame).evaluate((tag) => tag.open({ picture: 'frog' }));
  await expect(bar).toContainText('Frog');
});

test('it takes a language, a theme, a level and a challenge', async ({ page, host, library }) => {
  const rival = await packSave(readFixture('maze-solved'));
  const [spanish, level, race] = await embed({ page, host, library }, [
    'maze?lang=es-MX&theme=dark',
    'maze?level=9',
    `maze?rival=${rival}&name=Ada+King+Lovelace`,
  ]);
  await expect(game(spanish)).toContainText(readPack('es').maze.name);
  await expect(game(spanish)).toHaveCSS('color-scheme', 'dark');
  expect((await stateIn(level)).options).toEqual(LEVELS[8].options);
  await expect(game(race)).toContainText('Ada King L…: 0:03');
});

test('a damaged link gets a message, and so does the parent', async ({ page, host, library }) => {
  const [frame] = await embed({ page, host, library }, ['maze?check=abcd&size=5']);
  await expect(frame.getByRole('alert')).toContainText('damaged');
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toMatchObject([{ type: 'game-error', detail: { code: 'damaged-link' } }]);
});

test('links have a title and a picture for chat previews', async ({ request, library }) => {
  for (const path of ['app/', 'app/play.html']) {
    const markup = await (await request.get(library.url + path)).text();
    expect(markup).toContain('property="og:title" content="Playtags"');
    const image = new URL(/og:image" content="(.+?)"/.exec(markup)[1], library.url + path);
    expect((await request.get(image.href)).ok()).toBe(true);
  }
});

for (const [place, attributes] of [
  ['menu', 'allowfullscreen'],
  ['bar', ''],
]) {
  test(`a frame goes on in the app from its ${place}`, async ({ page, host, library }) => {
    await page.clock.setSystemTime(TODAY);
    const [frame] = await embed({ page, host, library }, ['color?picture=fox'], attributes);
    await whenReady(game(frame));
    await game(frame).evaluate((tag) => tag.fillArea(tag.state.cursor));
    const savedIn = (where) => game(where).evaluate((tag) => tag.save());
    const { puzzle, log } = await savedIn(frame);
    expect(log).toHaveLength(1);

    // The bar has the button only in place of the one for full screen.
    const goOn = button(frame, 'Go on in the app');
    await expect(goOn).toHaveCount(place === 'bar' ? 1 : 0);
    if (place === 'menu') await button(frame, 'More').click();
    const [app] = await Promise.all([page.context().waitForEvent('page'), goOn.click()]);
    await app.waitForURL(/app\/#\/color$/);
    expect(await savedIn(app)).toMatchObject({ puzzle, log });
  });
}

test('a frame hands on no rival with another puzzle @slow', async ({ page, host, library }) => {
  const rival = await packSave(readFixture('maze-solved'));
  const [frame] = await embed({ page, host, library }, [`maze?rival=${rival}&name=Ada`], '');
  await whenReady(game(frame));
  await game(frame).evaluate((tag) => tag.open({ size: '9', seed: 'other' }));
  const opening = page.context().waitForEvent('page');
  await button(frame, 'Go on in the app').click();
  const app = await opening;
  await app.waitForURL(/app\/#\/maze$/);
  expect((await stateIn(app)).options).toMatchObject({ seed: 'other' });
  expect(await game(app).evaluate((tag) => Boolean(tag.rival))).toBe(false);
});

test('a frame that may store nothing still offers the app @slow', async ({
  page,
  host,
  library,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  const [frame] = await embed({ page, host, library }, ['maze'], '');
  await expect(button(frame, 'Go on in the app')).toBeVisible();
  await expect(game(frame)).not.toHaveAttribute('storage-key');
});
