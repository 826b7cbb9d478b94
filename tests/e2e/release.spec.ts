// What the first release gave out or stored, recorded from its own build.
import { readFileSync } from 'node:fs';
import { digestOf, readFixture } from '../unit/support/fixtures.js';
import { expect, open, reload, saveOf, stateOf, test } from './support/app.js';
import { walkMaze } from './support/moves.js';
import { records, stored } from './support/storage.js';

test('released links open the same puzzles', async ({ page }) => {
  for (const { hash, options, puzzle } of readFixture('release/links')) {
    await open(page, hash.slice(2));
    expect(await stateOf(page), hash).toMatchObject({ options, error: null });
    expect(digestOf((await saveOf(page)).puzzle), hash).toBe(puzzle);
  }
});

test('games under way, ended and imported open whole from the released database', async ({
  page,
}) => {
  const database = readFixture('release/database');
  await open(page, 'credits');
  for (const { link, id, moves, state } of database.games) {
    // Opening one game lets another that has ended go, so each starts from the whole database.
    await records(page, database.records);
    await page.goto('about:blank');
    await open(page, link.slice(2));
    expect(await stateOf(page), link).toMatchObject({ ...state, error: null });
    const save = await saveOf(page);
    expect([save.id, save.log.length], link).toEqual([id, moves]);
    await open(page, 'scores');
  }
  await reload(page);
  const results = await page.locator('score-board').evaluate(async (board) => {
    await board.whenReady();
    return board.results;
  });
  expect(results).toHaveLength(database.resultCount);
});

test('the manifest keeps each released event, part and CSS property', () => {
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const declarations = modules.flatMap((module) => module.declarations);
  for (const [tag, released] of Object.entries(readFixture('release/names').elements)) {
    const { events, cssParts, cssProperties } = declarations.find(({ tagName }) => tagName === tag);
    const names = [...events, ...cssParts, ...cssProperties].map(({ name }) => name);
    expect(names).toEqual(
      expect.arrayContaining([...released.events, ...released.parts, ...released.cssProperties]),
    );
  }
});

test('a newer maze that a tab of the first release has set aside still opens', async ({ page }) => {
  await walkMaze(await open(page, 'maze?difficulty=hard&seed=new'), 'keyboard', 3);
  await stored(page);
  await open(page, 'credits');
  const all = await records(page);
  const [key, head] = all.find(([[kind], value]) => kind === 'head' && value.isUnderway);
  expect(head.version).toBe(2);
  await records(page, [...all, [['aside', ...key.slice(1)], { byVersion: 1, head, log: [] }]]);
  await page.goto('about:blank');
  expect(await stateOf(await open(page, 'maze'))).toMatchObject({ steps: 3, error: null });
});
