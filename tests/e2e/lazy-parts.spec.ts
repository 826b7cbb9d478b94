import { button, dialog, expect, open, openMenu, stateOf, test, walkMaze } from './support/app.js';

test.use({ serviceWorkers: 'block' });

test('a dialog whose code fails to load says so, and opens at the next try', async ({
  page,
  site,
}) => {
  site.isBroken = (path) => path.includes('shape-dialog');
  await walkMaze(await open(page, 'maze?size=9'), 'keyboard', 2);
  await openMenu(page, 'Shape and size');
  await expect(page.getByRole('dialog')).toContainText('could not be loaded');

  site.isBroken = () => false;
  await button(page, 'Try again').click();
  await expect(dialog(page, 'Shape and size')).toBeVisible();
  expect((await stateOf(page)).steps).toBe(2);
});

test('a gallery that fails to load says so, and comes at the next try', async ({ page, site }) => {
  site.isBroken = (path) => /gallery-(?!dialog)/.test(path);
  await open(page, 'color');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');

  site.isBroken = () => false;
  await button(page, 'Try again').click();
  await expect.poll(async () => (await stateOf(page)).picture.name).toBe('Rainbow');
});
