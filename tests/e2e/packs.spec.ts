import { unpackPicture } from '../../src/pictures/formats/pack-picture.js';
import { readHomeworkLink } from '../../src/player/packs/homework.js';
import {
  addPicture,
  addToPack,
  appAlerts,
  button,
  expect,
  finishPicture,
  HEART,
  link,
  open,
  reload,
  stateOf,
  test,
  TODAY,
} from './support/app.js';

const titles = (page) => page.locator('.part > summary b');
const part = (page, index) => page.locator('.part').nth(index);
const radio = (within, name) => within.getByRole('radio', { name, exact: true });
const nameField = (page) => page.getByLabel('Name', { exact: true });

async function sent(page) {
  await button(page, 'Send as homework').click();
  const address = await page.getByLabel('Link', { exact: true }).inputValue();
  return readHomeworkLink(address.split('?')[1]);
}

async function beginPack(page, adding, name) {
  await button(await open(page, 'print'), adding).click();
  await page.waitForURL(/pack=/);
  await nameField(page).fill(name);
}

test('a pack is saved as it changes, with each part’s own choices', async ({ page }) => {
  await beginPack(page, 'Add mazes', 'Class <4b>');
  await part(page, 0).getByLabel('Number of mazes').fill('2');
  await button(page, 'Add mazes').click();
  await radio(part(page, 1), 'Hexagon').check();
  await button(page, 'Add Fit puzzles').click();
  await radio(part(page, 2), 'Hard').check();
  await button(part(page, 2), 'Move up').click();
  await expect(button(part(page, 1), 'Move up')).toBeFocused();
  const preview = page.getByRole('img', { name: 'Preview' });
  const before = await preview.innerHTML();

  await reload(page);
  await titles(page).last().click();
  await expect(titles(page)).toHaveText([/^Square/, 'Fit, Hard', /^Hexagon/]);
  await expect(part(page, 1)).toContainText('not printed');
  await expect(preview).toContainText('Class <4b>');
  const drawingOf = (markup) => markup.replace(/<!--.*?-->/g, '');
  await expect.poll(async () => drawingOf(await preview.innerHTML())).toBe(drawingOf(before));
  await link(page, 'All packs').click();
  await expect(page.getByRole('listitem')).toHaveText([/Class <4b>\s+7 puzzles, Jan 2/]);
});

test('a copy changes apart, and deleting asks first @slow', async ({ page }) => {
  await beginPack(page, 'Add Fit puzzles', 'Monday');
  await expect(button(page, 'Print')).toHaveCount(0);
  await expect(button(page, 'Send as homework')).toBeEnabled();
  await button(page, 'Make a copy').click();
  await expect(nameField(page)).toHaveValue('Monday (copy)');
  await expect(page.getByText('with new puzzles')).toBeVisible();
  await radio(page, '3').check();
  await link(page, 'All packs').click();
  await expect(page.getByRole('listitem')).toHaveText([/copy\)\s+3 puzzles/, /Monday\s+1 puzzle/]);

  await page.getByRole('link', { name: 'copy' }).click();
  const address = page.url();
  for (const answer of ['Cancel', 'Delete']) {
    await button(page, 'Delete').click();
    await button(page.getByRole('dialog'), answer).click();
  }
  await expect(page.getByRole('listitem')).toHaveText([/Monday\s+1 puzzle/]);
  await page.goBack();
  await expect(page).toHaveURL(/print$/);
  await page.goto(address);
  await expect(appAlerts(page)).toContainText('not on this device');
});

test('pasted questions are kept, and are not sent while a line is wrong @slow', async ({
  page,
}) => {
  await open(page, 'print/color?picture=fox');
  await page.getByRole('combobox', { name: 'Questions' }).selectOption('Your own');
  const list = page.getByLabel('Type or paste your list');
  await list.fill('dog = perro\ncat = gato\nbird =');
  await expect(button(page, 'Send as homework')).toBeDisabled();
  await list.fill('dog = perro\ncat = gato');
  await expect(button(page, 'Send as homework')).toBeEnabled();
  await page.getByLabel('Number of versions').fill('3');
  await reload(page);
  await expect(list).toHaveValue('dog = perro\ncat = gato');
  await expect(page.getByLabel('Number of versions')).toHaveValue('3');
});

test('a number field takes Arabic digits @slow', async ({ page }) => {
  await beginPack(page, 'Add mazes', 'Digits');
  await page.getByLabel('Number of mazes').selectText();
  await page.keyboard.type('١٢');
  await expect(part(page, 0)).toContainText('12 puzzles');
});

test('two tabs on one pack keep each other’s changes @slow', async ({ page, context }) => {
  await beginPack(page, 'Add mazes', 'Shared');
  await reload(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Add Fit puzzles').click();
  await expect(titles(page)).toHaveCount(2);
  await nameField(page).fill('Renamed');
  await expect(nameField(other)).toHaveValue('Renamed');
  await expect(titles(other)).toHaveCount(2);
});

test('a picture that is deleted stays in its pack @slow', async ({ page }) => {
  await addPicture(await open(page, 'color'), HEART);
  await addToPack(page);
  const preview = page.getByRole('img', { name: 'Preview' });
  const before = await preview.textContent();
  await page.evaluate(async () => {
    const { pictures } = document.querySelector('playtags-app').stores;
    for (const { id } of await pictures.list()) await pictures.remove(id);
  });
  await reload(page);
  await expect(titles(page)).toHaveText([HEART.name]);
  expect(await preview.textContent()).toBe(before);
});

test('a part that cannot be opened says why, and is not lost @slow', async ({ page }) => {
  await beginPack(page, 'Add Fit puzzles', 'Offline');
  await page.route(/screen-part/, (route) => route.abort());
  await reload(page);
  await expect(part(page, 0)).toContainText('could not be loaded');
  await expect(button(page, 'Send as homework')).toBeDisabled();
  await nameField(page).fill('Online');
  await page.unroute(/screen-part/);
  await reload(page);
  await expect(nameField(page)).toHaveValue('Online');
  await expect(titles(page)).toHaveText(['Fit, Easy']);
});

test('a link to a puzzle that is in the pack undoes none of its choices @slow', async ({
  page,
}) => {
  const follow = async () => {
    await open(page);
    await open(page, 'print/maze?size=7&seed=a');
  };
  await follow();
  await page.getByLabel('Number of mazes').fill('9');
  await follow();
  await expect(page.getByLabel('Number of mazes')).toHaveValue('9');
  await radio(page, 'Hexagon').check();
  await follow();
  await expect(titles(page)).toHaveText([/^Hexagon/, /^Square 7×7/]);
});

test('a picture goes into a pack without the mode in which it was open @slow', async ({ page }) => {
  await addToPack(await open(page, 'color?picture=fox&mode=auto'));
  const modes = () =>
    page.evaluate(async () => {
      const packs = await document.querySelector('playtags-app').stores.packs.list();
      return packs.flatMap(({ value }) => value.parts.map(({ options }) => options.mode));
    });
  await expect.poll(modes).toEqual(['guided']);
});

test('a pack with a mystery gives the same homework once the mystery is solved @slow', async ({
  page,
}) => {
  const daily = `color?daily=${TODAY.slice(0, 10)}`;
  await addToPack(await open(page, daily));
  const [pack, before] = [page.url(), (await sent(page)).id];
  await finishPicture(await open(page, daily));
  expect((await stateOf(page)).status).toBe('ended');
  await page.goto(pack);
  expect((await sent(page)).id).toBe(before);
});

test('a picture’s new name reaches a pack only until it is sent @slow', async ({ page }) => {
  await addPicture(await open(page, 'color'), HEART);
  await addToPack(page);
  const sendRenamed = async (name) => {
    await page.evaluate(async (name) => {
      const { pictures } = document.querySelector('playtags-app').stores;
      const [{ id, value }] = await pictures.list();
      await pictures.put(id, { picture: { ...value.picture, name } });
    }, name);
    await reload(page);
    return sent(page);
  };
  const first = await sendRenamed('Our heart');
  expect((await unpackPicture(first.parts[0].options.picture)).name).toBe('Our heart');
  expect((await sendRenamed('Later')).id).toBe(first.id);
});
