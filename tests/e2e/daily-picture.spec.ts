import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import {
  button,
  dialog,
  expect,
  fillCells,
  finishPicture,
  game,
  link,
  navigate,
  open,
  openMenu,
  reload,
  settled,
  sharedLink,
  stateOf,
  test,
} from './support/app.js';

test('a generated daily is a mystery, keeps the streak, and can be played late', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-01-06T12:00Z');
  await link(await open(page), 'Daily Color by number').click();
  await settled(page);
  await fillCells(page, 'keyboard', 2);
  await reload(page);
  expect((await stateOf(page)).options).toMatchObject({ pattern: 'quilt', seed: '2027-01-06' });
  expect(await game(page).ariaSnapshot()).not.toContain('Quilt');
  await navigate(page, 'Share');
  expect(await sharedLink(page)).toMatch(/#\/color\?check=\w+&daily=2027-01-06$/);
  await expect((await open(page)).getByRole('article').last()).toContainText('Mystery');

  await finishPicture(await open(page, 'color?daily=2027-01-06'));
  await expect(button(page, 'Save or share')).toBeVisible();
  await expect(link(await open(page), /^Daily Color by number ✓/)).toBeVisible();

  await finishPicture(await open(page, 'color?daily=2027-01-04'));
  await expect(button(page, 'Save or share')).toBeVisible();
  await open(page, 'daily?date=2027-01-04');
  await expect(link(page, /^Daily Color by number ✓.*late/i)).toBeVisible();
  await expect(button(page, 'Wednesday, January 6: 1 of 3')).toBeVisible();
});

test('a finished daily leads to the next picture, and opens again from High scores', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-01-06T12:00Z');
  await finishPicture(await open(page, 'color?daily=2027-01-06'));
  await link(page, 'Next picture').click();
  await expect.poll(async () => (await stateOf(page)).status).toBe('ready');
  expect((await stateOf(page)).options.seed).not.toBe('2027-01-06');

  await open(page, 'scores');
  await page.locator('score-board').getByRole('link', { name: 'Quilt' }).click();
  await settled(page);
  await openMenu(page, 'Save or share');
  await page.getByRole('radio', { name: 'Full screen' }).check();
  await page.getByRole('slider', { name: 'Position' }).fill('0');
  const save = button(dialog(page, 'Save or share'), 'Save');
  const [download] = await Promise.all([page.waitForEvent('download'), save.click()]);
  expect((await sharp(await readFile(await download.path())).stats()).isOpaque).toBe(true);
});

test.describe('on a phone that is held sideways', () => {
  const size = { width: 780, height: 390 };
  test.use({
    viewport: size,
    contextOptions: { screen: size },
    deviceScaleFactor: 3,
    hasTouch: true,
  });

  test('a picture that was finished before is saved as an upright wallpaper', async ({ page }) => {
    await finishPicture(await open(page, 'color?picture=heart'));
    await expect(button(page, 'Save or share')).toBeVisible();
    await open(page, 'color?picture=fox');
    await open(page, 'color?picture=heart&mode=auto');
    await openMenu(page, 'Save or share');
    await page.getByRole('radio', { name: 'Wallpaper' }).check();
    const save = button(dialog(page, 'Save or share'), 'Save');
    const [download] = await Promise.all([page.waitForEvent('download'), save.click()]);
    const image = sharp(await readFile(await download.path()));
    expect(download.suggestedFilename()).toBe('heart-wallpaper.png');
    expect(await image.metadata()).toMatchObject({ width: 1170, height: 2340 });
    expect((await image.stats()).isOpaque).toBe(true);
  });
});

test('only a finished picture is shared, and calling that off saves nothing', async ({ page }) => {
  await page.addInitScript(() => {
    const share = async ({ files: [file] }) => {
      const { width, height } = await createImageBitmap(file);
      setTimeout(() => (document.title = `${file.name} ${file.type} ${width}x${height}`));
      throw new DOMException('', 'AbortError');
    };
    Object.assign(navigator, { share, canShare: () => true });
    HTMLAnchorElement.prototype.click = () => {
      throw new Error('A download has begun.');
    };
  });
  await openMenu(await open(page, 'color?picture=heart'));
  await expect(button(page.getByRole('dialog'), 'Print worksheets')).toBeVisible();
  await expect(button(page, 'Save or share')).toBeHidden();
  await button(page, 'Close').click();

  await finishPicture(page);
  await button(page, 'Save or share').click();
  await button(dialog(page, 'Save or share'), 'Share').click();
  await expect(page).toHaveTitle('heart.png image/png 1600x1600');
});
