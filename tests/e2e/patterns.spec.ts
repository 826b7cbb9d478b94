// A generated picture goes wherever another does.
import sharp from 'sharp';
import { PATTERNS } from '../../src/pictures/patterns/catalog.js';
import { generatePicture } from '../../src/pictures/patterns/generate-picture.js';
import {
  addToPack,
  button,
  dialog,
  ending,
  expect,
  fillCells,
  game,
  install,
  link,
  navigate,
  newDevice,
  open,
  reload,
  saveOf,
  scoreRows,
  scoreTitles,
  sharedLink,
  stateOf,
  test,
} from './support/app.js';
import { exportBackup, importBackup } from './support/backups.js';
import { scan } from './support/scan.js';
import { stored } from './support/storage.js';

const QUILT = { pattern: 'quilt', size: 'small', seed: 'a/b' } as const;
const routeOf = (options) => `color?${new URLSearchParams(options)}`;

async function beginQuilt(page) {
  await fillCells(await open(page, routeOf(QUILT)), 'keyboard', 2);
  await stored(page);
}

const expectQuilt = (page) =>
  expect.poll(() => stateOf(page)).toMatchObject({ options: QUILT, score: 2 });

test('it fetches its own family alone, and outlasts a reload', async ({ page, site }) => {
  await beginQuilt(page);
  await reload(page);
  await expectQuilt(page);
  await open(page);
  await reload(page);
  const card = page.getByRole('article').filter({ hasText: 'Quilt' });
  await expect(card.locator('canvas')).toBeVisible();
  const isFetched = (id) => site.requests.some((path) => path.includes(`/assets/${id}-`));
  expect(PATTERNS.filter(isFetched)).toEqual(['quilt']);
});

test('a family that fails to load costs no game', async ({ page, site }) => {
  await beginQuilt(page);
  site.isBroken = (path) => path.includes('/quilt-');
  await page.reload();
  await expect(page.getByRole('alert').first()).toContainText('could not be loaded');
  await expect.poll(async () => (await stateOf(page)).picture.name).toBe('Rainbow');
  site.isBroken = () => false;
  await reload(page);
  await expectQuilt(await open(page, routeOf(QUILT)));
});

test('a backup has its seed, and opens where no family has loaded', async ({
  page,
  browser,
  site,
}) => {
  await beginQuilt(page);
  await open(page);
  await reload(page);
  const backup = await exportBackup(page);
  expect(String(backup)).not.toContain('cells');
  const other = await newDevice(browser, { baseURL: site.url });
  await importBackup(await open(other), backup, '1');
  await expectQuilt(await open(other, 'color'));
  await other.close();
});

test('load() fetches the family of a save', async ({ page, browser, site }) => {
  await beginQuilt(page);
  const other = await open(await newDevice(browser, { baseURL: site.url }), 'color');
  const saved = await saveOf(page);
  const afterRefusal = await game(other).evaluate(
    async (tag, damaged) => {
      tag.picture = 'fox';
      const { code } = await tag.load(damaged).catch((failure) => failure);
      await tag.whenReady();
      return [code, tag.state.options.picture];
    },
    { ...saved, log: [[0, 'redo']] },
  );
  expect(afterRefusal).toEqual(['damaged-save', 'fox']);
  await reload(other);
  await game(other).evaluate((tag, whole) => tag.load(whole), saved);
  await expectQuilt(other);
  await other.close();
});

test('Share gives a short link, and Embed a tag and a frame', async ({ page }) => {
  await navigate(await open(page, routeOf(QUILT)), 'Share');
  expect(await sharedLink(page)).toMatch(
    /\?check=\w+&pattern=quilt&size=small&seed=a%2Fb&mode=guided$/,
  );
  await link(page, 'Put it on a site').click();
  const preview = game(page.frameLocator('iframe'));
  await expect(preview).toContainText('Quilt');
  expect(await preview.evaluate(({ state }) => state.options)).toMatchObject(QUILT);
  await page.getByRole('radio', { name: 'A tag' }).check();
  const snippet = page.getByLabel('Paste this');
  await expect(snippet).toHaveValue(/<color-by-number pattern="quilt" size="small" seed="a\/b"/);

  await page.getByLabel('Palette').selectOption({ index: 1 });
  await expect(snippet).toHaveValue(/<color-by-number picture="p1_[\w-]+" lang="en">/);
  await page.getByLabel('Palette').selectOption({ index: 0 });
  await expect(snippet).toHaveValue(/<color-by-number pattern="quilt" size="small" seed="a\/b"/);
});

test('a large one prints with a code that opens it', async ({ page }) => {
  const large = { ...QUILT, size: 'large' };
  await page.setViewportSize({ width: 1600, height: 2400 });
  await addToPack(await open(page, routeOf(large)));
  await page.getByLabel('Add QR codes').check();
  const sheet = page.getByRole('img', { name: 'Preview' }).locator('svg');
  const scanSheet = async () => {
    const svg = await sheet.evaluate((node) => new XMLSerializer().serializeToString(node));
    return scan(await sharp(Buffer.from(svg), { density: 110 }).png().toBuffer());
  };
  await expect(sheet).toContainText('Quilt');
  await expect.poll(scanSheet).toContain('pattern=quilt&size=large&seed=a%2Fb');
});

test('it opens in Draw', async ({ page }) => {
  await beginQuilt(page);
  await open(page, 'draw');
  await button(page, 'More').click();
  await button(page, 'New or open').click();
  await dialog(page, 'New or open')
    .getByRole('group', { name: 'Under way' })
    .getByRole('button')
    .click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Play').click();
  const { cells } = generatePicture(QUILT);
  await expect.poll(async () => (await stateOf(page)).picture.cells).toEqual(cells);
});

test.describe('offline', () => {
  test.use({ installs: true });

  test('every family opens, and a finished one is on the score board', async ({ page, site }) => {
    await install(page);
    await site.stop();
    for (const pattern of PATTERNS) {
      const recipe = { ...QUILT, pattern };
      await open(page, routeOf({ ...recipe, mode: 'auto' }));
      expect((await stateOf(page)).picture.cells).toEqual(generatePicture(recipe).cells);
    }
    const { name } = (await stateOf(page)).picture;
    await game(page).evaluate((tag) => {
      const { filled } = tag.state;
      for (let cell = 0; cell < filled.length; cell++) if (filled[cell] < 0) tag.fillArea(cell);
    });
    await expect(ending(page)).toContainText('Finished!');
    await expect((await scoreRows(page)).locator('canvas')).toHaveCount(1);
    await expect(scoreTitles(page)).toContainText([name]);
  });
});
