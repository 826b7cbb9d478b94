import { albumOf } from '../../src/pictures/gallery/album.js';
import { GALLERY } from '../../src/pictures/gallery/catalog.js';
import { button, dialog, expect, open, stateOf, test, walkMaze } from './support/app.js';

test('a dialog whose code fails to load says so, and opens at the next try', async ({
  page,
  site,
}) => {
  site.isBroken = (path) => path.includes('new-game-dialog');
  await walkMaze(await open(page, 'maze?size=9'), 'keyboard', 2);
  await button(page, 'New game').click();
  await expect(page.getByRole('dialog')).toContainText('could not be loaded');

  site.isBroken = () => false;
  await button(page, 'Try again').click();
  await expect(dialog(page, 'New game')).toBeVisible();
  expect((await stateOf(page)).steps).toBe(2);
});

test('a gallery that fails to load says so, and comes at the next try', async ({ page, site }) => {
  site.isBroken = (path) => path.includes('/outdoors-');
  await open(page, 'color');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');

  site.isBroken = () => false;
  await button(page, 'Try again').click();
  await expect.poll(async () => (await stateOf(page)).picture.name).toBe('Rainbow');
});

test('a link to a gallery picture fetches its album and no other', async ({ page, site }) => {
  await open(page, 'color?picture=fox');
  const albums = new Set(GALLERY.map(({ theme }) => albumOf(theme)));
  const isFetched = (album) => site.requests.some((path) => path.includes(`/assets/${album}-`));
  expect([...albums].filter(isFetched)).toEqual(['animals']);
});
