import { LEVELS } from '../../src/player/journey.js';
import {
  appAlerts,
  button,
  expect,
  fitAll,
  link,
  open,
  reload,
  resultRows,
  settled,
  stateOf,
  test,
  walkMaze,
} from './support/app.js';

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
  await expect(link(await open(page), 'The journey Level 2, 3 stars')).toBeVisible();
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
