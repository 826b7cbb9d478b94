import {
  addPicture,
  board,
  button,
  ending,
  expect,
  fillCells,
  GAME_NAMES,
  heading,
  HEADINGS,
  install,
  link,
  open,
  placeDisks,
  pointAt,
  reload,
  scoreRows,
  scoreTitles,
  stateOf,
  test,
  walkMaze,
} from './support/app.js';

test.use({ hasTouch: true, installs: true });

test.beforeEach(async ({ page, site }) => {
  await install(page);
  await site.stop();
});

test('every route opens from nothing but the cache', async ({ page, context }) => {
  const failures: string[] = [];
  context.on('requestfailed', (request) => failures.push(request.url()));
  for (const [route, title] of Object.entries(HEADINGS)) {
    const tab = await open(await context.newPage(), route);
    await expect(heading(tab)).toHaveText(title);
    if (route in GAME_NAMES) await expect(board(tab)).toBeFocused();
    if (route === 'scores') await expect(tab.getByText('No scores yet')).toBeVisible();
    if (route === 'embed') await expect(tab.getByText('need a connection')).toBeVisible();
    await expect(tab.getByText('could not be loaded')).toHaveCount(0);
    await tab.waitForLoadState('networkidle');
    await tab.close();
  }
  expect(failures.filter((url) => !/(sw\.js|play\.html)$/.test(url))).toEqual([]);

  await page.goto('./index.html?utm_source=mail#/credits');
  await link(page, 'The notices file has each license in full.').click();
  await expect(page.locator('body')).toContainText('Apache License');
});

for (const hand of ['keyboard', 'mouse', 'touch'] as const) {
  test(`each game is finished by ${hand} and reaches the score board @slow`, async ({ page }) => {
    await open(page, 'maze?size=5&seed=offline');
    await walkMaze(page, hand);
    await expect(ending(page)).toContainText('Solved without a wrong step!');

    await open(page, 'disks?time-limit=off&seed=offline');
    await placeDisks(page, hand, 3);
    if (hand === 'keyboard')
      for (const key of ['Shift+ArrowLeft', 'Enter']) await page.keyboard.press(key);
    else await pointAt(page, hand, (await stateOf(page)).disks[1]);
    await expect(ending(page)).toContainText('Game over');
    expect((await stateOf(page)).score).toBe(3);

    await open(page, 'color');
    await addPicture(page);
    await fillCells(page, hand);
    await expect(ending(page)).toContainText('Finished!');

    await expect(await scoreRows(page)).toHaveCount(3);
    await reload(page);
    await expect(scoreTitles(page)).toHaveText([
      'Heart of mine',
      'Classic, no clock',
      'Square 5×5',
    ]);
  });
}

for (const shape of ['square', 'hex', 'triangle', 'circle']) {
  test(`a ${shape} maze is solved by keyboard and by touch @slow`, async ({ page }) => {
    await open(page, `maze?shape=${shape}&size=6&seed=shapes`);
    for (const hand of ['keyboard', 'touch'] as const) {
      expect(await stateOf(page)).toMatchObject({ status: 'ready', options: { shape } });
      await walkMaze(page, hand);
      expect(await stateOf(page)).toMatchObject({ outcome: 'solved', assisted: false });
      await button(page, 'Play again').tap();
    }
    await expect(await scoreRows(page)).toHaveCount(2);
  });
}
