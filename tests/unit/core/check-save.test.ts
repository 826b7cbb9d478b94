import { expect, test, vi } from 'vitest';
import { Session } from '../../../src/core/session.js';
import { checkSave } from '../../../src/entries/saves.js';
import { rules as colorRules } from '../../../src/games/color/rules/rules.js';
import { rules as mazeRules } from '../../../src/games/maze/rules/rules.js';
import { read } from '../support/backups.js';
import {
  FIELD,
  MAZE,
  OVERLONG_SAVES,
  saveOf,
  times,
  undoAndRedo,
} from '../support/costly-saves.js';

const refusal = (code) => expect.objectContaining({ code });
const MAZE_OPTIONS = { shape: 'square', size: '8', algorithm: 'kruskal', seed: 'a' };

test.each(OVERLONG_SAVES)(
  'a save with too much to replay is refused: %s',
  { timeout: 30_000 },
  (_, make) => {
    expect(() => checkSave(make())).toThrow(refusal('overlong-save'));
  },
);

test('the largest picture opens after each cell was filled singly, with second thoughts', () => {
  const fills = times(256 ** 2 - 1, (cell) => (cell % 256 ? [0, [cell, 0], 1] : [0, [cell, 0]]));
  const saved = saveOf('color', FIELD, [...fills, ...undoAndRedo(500)]);
  expect(checkSave(saved).score).toBe(fills.length);
});

test('a game from the device’s own storage has no limit', { timeout: 30_000 }, () => {
  const saved = saveOf(
    'color',
    FIELD,
    times(2500, (at) => [0, [0, at % 2, 1]]),
  );
  expect(Session.restore(colorRules, saved, () => 0, { isTrusted: true }).log).toHaveLength(2500);
});

test('another game or puzzle is refused before its maze is built', () => {
  const start = vi.spyOn(mazeRules, 'start');
  const saved = saveOf('maze', MAZE, []);
  const withLoops = saveOf('maze', { ...MAZE, loops: 100 }, []);
  expect(() => checkSave(saved, { game: 'disks' })).toThrow(refusal('wrong-game'));
  expect(() => checkSave(withLoops, { options: MAZE_OPTIONS })).toThrow(refusal('other-puzzle'));
  expect(start).not.toHaveBeenCalled();
  expect(checkSave(saved, { game: 'maze', options: MAZE_OPTIONS }).options).toEqual(MAZE_OPTIONS);
  expect(start).toHaveBeenCalledOnce();
  start.mockRestore();
});

const readGames = (...saves) => {
  const games = saves.map((save) => ({ updatedAt: 1, save }));
  return read({ app: 'playtags', version: 2, games, results: [] });
};

test('a backup carries a game of any number of single moves', { timeout: 30_000 }, () => {
  const steps = [mazeRules.start(MAZE).ways[0], 0];
  const log = times(240_000, (at) => [at, steps[at % 2]]);
  const saved = saveOf('maze', MAZE, log);
  expect(() => checkSave(saved)).toThrow(refusal('overlong-save'));
  expect(readGames(saved).games.map(({ save }) => save.log.length)).toEqual([log.length]);
});

test('a backup sets a costly game aside whole, and gives the others', { timeout: 30_000 }, () => {
  const fills = times(2500, (at) => [0, [0, at % 2, 1]]);
  const costly = saveOf('color', FIELD, fills);
  const { games, unreadable } = readGames(costly, saveOf('maze', MAZE, []));
  expect(games.map(({ save }) => save.game)).toEqual(['maze']);
  expect(unreadable.map(({ head, puzzle, log }) => ({ ...head, puzzle, log }))).toEqual([costly]);
});
