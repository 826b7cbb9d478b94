// What each release gave out or stored, recorded from its own build.
import { readFileSync } from 'node:fs';
import { digestOf, readFixture, RELEASES } from '../unit/support/fixtures.js';
import {
  button,
  expect,
  game,
  link,
  open,
  openGallery,
  pictureCard,
  reload,
  saveOf,
  stateOf,
  test,
} from './support/app.js';
import { importBackup } from './support/backups.js';
import { whenReady } from './support/guest.js';
import { plantRelease, stored } from './support/storage.js';

const expected = readFixture('release/expected', 2);

/** Each game is reached by its link, with its id, its moves and its state. */
async function expectGames(page, games) {
  // Opening a game lets one that has ended go, so those come first.
  const rank = ({ state }) => Number(state.status !== 'ended');
  for (const each of games.toSorted((a, b) => rank(a) - rank(b))) {
    const { link, id, moves, state, picture, labels } = each;
    // The releases left letters out of a game's link, and today they are part of the puzzle.
    const relabelled = new URLSearchParams({ ...state.options, labels });
    await open(page, labels === 'letters' ? `color?${relabelled}` : link.slice(2));
    expect(await stateOf(page), link).toMatchObject({ ...state, error: null });
    const { puzzle, ...save } = await saveOf(page);
    expect([save.id, save.log.length], link).toEqual([id, moves]);
    if (picture) expect(puzzle.picture.name, link).toBe(picture);
  }
}

async function resultCount(page) {
  await open(page, 'scores');
  return page.locator('score-board').evaluate(async (board) => {
    await board.whenReady();
    return board.results.length;
  });
}

/** All that the player of version 2 had, apart from the games. */
async function expectBelongings(page) {
  await open(page);
  await expect(link(page, `${expected.streak}-day streak`)).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await open(page, 'journey');
  for (const [index, count] of expected.stars.entries())
    await expect(link(page, `Level ${index + 1}, stars: ${count} of 3`)).toBeVisible();
  expect(await resultCount(page)).toBe(expected.resultCount);

  const gallery = await openGallery(await open(page, 'color?picture=fox'));
  for (const name of [...expected.album, ...expected.myPictures])
    await expect(pictureCard(gallery, name)).toBeVisible();
  await page.keyboard.press('Escape');

  await open(page, 'draw');
  await button(page, 'More').click();
  await expect(page.getByLabel('Name')).toHaveValue(expected.drawings[0]);
  await page.keyboard.press('Escape');

  await stored(await open(page, 'maze?size=5&seed=race'));
  await reload(page);
  await expect(game(page)).toContainText('Ada: ');
}

test('the links of version 1 open the same puzzles', async ({ page }) => {
  for (const { hash, options, puzzle } of readFixture('release/links')) {
    await open(page, hash.slice(2));
    expect(await stateOf(page), hash).toMatchObject({ options, error: null });
    expect(digestOf((await saveOf(page)).puzzle), hash).toBe(puzzle);
  }
});

test('the database of version 1 opens whole', async ({ page }) => {
  const database = readFixture('release/database');
  await plantRelease(page, { records: database.records });
  await expectGames(page, database.games);
  expect(await resultCount(page)).toBe(database.resultCount);
});

test.describe('of version 2', () => {
  test.beforeEach(({ page }) => page.clock.setFixedTime(expected.today));

  test('the links open the same puzzles', async ({ page }) => {
    for (const { url, options, puzzle, rivalMoves } of readFixture('release/links', 2)) {
      if (url.startsWith('#')) await open(page, url.slice(2));
      else {
        await page.goto('about:blank');
        await page.goto(url);
        await whenReady(game(page));
      }
      expect(await stateOf(page), url).toMatchObject({ options, error: null });
      const saved = (await saveOf(page)).puzzle;
      expect(digestOf(saved.picture ?? saved), url).toBe(puzzle);
      if (rivalMoves)
        await expect
          .poll(() => game(page).evaluate((tag) => tag.rival?.log.length))
          .toBe(rivalMoves);
    }
  });

  test('the database opens whole', async ({ page }) => {
    const { stores, localStorage } = readFixture('release/database', 2);
    await plantRelease(page, { records: stores[0].records, localStorage });
    await expectGames(page, expected.games);
    await expectBelongings(page);

    await page.goto('play.html#/maze?size=6&seed=framed');
    await whenReady(game(page));
    expect((await stateOf(page)).steps).toBe(3);
  });

  test('the backup opens whole', async ({ page }) => {
    const backup = readFileSync('tests/fixtures/v2/release/backup.json');
    await importBackup(await open(page), backup, 'Imported 25 games and 15 scores.');
    await expectBelongings(page);
  });
});

test('the manifest keeps each released event, part, slot and CSS property', () => {
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const declarations = modules.flatMap((module) => module.declarations);
  const released = RELEASES.flatMap((version) =>
    Object.entries(readFixture('release/names', version).elements),
  );
  for (const [tag, { events, parts, cssProperties, slots = [] }] of released) {
    const today = declarations.find(({ tagName }) => tagName === tag);
    for (const [kind, names] of Object.entries({ events, cssParts: parts, cssProperties, slots }))
      expect((today[kind] ?? []).map(({ name }) => name)).toEqual(expect.arrayContaining(names));
  }
});
