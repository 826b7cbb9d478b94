import { linkTo } from '../../src/player/links.js';
import {
  board,
  button,
  dialog,
  ending,
  expect,
  game,
  GAME_NAMES,
  heading,
  link,
  open,
  openNewMaze,
  openMenu,
  reload,
  scoreRows,
  settled,
  stateOf,
  test,
  walkMaze,
} from './support/app.js';
import { stored } from './support/storage.js';

const PHONE = { width: 390, height: 780 };
test.use({ viewport: PHONE, hasTouch: true, reducedMotion: 'reduce' });

const countInView = (page) =>
  page
    .getByRole('button')
    .or(page.getByRole('link'))
    .evaluateAll(
      (all) =>
        all.filter((each) => {
          const { right, left } = each.getBoundingClientRect();
          return right > 0 && left < innerWidth;
        }).length,
    );

test('at most 9 buttons and links are in view during play', async ({ page }) => {
  for (const route of [
    ...Object.keys(GAME_NAMES),
    'maze?shape=hex',
    'disks?mode=classic',
    'disks?mode=zen',
  ]) {
    const count = await countInView(await open(page, route));
    expect(count, route).toBeGreaterThan(3);
    expect(count, route).toBeLessThanOrEqual(9);
  }
});

test('the disk board takes at least 55% of the screen', async ({ page }) => {
  await open(page, 'disks?mode=classic');
  const [a, b] = await game(page).evaluate((tag) => [
    tag.boardToClient(0, 0),
    tag.boardToClient(400, 300),
  ]);
  expect(Math.abs((a.x - b.x) * (a.y - b.y)) / (PHONE.width * PHONE.height)).toBeGreaterThan(0.55);
});

test('a tall size fills the screen', async ({ page }) => {
  await openNewMaze(await open(page, 'maze'), 'Tall');
  const heightPx = await game(page).evaluate(
    (tag) => tag.boardToClient(0, tag.state.maze.rows).y - tag.boardToClient(0, 0).y,
  );
  expect(heightPx).toBeGreaterThan(0.72 * PHONE.height);
});

test('the pad is there for a screen reader, and once chosen stays in view', async ({ page }) => {
  await open(page, 'maze');
  await expect(button(page, 'Move up')).not.toBeInViewport();
  await expect(button(page, 'Zoom in')).toBeAttached();
  await openMenu(page);
  await button(page, 'Arrows and zoom').click();
  await button(page, 'Close').click();
  await walkMaze(page, 'keyboard', 1);
  await stored(page);
  await page.goto('about:blank');
  await open(page, 'maze?seed=another');
  await expect(button(page, 'Move up')).toBeInViewport();
});

test('only the first game has a hint', async ({ page }) => {
  const hint = page.getByText('the dot to the star');
  await open(page, 'maze?size=5');
  await expect(hint).toBeVisible();
  await walkMaze(page);
  await button(page, 'Play again').click();
  await stored(page);
  await reload(page);
  await expect(hint).toHaveCount(0);
});

test('Back closes a sheet, and then leaves the game', async ({ page }) => {
  await link(await open(page), 'Play Maze').click();
  await settled(page);
  await openMenu(page, 'How to play');
  const { y, height } = await page.getByRole('dialog').boundingBox();
  expect(y + height).toBeCloseTo(PHONE.height, 0);
  await page.evaluate(() => history.back());
  await expect(dialog(page, 'How to play')).toBeHidden();
  await expect(board(page)).toBeVisible();

  // A sheet that was closed by its button costs no second press.
  await openMenu(page);
  await button(page, 'Close').click();
  await page.evaluate(() => history.back());
  await expect(heading(page)).toHaveText('Three small games');
});

test('an ending leaves the board in view, and says when it is a new best', async ({ page }) => {
  await open(page, 'maze?size=5&seed=guest');
  for (const key of ['ArrowDown', 'ArrowUp']) await page.keyboard.press(key);
  await walkMaze(page);
  await expect(ending(page).getByRole('img')).toHaveAccessibleName('Stars: 2 of 3');
  await expect(ending(page)).not.toContainText('New best');
  const [stage, card] = [await board(page).boundingBox(), await ending(page).boundingBox()];
  expect(stage.y + stage.height).toBeLessThanOrEqual(card.y);
  expect(stage.height).toBeGreaterThan(300);

  await page.goto('about:blank');
  await walkMaze(await open(page, 'maze?size=5&seed=other'));
  await expect(ending(page).getByRole('img')).toHaveAccessibleName('Stars: 3 of 3');
  await expect(ending(page)).toContainText('New best!');
  await expect(await scoreRows(page)).toContainText(['100%', '97% 39 of 40']);
});

test('home shows the board of a game under way, as far as it has come', async ({ page }) => {
  const looks = [];
  for (const route of ['maze?size=9&seed=home', 'maze']) {
    await open(page, route);
    if ((await stateOf(page)).status === 'paused') await page.keyboard.press('Enter');
    await walkMaze(page, 'keyboard', 3);
    await open(page);
    const look = () =>
      page
        .getByRole('article')
        .locator('canvas')
        .evaluate((canvas) => canvas.toDataURL());
    await expect.poll(look).not.toBe(looks[0]);
    looks.push(await look());
  }
});

test('the first maze is medium, and a picture can be its outline', async ({ page }) => {
  expect((await stateOf(await open(page, 'maze'))).options.difficulty).toBe('medium');
  await openNewMaze(page);
  await page.getByText('More options').click();
  await button(page, 'Outline from a picture').click();
  await button(page, 'Fox').click();
  await expect.poll(async () => (await stateOf(page)).options.outline).toMatch(/^m20-/);
  const { options } = await stateOf(page);
  await page.goto('about:blank');
  expect((await stateOf(await open(page, linkTo('maze', options).slice(2)))).options).toEqual(
    options,
  );
});
