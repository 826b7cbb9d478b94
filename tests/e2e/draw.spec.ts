import { readFile } from 'node:fs/promises';
import { seededRandom } from '../../src/core/random.js';
import {
  addPicture,
  board,
  button,
  chooseFile,
  expect,
  fillCells,
  navigate,
  newDevice,
  open,
  openGallery,
  reload,
  saveOf,
  settled,
  sharedLink,
  stateOf,
  test,
} from './support/app.js';
import { records, stored } from './support/storage.js';

const NAME = '<b>Bee</b> & co';
const spoken = (page) => page.locator('playtags-editor').getByRole('status');

async function press(page, ...keys) {
  await page.getByRole('application').focus();
  for (const key of keys) await page.keyboard.press(key);
}

/** A red line of three cells and a mirrored orange cell, by keyboard. */
async function drawSomething(page) {
  await open(page, 'draw');
  await press(
    page,
    'l',
    'Enter',
    'ArrowRight',
    'ArrowRight',
    'Enter',
    ']',
    'p',
    'm',
    'ArrowDown',
    'Enter',
  );
  await button(page, 'More').click();
  await page.getByLabel('Name').fill(NAME);
  await button(page, 'Close').click();
}

test('a drawing is sent, finished on another device, and kept there once', async ({
  page,
  browser,
}) => {
  await drawSomething(page);
  await expect(spoken(page)).toHaveText('Row 2, column 3: orange. Pencil, orange, mirrored.');
  await button(page, 'Send').click();
  const url = await sharedLink(page);

  const friend = await newDevice(browser);
  for (let visit = 0; visit < 2; visit++) {
    await friend.goto('about:blank');
    await friend.goto(url);
    await settled(friend);
    expect((await stateOf(friend)).remaining).toBe(5 - visit);
    await fillCells(friend, 'keyboard', 1);
    await stored(friend);
  }
  expect((await saveOf(friend)).view.isMystery).toBe(true);
  await fillCells(friend);
  expect((await stateOf(friend)).status).toBe('ended');
  const mine = (await openGallery(friend)).getByRole('group', { name: 'My pictures' });
  await expect(mine.getByText(NAME, { exact: true })).toHaveCount(1);
  await friend.close();
});

test('a drawing is no mystery to the artist who tries its link @slow', async ({ page }) => {
  await drawSomething(page);
  await button(page, 'Send').click();
  await page.goto(await sharedLink(page));
  await settled(page);
  await fillCells(page, 'keyboard', 1);
  expect((await saveOf(page)).view).not.toHaveProperty('isMystery');
});

test('a mouse and a finger draw, and the draft outlasts a reload', async ({ browser, site }) => {
  const page = await newDevice(browser, {
    baseURL: site.url,
    hasTouch: true,
    viewport: { width: 390, height: 780 },
  });
  await open(page, 'draw');
  const { x, y, width, height } = await page.getByRole('application').boundingBox();
  const cellPx = (width - 20) / 16;
  const at = (column, row) => [
    x + 10 + (column + 0.5) * cellPx,
    y + height / 2 + (row - 7.5) * cellPx,
  ];
  await page.touchscreen.tap(...at(9, 9));
  await page.mouse.move(...at(0, 0));
  await page.mouse.down();
  await page.mouse.move(...at(4, 0));
  await page.mouse.up();
  const drawnCount = async () =>
    (await records(page))
      .find(([key]) => key[0] === 'item')?.[1]
      .value.cells.filter((color) => color === 0).length;
  await expect.poll(drawnCount).toBe(6);
  await reload(page);
  await button(page, 'Play').click();
  await expect.poll(async () => (await stateOf(page)).remaining).toBe(6);
  await page.close();
});

test('a fast stroke reaches both edges, and black shows in the dark theme', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 390, height: 780 });
  await open(page, 'draw');
  const canvas = page.getByRole('application');
  const { x, y, width, height } = await canvas.boundingBox();
  await page.getByRole('radio', { name: 'black' }).click();
  await page.mouse.move(x + 4, y + height / 2 + 8);
  await page.mouse.down();
  await page.mouse.move(x + width - 4, y + height / 2 + 8);
  await page.mouse.up();
  const redAt = (below) =>
    canvas.evaluate((each, down) => {
      const at = [each.width / 2 + 5, each.height / 2 + down];
      return each.getContext('2d').getImageData(...at, 1, 1).data[0];
    }, below);
  await expect.poll(async () => (await redAt(-5)) - (await redAt(5))).toBeGreaterThan(120);
  await button(page, 'Play').click();
  await expect.poll(async () => (await stateOf(page)).remaining).toBe(16);
});

test('a stroke is saved as it goes, and only one just begun gives way to a second finger', async ({
  browser,
  site,
}) => {
  const viewport = { width: 390, height: 780 };
  const page = await newDevice(browser, { baseURL: site.url, hasTouch: true, viewport });
  await open(page, 'draw');
  const { x, y, width, height } = await page.getByRole('application').boundingBox();
  const cellPx = (width - 20) / 16;
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...cells) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: cells.map(([column, row], id) => ({
        id,
        x: x + 10 + (column + 0.5) * cellPx,
        y: y + height / 2 + (row - 7.5) * cellPx,
      })),
    });
  const expectStored = (count) =>
    expect
      .poll(async () => {
        const [, item] = (await records(page)).find(([key]) => key[0] === 'item') ?? [];
        return item?.value.cells.filter((color) => color === 0).length;
      })
      .toBe(count);
  const palm = [12, 12];

  await touch('touchStart', [0, 0]);
  await touch('touchMove', [9, 0]);
  await expectStored(10);
  await touch('touchStart', [9, 0], palm);
  await touch('touchEnd');

  await touch('touchStart', [0, 5]);
  await expectStored(11);
  await touch('touchStart', [0, 5], palm);
  await touch('touchEnd');
  await expectStored(10);
  await press(page, 'Backspace');
  await expectStored(0);
  await page.close();
});

test('opening a drawing stores nothing, and a reload shows it', async ({ page }) => {
  const choose = async (name) => {
    await button(page, 'More').click();
    await button(page, 'New or open').click();
    await button(page, name).click();
    await expect(page.getByRole('dialog')).toBeHidden();
  };
  await drawSomething(page);
  await choose('8×8');
  await press(page, 'Enter');
  const isStored = ([, { value }]) => value?.columns === 8 && value.cells[0] === 0;
  await expect.poll(async () => (await records(page)).some(isStored)).toBe(true);
  const before = await records(page);
  await choose(NAME);
  await reload(page);
  await expect(page.locator('playtags-editor .name')).toContainText(NAME);
  expect(await records(page)).toEqual(before);
});

test('a default name follows its color, and a typed one stays', async ({ page }) => {
  await open(page, 'draw');
  await button(page, 'Colors').click();
  const [color, name] = ['Color', 'Name'].map((label) => page.getByLabel(label, { exact: true }));
  await color.fill('#2060e0');
  await expect(page.locator('.sample'), 'a blank drawing has no preview').toHaveCount(0);
  await expect(spoken(page)).toContainText('Pencil, blue.');
  await name.pressSequentially('violet');
  await color.fill('#601020');
  await expect(name).toHaveValue('violet');
  await expect(spoken(page)).toContainText('Pencil, violet.');
});

test('a drawing of version 2 has names that fit their colors and the language', async ({
  page,
}) => {
  await drawSomething(page);
  const isNamed = ([, { value }]) => value?.name === NAME;
  await expect.poll(async () => (await records(page)).some(isNamed)).toBe(true);
  const [key, item] = (await records(page)).find(isNamed);
  delete item.value.edits;
  delete item.value.hasEnglishCrayons;
  item.value.palette = [
    { label: '1', color: '#2060e0', name: 'rot' },
    { label: '2', color: '#fbdc3c', name: 'gelb' },
  ];
  await records(page, [[key, item]]);
  await reload(page);
  for (const name of ['Color 1, blue', 'Color 2, yellow'])
    await expect(page.getByRole('radio', { name })).toBeVisible();
});

test('drawing asks for persistent storage, once', async ({ page }) => {
  await page.addInitScript(() => {
    window.askCount = 0;
    navigator.storage.persist = async () => ++window.askCount < 0;
  });
  await drawSomething(page);
  expect(await page.evaluate(() => window.askCount)).toBe(1);
});

test('editing a picture leaves the game in it alone', async ({ page }) => {
  await drawSomething(page);
  await button(page, 'Play').click();
  await expect(board(page)).toBeVisible();
  await settled(page);
  await fillCells(page, 'keyboard', 2);
  await open(page, 'draw');
  await press(page, 'ArrowDown', 'f', 'Enter');
  await open(page, 'color');
  expect((await stateOf(page)).remaining).toBe(3);
});

for (const kind of ['file', 'PNG']) {
  test(`a drawing that is saved as a ${kind} opens as the same picture @slow`, async ({ page }) => {
    await drawSomething(page);
    await button(page, 'More').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, `Save as a ${kind}`).click(),
    ]);
    await button(page, 'Play').click();
    await expect(board(page)).toBeVisible();
    await settled(page);
    const { puzzle } = await saveOf(page);
    const add = button(
      await openGallery(await open(page, 'color?picture=fox')),
      'Add a photo or picture',
    );
    await chooseFile(page, () => add.click(), await readFile(await download.path()));
    await expect.poll(async () => (await saveOf(page)).puzzle).toEqual(puzzle);
  });
}

test('a copy of a gallery picture opens beside the earlier drawing @slow', async ({ page }) => {
  await drawSomething(page);
  for (const [name, size] of [
    ['Tulip', '16×25'],
    [NAME, '16×16'],
  ]) {
    await button(page, 'More').click();
    await button(page, 'New or open').click();
    await button(page, name).click();
    await expect(page.getByText(size, { exact: true })).toBeVisible();
  }
});

test('a tab comes back to its drawing after another has begun one @slow', async ({
  page,
  context,
}) => {
  await drawSomething(page);
  const second = await open(await context.newPage(), 'draw');
  await expect(second.getByText('16×16', { exact: true })).toBeVisible();
  for (const name of ['More', 'New or open', 'Tulip']) await button(page, name).click();
  await expect(page.getByText('16×25', { exact: true })).toBeVisible();
  await reload(page);
  await reload(second);
  await expect(second.getByText('16×16', { exact: true })).toBeVisible();
});

test('a picture too large for a link is offered as a file @slow', async ({ page }) => {
  const random = seededRandom('noise');
  const rows = Array.from({ length: 200 }, () =>
    Array.from({ length: 200 }, () => 'RB'[random(2)]).join(''),
  );
  await addPicture(await open(page, 'color'), {
    name: 'Noise',
    palette: { R: 'red', B: 'blue' },
    rows,
  });
  await navigate(page, 'Share');
  await expect(button(page, 'Save as a file')).toBeVisible();
});
