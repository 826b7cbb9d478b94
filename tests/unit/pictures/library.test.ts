import { describe, expect, it } from 'vitest';
import { GameController } from '../../../src/element/game-controller.js';
import { createDefinition, defineColoring } from '../../../src/games/color/definition.js';
import { PictureSource } from '../../../src/games/color/picture-source.js';
import { parseOptionsOrThrow } from '../../../src/core/options.js';
import { packPicture } from '../../../src/pictures/formats/pack-picture.js';
import { parsePicture } from '../../../src/pictures/formats/parse-picture.js';
import { PictureLibrary } from '../../../src/pictures/library.js';
import { isMystery } from '../../../src/pictures/mystery.js';
import { openStores } from '../../../src/storage/stores.js';
import { readFixture } from '../support/fixtures.js';
import { cardsOnShelves, idsOnShelves } from '../support/shelves.js';
import { openTab, resetStorage } from '../support/storage.js';

const pictureOf = (name, row) =>
  parsePicture(JSON.stringify({ name, palette: { R: 'red', B: 'blue' }, rows: [row] }));

/** A game in memory, and the library that it shares. */
async function startColoring() {
  const pictures = new PictureSource(() => new PictureLibrary(game.loader.stores));
  const game = new GameController(defineColoring(pictures), () => '');
  game.loader.configure({ options: {}, storageKey: '' });
  await game.loader.whenReady();
  const fill = (cell, color) => game.dispatch({ type: 'act', action: [cell, color] });
  return { game, fill, library: pictures.library };
}

const namesIn = async (library) =>
  (await library.listOwn())
    .filter(({ isOutdated }) => !isOutdated)
    .map(({ picture }) => picture.name);

describe('an own picture', () => {
  it('takes the new name when it is added again, but not when a game brings it', async () => {
    const library = new PictureLibrary(openStores(''));
    const id = await library.add(pictureOf('First', 'RB'));
    expect(await library.add(pictureOf('Second', 'RB'))).toBe(id);
    expect(await library.keep(id, pictureOf('Sent', 'RB'))).toBe('Second');
    expect(await namesIn(library)).toEqual(['Second']);
  });

  it('takes its games, its results and its place in the album with it', async () => {
    const { game, fill, library } = await startColoring();
    const id = await library.add(pictureOf('Mine', 'RB'));
    await game.loader.open({ picture: id });
    fill(0, 0);
    await library.markFinished(id);
    await game.loader.open({ picture: 'fox' });
    const { results } = library.stores;
    results.add(
      ...[id, `${id}/free`, 'fox'].map((variant) => ({ id: variant, game: 'color', variant })),
    );
    await library.remove(id);
    expect((await library.progress()).has(id)).toBe(false);
    expect(results.all.map(({ variant }) => variant)).toEqual(['fox']);
    await expect(game.loader.open({ picture: id })).rejects.toMatchObject({
      code: 'missing-picture',
    });
  });

  it('is left out of the list when its record is damaged', async () => {
    const library = new PictureLibrary(openStores(''));
    await library.add(pictureOf('Sound', 'RB'));
    await library.stores.pictures.put('own-damaged', { picture: { name: 'Damaged' } });
    expect(await namesIn(library)).toEqual(['Sound']);
  });

  it('is not stored by making a puzzle of it without a tag', async () => {
    const stores = openStores('');
    const { parsers, createPuzzle } = createDefinition(stores);
    const picture = pictureOf('Mine', 'RB');
    const puzzle = await createPuzzle(
      parseOptionsOrThrow(parsers, { picture, labels: 'Letters' }),
      {},
    );
    expect(puzzle).toMatchObject({ picture, labels: 'letters' });
    expect(await stores.pictures.list()).toEqual([]);
  });
});

describe('a drawing', () => {
  it('is listed once, in its present version and under its present name', async () => {
    const { game, library } = await startColoring();
    for (const version of [
      pictureOf('Cat', 'RB'),
      pictureOf('Cat', 'BB'),
      pictureOf('Dog', 'BB'),
    ]) {
      const id = await library.keepDrawing('drawing', version);
      expect(await library.get(id)).toEqual(version);
      expect(await library.listOwn()).toMatchObject([{ id, picture: version }]);
      await game.loader.open({ picture: id });
    }
  });

  it('leaves a game under way in an earlier version unharmed', async () => {
    const { game, fill, library } = await startColoring();
    const earlier = pictureOf('Cat', 'RB');
    const earlierId = await library.keepDrawing('drawing', earlier);
    await game.loader.open({ picture: earlierId });
    fill(0, 0);
    await game.loader.open({
      picture: await library.keepDrawing('drawing', pictureOf('Dog', 'BB')),
    });
    expect(await namesIn(library)).toEqual(['Dog']);

    await game.loader.open({ picture: earlierId });
    expect(game.session.puzzle.picture).toEqual(earlier);
    expect([...game.session.state.filled]).toEqual([0, -1]);
  });

  it('takes the name that its picture is given, and is not offered twice', async () => {
    const library = new PictureLibrary(openStores(''));
    await library.stores.drawings.put('drawing', pictureOf('Cat', 'RB'));
    const id = await library.keepDrawing('drawing', pictureOf('Cat', 'RB'));
    await library.rename(id, 'Dog');
    expect(await library.stores.drawings.get('drawing')).toMatchObject({ name: 'Dog' });
    const shelves = await idsOnShelves(library, { use: 'drawing', except: [id] });
    expect(Object.values(shelves).flat()).not.toContain(id);
  });

  it('does not take away the imported picture that it began from', async () => {
    const library = new PictureLibrary(openStores(''));
    await library.add(pictureOf('Photo', 'RB'));
    await library.keepDrawing('drawing', pictureOf('Photo', 'RB'));
    await library.keepDrawing('drawing', pictureOf('Edited', 'BB'));
    expect((await namesIn(library)).sort()).toEqual(['Edited', 'Photo']);
  });

  it('keeps a finished earlier version in the album alone', async () => {
    const library = new PictureLibrary(openStores(''));
    const earlierId = await library.keepDrawing('drawing', pictureOf('Cat', 'RB'));
    await library.markFinished(earlierId);
    const id = await library.keepDrawing('drawing', pictureOf('Cat', 'BB'));
    expect(await idsOnShelves(library)).toMatchObject({ album: [earlierId], myPictures: [id] });
    expect(Object.values(await idsOnShelves(library, { use: 'coloring' })).flat()).not.toContain(
      earlierId,
    );
  });
});

describe('a mystery', () => {
  it('is under way in a game’s picker, and is left out of the others', async () => {
    const { game, library } = await startColoring();
    await game.loader.open({ picture: 'fox', mystery: true });
    const { underWay, ...others } = await idsOnShelves(library);
    expect(underWay).toEqual(['fox']);
    expect(Object.values(others).flat()).not.toContain('fox');
    expect(Object.values(await idsOnShelves(library, { use: 'coloring' })).flat()).not.toContain(
      'fox',
    );
  });

  it('lasts through another mode and other labels, and ends with the last fill', async () => {
    const { game, fill, library } = await startColoring();
    await game.loader.open({ picture: await packPicture(pictureOf('Sent', 'RB')) });
    const { picture } = game.session.options;
    await game.loader.open({ picture, mode: 'auto', labels: 'letters' });
    fill(0, 0);
    expect([isMystery(game.session.save()), await library.isMystery(picture)]).toEqual([
      true,
      true,
    ]);
    fill(1, 1);
    expect(isMystery(game.session.save())).toBe(false);
  });

  it('stays finished when a game that was left in another mode is opened', async () => {
    const { game, fill, library } = await startColoring();
    await game.loader.open({ picture: await packPicture(pictureOf('Sent', 'RB')) });
    const { picture } = game.session.options;
    await library.keep(picture, game.session.puzzle.picture);
    fill(0, 0);
    await game.loader.open({ picture, mode: 'auto' });
    fill(0, 0);
    fill(1, 1);
    await game.loader.open({ picture, mode: 'guided' });
    const { underWay, album } = await idsOnShelves(library);
    expect([underWay, album]).toEqual([undefined, [picture]]);
  });
});

it('shows the album, the own pictures and the mystery that release 2 stored', async () => {
  const { album, myPictures } = readFixture('release/expected', 2);
  await resetStorage(readFixture('release/database', 2).stores[0].records);
  const shelves = await cardsOnShelves(new PictureLibrary(openTab()));
  const namesOn = (key) => shelves[key].map(({ name }) => name);
  expect(shelves.underWay.filter((card) => card.isMystery)).toMatchObject([{ name: 'Bouquet' }]);
  expect(namesOn('album').sort()).toEqual([...album].sort());
  expect(namesOn('myPictures').filter((name) => !album.includes(name))).toEqual(myPictures);
});
