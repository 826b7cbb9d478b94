import { expect, it } from 'vitest';
import de from '../../../src/i18n/packs/de.json' with { type: 'json' };
import { hasWords, search } from '../../../src/pictures/components/picker/search.js';
import { parsePicture } from '../../../src/pictures/formats/parse-picture.js';
import { PictureLibrary } from '../../../src/pictures/library.js';
import { PATTERNS } from '../../../src/pictures/patterns/catalog.js';
import { openStores } from '../../../src/storage/stores.js';
import { idsOnShelves } from '../support/shelves.js';

const newLibrary = () => new PictureLibrary(openStores(''));
const addOwn = (library, name, row) =>
  library.add(
    parsePicture(
      JSON.stringify({ name, palette: { R: 'red', G: 'lime', B: 'blue' }, rows: [row] }),
    ),
  );

it('has what is under way, the families, one’s own, the finished and the season’s album, in that order', async () => {
  const library = newLibrary();
  library.mysteries.add('fox');
  await library.markFinished(await addOwn(library, 'Mine', 'RGB'));
  const first = ['underWay', ...PATTERNS, 'myPictures', 'album', 'Halloween'];
  expect(Object.keys(await idsOnShelves(library)).slice(0, first.length)).toEqual(first);
});

it('offers the same fresh pictures all day, without the finished ones, and others the next day', async () => {
  const library = newLibrary();
  const { quilt } = await idsOnShelves(library);
  expect(new Set(quilt).size).toBe(200);
  await library.markFinished(quilt[1]);
  const later = await idsOnShelves(library);
  expect(later.quilt.slice(0, 199)).toEqual(quilt.filter((id) => id !== quilt[1]));
  expect(later.album).toEqual([quilt[1]]);
  const nextDay = await idsOnShelves(library, { date: '2031-10-26' });
  expect(nextDay.quilt.filter((id) => quilt.includes(id))).toEqual([]);
});

it.each([
  ['KURBIS', 'Kürbis'],
  ['draussen', 'Draußen'],
  ['coeur', 'Cœur'],
  ['arc en ciel', 'Arc-en-ciel'],
  ["м'яч", 'Мʼяч'],
  ['ぺんぎん', 'ペンギン'],
  ['اسد', 'أَسَد'],
  ['الأسد', 'أسد'],
  ['mandalas', 'Mandala'],
  ['leaf maple', 'Maple leaf'],
])('finds by “%s” the name “%s”', (query, name) => {
  expect(search([name, 'Other'], query, (each) => [each])).toEqual([name]);
});

it('finds the start of a name first, then its middle, and then its album', () => {
  const items = [['Rose', 'Plants'], ['Elephant'], ['Red ant'], ['Fox']];
  expect(search(items, 'ant', (names) => names).map(([name]) => name)).toEqual([
    'Red ant',
    'Elephant',
    'Rose',
  ]);
});

it('searches pictures, albums, families and own pictures in the player’s language', async () => {
  const library = newLibrary();
  const id = await addOwn(library, 'Omas Kürbis', 'RGB');
  const find = (query) => idsOnShelves(library, { query, pack: de.color });
  expect((await find('kurbis')).found).toEqual(expect.arrayContaining([id, 'pumpkin']));
  expect((await find('meerestiere')).found).toContain('whale');
  expect(Object.keys(await find('landschaft'))).toEqual(['landscape']);
  expect(await find('whale')).toEqual({});
});

it('takes punctuation for no search, and keeps voiced kana apart', () => {
  expect(hasWords(' ? ')).toBe(false);
  expect(search(['ハス', 'バス'], 'ば', (name) => [name])).toEqual(['バス']);
});

it('finds by everyday words, and whole ones first', async () => {
  const find = (query) => idsOnShelves(newLibrary(), { query });
  expect((await find('dog')).found[0]).toBe('puppy');
  expect((await find('cat')).found.slice(0, 3)).toEqual(['black-cat', 'kitten', 'caterpillar']);
  expect((await find('flowers')).found).toContain('rose');
  expect(Object.keys(await find('night'))).toEqual(expect.arrayContaining(['landscape', 'town']));
});

it('passes over an album that cannot be fetched', async () => {
  const library = newLibrary();
  const get = library.get.bind(library);
  library.get = (id) => (id === 'tulip' ? Promise.reject(new Error('Offline')) : get(id));
  const { Outdoors } = await idsOnShelves(library, { duration: 'tiny' });
  expect([Outdoors.includes('tulip'), Outdoors.includes('rainbow')]).toEqual([false, true]);
});

it('finds a mystery by neither its name, its album nor its family', async () => {
  const library = newLibrary();
  const mysteries = ['fox', 'quilt:small:2031-10-25'];
  for (const id of mysteries) library.mysteries.add(id);
  for (const query of ['fox', 'animals', 'quilt']) {
    const ids = Object.values(await idsOnShelves(library, { query })).flat();
    expect(ids.filter((id) => mysteries.includes(id))).toEqual([]);
  }
  expect((await idsOnShelves(library, { query: 'mystery' })).found).toEqual(mysteries);
});

it('keeps only the pictures that take the chosen time', async () => {
  const library = newLibrary();
  await library.markFinished('quilt:medium:a');
  await library.markFinished('quilt:large:a');
  const [tiny, medium] = await Promise.all(
    ['tiny', 'medium'].map((duration) => idsOnShelves(library, { duration })),
  );
  expect([tiny.Outdoors.includes('tulip'), tiny.Outdoors.includes('valley')]).toEqual([
    true,
    false,
  ]);
  expect([medium.Outdoors.includes('tulip'), medium.Outdoors.includes('valley')]).toEqual([
    false,
    true,
  ]);
  expect([tiny.quilt, tiny.album, medium.album]).toEqual([
    undefined,
    undefined,
    ['quilt:medium:a'],
  ]);
});

it('offers as an outline no picture that fills its frame', async () => {
  const library = newLibrary();
  await addOwn(library, 'Photo', 'RGB');
  const shaped = await addOwn(library, 'Shape', 'RG.B');
  await library.markFinished('quilt:small:a');
  const shelves = await idsOnShelves(library, { use: 'outline' });
  expect(shelves.myPictures).toEqual([shaped]);
  expect(shelves.Outdoors).toContain('tulip');
  expect(
    Object.values(shelves)
      .flat()
      .filter((id) => id === 'valley' || id.includes(':')),
  ).toEqual([]);
});
