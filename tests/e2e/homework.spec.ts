// Homework as a pupil does it: in the app, and in a learning platform.
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { readFile } from 'node:fs/promises';
import { seededRandom } from '../../src/core/random.js';
import { packPicture } from '../../src/pictures/formats/pack-picture.js';
import { parsePicture } from '../../src/pictures/formats/parse-picture.js';
import { findHandIns } from '../../src/player/packs/hand-in-code.js';
import { homeworkLink, homeworkOf } from '../../src/player/packs/homework.js';
import {
  appAlerts,
  button,
  dialog,
  expect,
  fillCells,
  game,
  HEART,
  open,
  openMenu,
  solveMaze,
  stateOf,
  test,
  walkMaze,
  type Site,
} from './support/app.js';

const MAZES = { game: 'maze', options: { size: '5x5', seed: 'a' }, series: { count: '2' } };
const TABLES = {
  game: 'color',
  options: { picture: 'tulip', mode: 'guided', questions: 'times:6,7/10', seed: 'a' },
};

const linkTo = async (parts, hasVersions = false) =>
  `./${await homeworkLink(homeworkOf({ id: 'pack', name: 'Week 3', parts }, hasVersions))}`;

async function signIn(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

async function play(page, name: string | RegExp, number: number) {
  await page.getByRole('button', { name }).click();
  await expect(page.getByText(`Puzzle ${number} of`)).toBeVisible();
  await expect(game(page)).toBeFocused();
}

async function reload(page: Page) {
  await page.evaluate(() => document.querySelector('playtags-app').stores.hasUnsaved());
  await page.reload();
  await expect(game(page)).toBeVisible();
}

async function handIn(page: Page) {
  await button(page, 'Hand in').click();
  const sheet = dialog(page, 'Hand in');
  const link = await sheet.getByLabel('Link', { exact: true }).inputValue();
  await button(sheet, 'Close').click();
  return (await findHandIns(link)).handIns[0];
}

test('help and wrong answers outlast a reload, and are handed in', async ({ page }) => {
  await page.goto(await linkTo([MAZES, TABLES]));
  await signIn(page, 'Ana');
  await play(page, /^1\. Maze/, 1);
  await expect(button(page, 'New game')).toHaveCount(0);
  await button(page, 'Path').click();
  await button(page, 'Path').click();
  await reload(page);
  await solveMaze(page);
  await play(page, 'Next puzzle', 2);
  await page.goBack();

  await play(page, /^3\. Color/, 3);
  const [{ question }] = (await stateOf(page)).questions;
  await game(page).evaluate((tag) => [tag.answer(0, '1'), tag.answer(0, '2')]);
  await reload(page);
  await openMenu(page);
  await expect(page.getByRole('button', { name: /New game|Print|Pictures/ })).toHaveCount(0);
  await page.keyboard.press('Escape');
  await button(page, 'All puzzles').click();

  expect(await handIn(page)).toMatchObject({
    name: 'Ana',
    puzzles: [
      { isFinished: true, assisted: true },
      { isFinished: false, seconds: 0 },
      { isFinished: false, wrong: [[question, 2]] },
    ],
  });
  await open(page);
  await expect(page.getByRole('link', { name: /Week 3.*1 of 3 done/ })).toBeVisible();
  const own = await page.evaluate(async () => {
    const { games, results } = document.querySelector('playtags-app').stores;
    return [await games.list('maze'), await games.list('color'), await results.read()].flat();
  });
  expect(own).toEqual([]);
});

test('pupils share a tablet, each with their own version @slow', async ({ page }) => {
  await page.goto(await linkTo([MAZES], true));
  await button(page, 'Start').click();
  await expect(page.getByText('Type your name first.')).toBeVisible();
  await signIn(page, 'Ana');
  await play(page, /^1\./, 1);
  await walkMaze(page, 'keyboard', 2);
  const anas = await stateOf(page);
  expect(anas.options.seed).not.toBe('a');
  await button(page, 'All puzzles').click();

  await button(page, 'Next pupil').click();
  await signIn(page, ' ana ');
  await expect(page.getByText('Someone of this name has begun here.')).toBeVisible();
  await signIn(page, 'Bne');
  await button(page, 'Change name').click();
  await signIn(page, 'Ben');
  expect(await handIn(page)).toMatchObject({ name: 'Ben', puzzles: [{ seconds: 0 }, {}] });

  await button(page, 'Change name').click();
  await expect(page.getByText('Are you someone else?')).toBeVisible();
  await button(page, 'Next pupil').click();
  await page.getByRole('button', { name: /^Ana/ }).click();
  await play(page, 'Go on', 1);
  expect(await stateOf(page)).toMatchObject({ options: anas.options, player: anas.player });
});

async function beginFromCredits(page: Page) {
  await open(page, 'credits');
  await page.goto(await linkTo([MAZES]));
  await signIn(page, 'Ana');
  await play(page, /^1\./, 1);
}

async function expectBackToCredits(page: Page) {
  await button(page, 'All puzzles').click();
  await expect(page.getByText('1 of 2 done')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/credits$/);
}

test('Back leaves the homework at once, however many puzzles were opened @slow', async ({
  page,
}) => {
  await beginFromCredits(page);
  await openMenu(page);
  await page.keyboard.press('Escape');
  await button(page, 'All puzzles').click();
  await play(page, /^1\./, 1);
  await solveMaze(page);
  await play(page, 'Next puzzle', 2);
  await expectBackToCredits(page);
});

test('Back has no dead press after a reload, or after the menu and Next puzzle @slow', async ({
  page,
}) => {
  await beginFromCredits(page);
  await reload(page);
  await openMenu(page);
  await page.keyboard.press('Escape');
  await solveMaze(page);
  await play(page, 'Next puzzle', 2);
  await page.goBack();
  await play(page, 'Go on', 2);
  await reload(page);
  await expectBackToCredits(page);
});

test('a pack is sent again with the same link, whatever was last chosen @slow', async ({
  page,
}) => {
  const address = page.getByLabel('Link', { exact: true });
  await open(page, 'print/maze?size=5&seed=a');
  await button(page, 'Send as homework').click();
  for (const hasVersions of [true, false]) {
    const before = await address.inputValue();
    await page.getByLabel('Give each pupil a version').setChecked(hasVersions);
    await expect(address).not.toHaveValue(before);
    const sent = await address.inputValue();
    await page.keyboard.press('Escape');
    await button(page, 'Send as homework').click();
    await expect(address).toHaveValue(sent);
  }
  await expect(page.getByText('too large for some chat apps')).toHaveCount(0);
});

test('a link that a chat would cut says how to shorten it @slow', async ({ page }) => {
  const random = seededRandom('noise');
  const row = () => Array.from({ length: 100 }, () => 'RP.'[random(3)]).join('');
  const noise = { ...HEART, rows: Array.from({ length: 100 }, row) };
  await open(page, `print/color?picture=${await packPicture(parsePicture(JSON.stringify(noise)))}`);
  await button(page, 'Send as homework').click();
  await expect(page.getByText('too large for some chat apps')).toBeVisible();
});

test('a second tab is no way around help @slow', async ({ page, context }) => {
  await page.goto(await linkTo([MAZES]));
  await signIn(page, 'Ana');
  await play(page, /^1\./, 1);
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Path').click();
  await expect.poll(async () => (await stateOf(page)).assisted).toBe(true);
});

test('a teacher’s own picture travels in the link, and resumes @slow', async ({ page }) => {
  const copy = await packPicture(parsePicture(JSON.stringify(HEART)));
  await page.goto(await linkTo([{ game: 'color', options: { picture: 'own-a' }, copy }]));
  await signIn(page, 'Ana');
  await play(page, /^1\./, 1);
  await fillCells(page, 'keyboard', 3);
  await reload(page);
  expect(await stateOf(page)).toMatchObject({ remaining: 8, picture: { name: HEART.name } });
});

test('a puzzle that cannot be fetched says so on the list @slow', async ({ page }) => {
  await page.goto(await linkTo([TABLES]));
  await signIn(page, 'Ana');
  await page.getByText('0 of 1 done').waitFor();
  await page.context().route(/\.js$/, (route) => route.abort());
  await button(page, 'Start').click();
  await expect(appAlerts(page)).toContainText('could not be loaded');
  await expect(page.getByText('0 of 1 done')).toBeVisible();
  await expect(appAlerts(page)).toContainText('could not be loaded');
});

test('a damaged link says so @slow', async ({ page }) => {
  await page.goto((await linkTo([MAZES])).slice(0, -9));
  await expect(page.getByText('This link is damaged')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Playtags home' })).toBeVisible();
});

/** Sends a pack of four mazes, and puts the files of its zip on the site. */
async function uploadZip(page: Page, site: Site) {
  await page.goto('./#/print/maze?size=5&seed=a');
  await button(page, 'Send as homework').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download for a learning platform').click(),
  ]);
  const files = unzipSync(await readFile(await download.path()));
  const start = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, 'text/xml');
    return manifest.querySelector('resource').getAttribute('href');
  }, strFromU8(files['imsmanifest.xml']));
  site.pages['/course/start.html'] = { body: Buffer.from(files[start]) };
  site.pages['/scorm.js'] = { body: await readFile('node_modules/scorm-again/dist/scorm12.js') };
}

/** A visit to a platform that has `cmi` from the last one. It notes each call that it refuses. */
async function launch(page: Page, site: Site, cmi = {}) {
  site.pages['/platform.html'] = {
    body: `<!doctype html><meta charset="utf-8"><script src="/scorm.js"></script><script>
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON({ cmi: ${JSON.stringify(cmi)} });
      window.errors = [];
      for (const call of ['LMSSetValue', 'LMSGetValue', 'LMSCommit', 'LMSFinish']) {
        const own = API[call].bind(API);
        API[call] = (...values) => {
          const answer = own(...values);
          if (API.lastErrorCode !== '0') errors.push([call, ...values]);
          return answer;
        };
      }
    </script><iframe src="/course/start.html" width="600" height="600"></iframe>`,
  };
  await page.goto(`${site.origin}/platform.html`);
  return page.frameLocator('iframe');
}

const cmiOf = (page: Page) => page.evaluate(() => API.renderCMIToJSONObject().cmi);

test('the SCORM zip resumes, and reports completion and a score @slow', async ({ page, site }) => {
  await uploadZip(page, site);
  let course = await launch(page, site, { core: { student_id: '7' } });
  await expect.poll(async () => (await cmiOf(page)).core.lesson_status).toBe('incomplete');
  const untouched = (await cmiOf(page)).suspend_data;
  await play(course, 'Start', 1);
  await game(course).evaluate((tag) => tag.moveTo(tag.state.hint));
  const { player } = await stateOf(course);
  await expect.poll(async () => (await cmiOf(page)).suspend_data).not.toBe(untouched);
  await page.locator('iframe').evaluate((frame) => frame.remove());
  const { core, suspend_data } = await cmiOf(page);
  expect(core.exit).toBe('suspend');
  expect(await page.evaluate(() => [API.isTerminated(), errors])).toEqual([true, []]);

  course = await launch(page, site, { core: { student_id: '7' }, suspend_data });
  await play(course, 'Go on', 1);
  expect((await stateOf(course)).player).toBe(player);
  await button(course, 'Resume').click();
  await solveMaze(course);
  await expect
    .poll(async () => (await cmiOf(page)).core)
    .toMatchObject({ lesson_status: 'incomplete', score: { raw: '25' } });
  for (const number of [2, 3, 4]) {
    await play(course, 'Next puzzle', number);
    await solveMaze(course);
  }
  await expect
    .poll(async () => (await cmiOf(page)).core)
    .toMatchObject({ lesson_status: 'completed', score: { raw: '100', min: '0', max: '100' } });
  expect(await page.evaluate(() => errors)).toEqual([]);

  await page.goto(`${site.origin}/course/start.html`);
  await page.getByText('No learning platform was found').click({ trial: true });
});
