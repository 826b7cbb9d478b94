import { readPack } from '../../scripts/locales/packs.js';
import { packSave } from '../../src/entries/saves.js';
import { readFixture } from '../unit/support/fixtures.js';
import {
  button,
  dialog,
  ending,
  expect,
  game,
  link,
  open,
  openMenu,
  placeDisks,
  pointAt,
  stateOf,
  test,
  walkMaze,
} from './support/app.js';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' });

const MOST_CONTROLS = 12;

/** What an ending offers, with the main button first. */
async function offers(page) {
  await expect(ending(page)).toBeVisible();
  const controls = game(page).locator(':is(.ending, [slot=next], [slot=ending]) :is(a, button)');
  const main = await controls.and(page.locator('.primary:visible')).allInnerTexts();
  const others = await controls.and(page.locator(':not(.primary):visible')).allInnerTexts();
  return [...main, ...others.sort()];
}

for (const host of ['./#/', './play.html#/']) {
  test(`no More sheet at ${host} has over ${MOST_CONTROLS} controls, or two ways to print`, async ({
    page,
  }) => {
    const races = [
      `maze?rival=${await packSave(readFixture('maze-solved'))}`,
      `disks?rival=${await packSave(readFixture('disks-timeout'))}`,
    ];
    for (const route of [
      'maze',
      'disks',
      'disks?mode=classic',
      'disks?mode=pop',
      'color',
      ...races,
    ]) {
      await page.goto('about:blank');
      await page.goto(host + route);
      await openMenu(page);
      await expect(button(page, 'How to play')).toBeVisible();
      const names = await game(page)
        .locator(
          ':is(dialog .body, [slot=menu]) :is(a, button, input, select, summary), button[slot=menu]',
        )
        .allInnerTexts();
      expect(names.length, `${route}: ${names}`).toBeLessThanOrEqual(MOST_CONTROLS);
      expect(names.filter((name) => /print|download/i.test(name)).length, route).toBeLessThan(2);
    }
  });
}

test('the header of another page is a way back and a title', async ({ page }) => {
  const header = (await open(page, 'credits')).getByRole('banner');
  await expect(header).toMatchAriaSnapshot(`
    - banner:
      - /children: equal
      - link "Playtags home"
      - heading "Credits"
  `);
});

test('a poor level offers another try first, and a good one the next level', async ({ page }) => {
  await open(page, 'maze?level=1');
  await game(page).evaluate((tag) => {
    const { maze } = tag.state;
    const explore = (cell, from) => {
      for (const next of maze.links(cell)) {
        if (next === from || next === maze.finish) continue;
        tag.moveTo(next);
        explore(next, cell);
        tag.moveTo(cell);
      }
    };
    explore(tag.state.player);
  });
  await walkMaze(page);
  await expect.poll(() => offers(page)).toEqual(['Try again', 'Next level']);
  await button(page, 'Try again').click();
  await expect(ending(page)).toBeHidden();
  await walkMaze(page);
  await expect
    .poll(() => offers(page))
    .toEqual(['Next level', 'Challenge a friend', 'Race your best']);

  await button(page, 'Race your best').click();
  await expect(ending(page)).toBeHidden();
  await walkMaze(page);
  await expect
    .poll(() => offers(page))
    .toEqual(['Race your best', 'Challenge a friend', 'Next level']);
});

test('a game that is lost after one disk offers no challenge', async ({ page }) => {
  for (const count of [3, 1]) {
    await placeDisks(await open(page, `disks?time-limit=off&seed=${count}`), 'mouse', count);
    await pointAt(page, 'mouse', { x: 398, y: 298 });
    await expect(button(page, 'Play again')).toBeVisible();
    await expect(button(page, 'Challenge a friend')).toHaveCount(count > 1 ? 1 : 0);
  }
});

test('the app’s buttons in an ending take no tap in its first half second', async ({ page }) => {
  await open(page, 'maze?level=1');
  const setTime = (ms) =>
    ending(page).evaluate((card, ms) => {
      const [guard] = card.getAnimations();
      guard.pause();
      guard.currentTime = ms;
    }, ms);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await walkMaze(page);
  const { x, y } = await link(page, 'Next level').boundingBox();
  await setTime(499);
  await page.touchscreen.tap(x + 50, y + 20);
  await setTime(499);
  expect((await stateOf(page)).status).toBe('ended');
  await setTime(700);
  await page.touchscreen.tap(x + 50, y + 20);
  await expect(game(page)).toContainText('Level 2');
});

test('Back closes only the topmost sheet', async ({ page }) => {
  await placeDisks(await open(page, 'disks?mode=zen'), 'mouse', 3);
  await button(page, 'New game').click();
  await button(page, 'Pop').click();
  for (const name of ['Start over?', 'New game']) {
    await expect(dialog(page, name)).toBeVisible();
    await page.evaluate(() => history.back());
    await expect(dialog(page, name)).toBeHidden();
  }
  await expect(game(page)).toBeVisible();
});

test('Embed drops a choice that a later one rules out', async ({ page }) => {
  const snippet = (await open(page, 'embed/disks?time-limit=10')).getByLabel('Paste this');
  await expect(snippet).toHaveValue(/time-limit=10/);
  await page.getByLabel('Pop').check();
  await expect(snippet).toHaveValue(/disks\?mode=pop"/);
});

/** Runs in the page: the words that are split over two lines, or that reach beyond the screen. */
function wordsThatDoNotFit() {
  const textsIn = (node) =>
    node instanceof Text
      ? [node]
      : [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(textsIn);
  const isShown = ({ parentElement }) =>
    parentElement?.checkVisibility() && !parentElement.closest('.unseen, .tucked, svg, textarea');
  return textsIn(document.body)
    .filter(isShown)
    .flatMap((node) =>
      // Japanese may break between any two signs.
      [...node.data.matchAll(/\p{sc=Latin}+|\p{L}/gu)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const lines = [...range.getClientRects()];
        return lines.length > 1 || lines[0]?.right > innerWidth ? word : [];
      }),
    );
}

for (const language of ['de', 'ja']) {
  test.describe(`in a browser that asks for ${language}`, () => {
    test.use({ locale: language });

    test('long words fit at 360 px', async ({ page }) => {
      const { app, common } = readPack(language);
      const sheets = {
        '': app.settings,
        maze: common.more,
        disks: common.more,
        color: common.more,
      };
      for (const route of [...Object.keys(sheets), 'daily', 'embed', 'print', 'credits']) {
        await page.goto('about:blank');
        await page.goto(`./#/${route}`);
        await page.locator('main[aria-busy=false]').waitFor();
        if (route in sheets) {
          await button(page, sheets[route]).click();
          await page.getByRole('dialog').waitFor();
        }
        expect(await page.evaluate(wordsThatDoNotFit), route).toEqual([]);
      }
    });
  });
}

test('a first visit to a game ends up in the app’s typeface', async ({ page }) => {
  await open(page, 'maze');
  await page.waitForFunction(() => document.fonts.check('1em Nunito'));
  await openMenu(page);
  await expect(page.locator('body')).toHaveCSS('font-family', /^Nunito/);
});
