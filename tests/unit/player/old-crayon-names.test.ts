import { expect, test } from 'vitest';
import { blankPicture } from '../../../src/pictures/edit/edits.js';
import { crayonBox } from '../../../src/pictures/palettes/crayons.js';
import { listDrawings, saveDrawing } from '../../../src/player/drawings.js';
import { withoutDefaultNames } from '../../../src/player/old-crayon-names.js';
import { openTab, resetStorage } from '../support/storage.js';

const COLORS = ['#e0262f', '#fbdc3c', '#2060e0', '#ff80a0'];

test.each([
  [['red', 'yellow', 'green', 'rose'], 'rose'],
  [['rot', 'gelb', 'grün', 'violet'], 'violet'],
  [['赤', '黄色', '緑', 'red'], 'red'],
])('of %j, only the typed name stays on a changed color', (names, typed) => {
  const picture = blankPicture(
    1,
    1,
    COLORS.map((color, at) => ({ color, name: names[at] })),
  );
  const { palette } = withoutDefaultNames(picture);
  expect(palette.map(({ name }) => name)).toEqual(['red', 'yellow', undefined, typed]);
  expect(palette.map(({ color }) => color)).toEqual(COLORS);
});

test('an English drawing with unchanged crayons is the same puzzle', () => {
  const picture = blankPicture(1, 1, crayonBox(24));
  expect(JSON.stringify(withoutDefaultNames(picture))).toBe(JSON.stringify(picture));
});

test('a drawing is old until the editor saves it, even if a rename or a merge has counted edits', async () => {
  await resetStorage();
  const stores = openTab();
  const picture = blankPicture(1, 1, [{ color: COLORS[0], name: 'rot' }]);
  const edits = { renamed: 1 };
  const nameOfCrayon = async () => (await listDrawings(stores))[0].picture.palette[0].name;
  await stores.drawings.put('old', { ...picture, cells: [0], edits });
  expect(await nameOfCrayon()).toBe('red');
  await saveDrawing(stores, { id: 'old', picture, edits });
  expect(await nameOfCrayon()).toBe('rot');
});
