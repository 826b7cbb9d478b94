import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import {
  addToPack,
  addPicture,
  button,
  chooseFile,
  expect,
  HEART,
  open,
  openMenu,
  settled,
  test,
  walkMaze,
} from './support/app.js';
import { stateOf } from './support/moves.js';
import { scan } from './support/scan.js';

const POINTS = { A4: [595, 842], Letter: [612, 792] };

/** The size of each page that the browser prints, in whole points, and whether any holds a bitmap. */
async function printed(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(([, ...size]) =>
    size.map((side) => Math.round(side)),
  );
  return { sizes, isVector: !pdf.includes('/Subtype /Image') };
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

for (const [paper, size] of Object.entries(POINTS)) {
  test(`a class set of mazes prints on ${paper} with no blank page`, async ({ page }) => {
    await openMenu(await open(page, 'maze?shape=hex'), 'Print worksheets');
    await page.getByLabel('Number of mazes').fill('60');
    await page.getByRole('radio', { name: '6', exact: true }).check();
    await page.getByText('Page layout').click();
    await page.getByRole('radio', { name: paper, exact: true }).check();
    await expect(page.getByText('Pages: 20')).toBeVisible();
    expect(await printed(page)).toEqual({ sizes: Array(20).fill(size), isVector: true });
  });

  test(`a large picture spreads over ${paper} pages, with its answer`, async ({ page }) => {
    await openMenu(await open(page, 'color?picture=valley'), 'Print worksheets');
    await page.getByText('Page layout').click();
    await page.getByRole('radio', { name: paper, exact: true }).check();
    await expect(page.getByText('Pages: 1')).toBeVisible();
    await page.getByRole('radio', { name: '8 mm' }).check();
    await page.getByLabel('Add answers').check();
    const { sizes, isVector } = await printed(page);
    expect([sizes.length > 4, isVector]).toEqual([true, true]);
    for (const each of sizes) expect(each).toEqual(size);
  });
}

test('the paper and layout are remembered for the next set', async ({ page }) => {
  await openMenu(await open(page, 'maze'), 'Print worksheets');
  await page.getByText('Page layout').click();
  await page.getByLabel('Title').fill('Class 4b');
  for (const name of ['A4', '2']) await page.getByRole('radio', { name, exact: true }).check();
  await button(page, 'Close').click();
  await openMenu(page, 'Print worksheets');
  await expect(page.getByLabel('Title')).toHaveValue('Class 4b');
  expect((await printed(page)).sizes).toEqual(Array(4).fill(POINTS.A4));
});

test('a book of rising mazes prints on 6 × 9 inch pages @slow', async ({ page }) => {
  await openMenu(await open(page, 'maze?size=12&difficulty=hard'), 'Print worksheets');
  await page.getByLabel('Number of mazes').fill('24');
  await page.getByLabel('Rising difficulty').check();
  await page.getByText('Page layout').click();
  for (const name of ['1', '6 × 9 in'])
    await page.getByRole('radio', { name, exact: true }).check();
  await page.getByLabel('Lay it out as a book').check();
  expect((await printed(page)).sizes).toEqual(Array(24 + 4).fill([432, 648]));
  await expect(page.locator('playtags-pages > svg').last()).toContainText(/28$/);
});

test('two sets of mazes each keep their own choices @slow', async ({ page }) => {
  await open(page, 'print');
  const sets = [
    ['Hexagon', '2', 'Prim'],
    ['Circle', '6', 'Wilson'],
  ];
  const radio = (index: number, name: string) =>
    page.locator('.part').nth(index).getByRole('radio', { name, exact: true, includeHidden: true });
  for (const [index, names] of sets.entries()) {
    await button(page, 'Add mazes').click();
    await page.locator('.part').nth(index).getByText('More options').click();
    for (const name of names) await radio(index, name).check();
  }
  for (const [index, names] of sets.entries())
    for (const name of names) await expect(radio(index, name)).toBeChecked();
});

const SOLUTION = 'path[stroke="#e8822e"]';

test('a solution is in no preview, and printing it marks the run', async ({ page }) => {
  await openMenu(await open(page, 'maze?seed=mine'), 'Print worksheets');
  await button(page, 'Next page').click();
  await expect(page.getByRole('img', { name: 'Preview' })).toContainText('Answers');
  await expect(page.locator(SOLUTION)).toHaveCount(0);
  await page.getByLabel('Add answers').uncheck();
  await printed(page);
  expect((await stateOf(page)).assisted).toBe(false);
  await page.getByLabel('Add answers').check();
  await printed(page);
  await expect(page.locator(SOLUTION)).toHaveCount(4);
  expect((await stateOf(page)).assisted).toBe(true);
});

test('a pack and Embed give no solution of a maze in play, or of a daily', async ({ page }) => {
  await addToPack(await open(page, 'maze?seed=mine'));
  await expect(page.locator('.part')).toHaveCount(1);
  await expect(page.getByText('its solution is left out')).toHaveCount(0);
  await walkMaze(await open(page, 'maze?seed=mine'), 'keyboard', 1);
  await addToPack(page);
  await expect(page.getByText('its solution is left out')).toBeVisible();
  for (const [index, query] of ['daily=2026-06-01', 'seed=other'].entries()) {
    await page.evaluate((hash) => (location.hash = hash), `#/print/maze?${query}`);
    await expect(page.locator('.part')).toHaveCount(index + 2);
  }
  await printed(page);
  await expect(page.locator(SOLUTION)).toHaveCount(3 + 3 + 4);

  for (const [query, seed] of [
    ['seed=mine', 'mine'],
    ['daily=2026-06-01', '2026-06-01'],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), `#/embed/maze?${query}`);
    await expect(page.getByLabel('Paste this')).toHaveValue(new RegExp(`seed=${seed}`));
    await expect(page.getByText('the preview shows another')).toBeVisible();
    await expect(page.getByTitle('Preview')).not.toHaveAttribute('src', new RegExp(`seed=${seed}`));
  }
});

test('a large set shows its progress, can be stopped, and prints', async ({ page }) => {
  await openMenu(await open(page, 'maze?size=200&difficulty=hard'), 'Print worksheets');
  await page.evaluate(() => (window.print = () => document.body.classList.add('printed')));
  await page.getByLabel('Number of mazes').fill('60');
  await button(page, 'Print').click();
  await expect(page.getByRole('progressbar', { name: 'Preparing the pages' })).toBeVisible();
  await button(page, 'Stop').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.locator('playtags-pages')).toHaveCount(0);
  await page.getByLabel('Number of mazes').fill('5');
  await button(page, 'Print').click();
  await expect(page.locator('body')).toHaveClass(/printed/);
  // A maze this fine has a page to itself.
  await expect(page.locator('playtags-pages svg')).toHaveCount(10);
});

test('too many mazes are refused in the form, in view even on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openMenu(await open(page, 'maze'), 'Print worksheets');
  await page.getByLabel('Number of mazes').fill('201');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('200');
  await expect(page.getByRole('dialog').getByRole('alert')).toBeInViewport();
  await expect(button(page, 'Print')).toBeDisabled();
});

test('a maze downloads as SVG and PNG, with its solution or without', async ({ page }) => {
  await openMenu(await open(page, 'maze?size=8&seed=../a<b>'), 'Print worksheets');
  await button(page, 'Download this maze').click();
  const inkOf = async ({ bytes }) => (await sharp(bytes).stats()).channels[2].mean;
  for (const kind of ['SVG', 'PNG']) {
    await page.getByLabel('Show the solution').uncheck();
    const plain = await downloaded(page, `Download ${kind}`);
    await page.getByLabel('Show the solution').check();
    const solved = await downloaded(page, `Download ${kind}`);
    expect([plain.name, solved.name]).toEqual(
      ['maze-a-b.', 'maze-a-b-answers.'].map((name) => name + kind.toLowerCase()),
    );
    expect(await inkOf(solved)).toBeLessThan((await inkOf(plain)) - 1);
  }
});

test('a picture downloads as an SVG in which its name stays text', async ({ page }) => {
  await addPicture(await open(page, 'color'), { ...HEART, name: '<script>Herz</script>' });
  await openMenu(page, 'Print worksheets');
  const { name, bytes } = await downloaded(page, 'Download SVG');
  expect(name).toBe('script-herz-script.svg');
  expect(String(bytes)).toContain('<title>&#60;script&#62;Herz');
  expect((await sharp(bytes).metadata()).format).toBe('svg');
});

test('a pack has its answers last, and a code that opens its questions on screen', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1600, height: 2400 });
  await addToPack(await open(page, 'color?picture=rainbow'));
  await page.getByRole('combobox', { name: 'Questions' }).selectOption('Adding');
  await page.getByLabel('Number of versions').fill('2');
  await page.getByLabel('Add QR codes').check();
  const preview = page.getByRole('img', { name: 'Preview' });
  await button(page, 'Next page').click();
  await expect(preview).toContainText('Version 2');
  const asked = await preview.locator('text').filter({ hasText: /=$/ }).allTextContents();
  const svg = await preview
    .locator('svg')
    .evaluate((sheet) => new XMLSerializer().serializeToString(sheet));
  const url = await scan(await sharp(Buffer.from(svg), { density: 110 }).png().toBuffer());

  await button(page, 'Add mazes').click();
  await expect(page.getByText('Pages: 5')).toBeVisible();
  expect((await printed(page)).sizes).toHaveLength(5);
  const sheets = await page.locator('playtags-pages svg').allTextContents();
  expect(sheets.map((words) => words.includes('Answers'))).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);

  await page.goto('about:blank');
  await page.goto(url);
  await settled(page);
  const { questions } = await stateOf(page);
  expect(questions.map(({ question }) => `${question} =`).sort()).toEqual(asked.sort());
  await button(await open(page, 'print'), 'Add mazes').click();
  await expect(page.getByLabel('Add QR codes')).toBeChecked();
});

test('a puzzle joins the pack that is there, and only once', async ({ page }) => {
  await button(await open(page, 'print'), 'Add mazes').click();
  await expect(page.locator('.part')).toHaveCount(1);
  for (let visit = 0; visit < 2; visit++) {
    await addToPack(await open(page, 'color?picture=rainbow'));
    await expect(page.locator('.part > summary')).toContainText(['Maze', 'Rainbow']);
    await expect(page.locator('.part')).toHaveCount(2);
  }
});

test('a fine picture is made coarser when asked, and unasked for questions', async ({ page }) => {
  await addToPack(await open(page, 'color?picture=valley'));
  await expect(page.getByText(/In full size it takes \d pages/)).toBeVisible();
  const labelCount = () => page.getByRole('img', { name: 'Preview' }).locator('text').count();
  const fine = await labelCount();
  const questions = page.getByRole('combobox', { name: 'Questions' });
  await questions.selectOption('Adding');
  await expect(page.getByLabel('Print a coarser picture')).toBeChecked();
  await questions.selectOption('None');
  await page.getByLabel('Print a coarser picture').check();
  await expect.poll(labelCount).toBeLessThan(fine);
  await expect(page.getByText(/\d+×\d+ · 4\.[5-9] mm/)).toBeVisible();
  expect((await printed(page)).sizes).toHaveLength(1);
});

test('a game’s answers are in no preview, and printing them marks the run @slow', async ({
  page,
}) => {
  await openMenu(
    await open(page, 'color?picture=tulip&questions=add:20&seed=a'),
    'Print worksheets',
  );
  await page.getByLabel('Number of versions').fill('61');
  await expect(button(page, 'Print')).toBeDisabled();
  await page.getByLabel('Number of versions').fill('1');
  await button(page, 'Next page').click();
  await expect(page.getByRole('img', { name: 'Preview' }).getByText('?')).toHaveCount(20);
  expect((await stateOf(page)).assisted).toBe(false);
  expect((await printed(page)).sizes).toHaveLength(2);
  expect((await stateOf(page)).assisted).toBe(true);
});

test('an imported photo takes the pages that its dialog has counted', async ({ page }) => {
  await button(await open(page, 'print'), 'Add a picture').click();
  const pixels = Buffer.from(Array.from({ length: 3 * 120 * 90 }, (_, at) => (at * at) % 251));
  const photo = sharp(pixels, { raw: { width: 120, height: 90, channels: 3 } });
  const add = () => button(page, 'Add a photo or picture').click();
  await chooseFile(page, add, await photo.jpeg().toBuffer());
  const medium = page.locator('.details label').nth(1);
  await expect(medium).toContainText(/Pages: [2-9]/);
  const [count] = /Pages: \d+/.exec(await medium.innerText())!;
  await button(page, 'Add to the pack').click();
  await page.getByRole('radio', { name: '5 mm', exact: true }).check();
  await expect(page.locator('.turner .note')).toHaveText(count);
});
