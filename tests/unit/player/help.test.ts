import { beforeEach, expect, test } from 'vitest';
import { createDefinition } from '../../../src/games/disks/definition.js';
import { giveHint } from '../../../src/games/disks/fit/intents.js';
import { toggle } from '../../../src/games/maze/intents.js';
import { GAMES } from '../../../src/games/registry.js';
import { LEVELS } from '../../../src/player/journey.js';
import { playAnother } from '../../../src/player/play.js';
import { occasionOf } from '../../../src/player/titles.js';
import { act, readyGame, settle, stepOn } from '../support/games.js';
import { resetStorage } from '../support/storage.js';
import { boardFor } from './support.js';

const [maze, disks] = GAMES;
const options = { size: '5', seed: 'guest' };
const race = { rival: { name: 'Ada' } };
const VISITS = {
  'free play': { kind: 'free', options },
  daily: { kind: 'daily', date: '2026-06-10', options: maze.daily.optionsOn('2026-06-10') },
  race: { kind: 'free', options, race },
  level: { kind: 'level', level: 2, options: LEVELS[1].options },
  'raced level': { kind: 'free', options: LEVELS[1].options, race },
};
const HELP = {
  hint: (game) => toggle(game, 'hint', true),
  path: (game) => [true, false].forEach((isOn) => toggle(game, 'path', isOn)),
  download: (game) => game.dispatch({ type: 'reveal' }),
};

beforeEach(() => resetStorage());

/** In a new tab. As in the app, the occasion comes after the game has opened. */
async function play(visit) {
  const game = await readyGame({ options: visit.options, storageKey: 'app' });
  await settle(game);
  game.setContest(occasionOf({ game: maze, ...visit, options: game.session.options })?.contest);
  return game;
}

test.each([
  ['hint', 'daily', false],
  ['hint', 'race', false],
  ['hint', 'level', false],
  ['path', 'daily', true],
  ['path', 'race', true],
  ['download', 'daily', true],
  ['path', 'level', false],
  ['path', 'raced level', false],
  ['path', 'free play', false],
])('a %s in a %s marks that run, and later ones: %s', async (help, kind, marksLater) => {
  const game = await play(VISITS[kind]);
  HELP[help](game);
  expect(game.session.isAssisted).toBe(true);
  game.dispatch({ type: 'restart' });
  expect(game.session.isAssisted).toBe(marksLater);
  await settle(game);

  game.setContest(undefined);
  game.dispatch({ type: 'restart' });
  await settle(game);
  expect((await play(VISITS[kind])).session.isAssisted).toBe(marksLater);
});

test.each([true, false])('a hint in Fit marks later runs of a contest: %s', async (isContest) => {
  const options = disks.daily.optionsOn('2027-01-04');
  const playFit = async () => {
    const game = await readyGame({ definition: createDefinition(), options, storageKey: 'app' });
    await settle(game);
    game.setContest(isContest ? options : undefined);
    return game;
  };
  const game = await playFit();
  expect(game.session.isAssisted).toBe(false);
  giveHint(game, { table: game.session.state });
  game.dispatch({ type: 'restart' });
  expect(game.session.isAssisted).toBe(isContest);

  game.setContest(undefined);
  game.dispatch({ type: 'restart' });
  await settle(game);
  expect((await playFit()).session.isAssisted).toBe(isContest);
});

test('the occasion of the puzzle before does not mark a level', async () => {
  const game = await play(VISITS.level);
  HELP.path(game);
  game.dispatch({ type: 'restart' });
  await game.loader.open(options);
  game.setContest(game.session.options);
  await game.loader.open(LEVELS[1].options);
  await settle(game);
  expect(game.session.isAssisted).toBe(false);
});

test.each(['hint', 'path'])('a paused maze shows no %s, and is not marked', async (name) => {
  const game = await play(VISITS.daily);
  stepOn(game);
  game.dispatch({ type: 'pause' });
  toggle(game, name);
  stepOn(game);
  expect([game.session.view[name], game.session.isAssisted]).toEqual([false, false]);
});

test('a level that was stored as assisted before its first move opens afresh', async () => {
  const first = await boardFor('maze');
  await first.follow('#/maze?level=1');
  act(first.game, 'assist');
  await first.stores.games.list();
  const board = await boardFor('maze');
  expect(board.state.assisted).toBe(true);
  await board.follow('#/maze?level=1');
  expect(board.state).toMatchObject({ status: 'ready', assisted: false });
});

test('New game passes over a disk game that was helped before its first move', async () => {
  const first = await boardFor('disks');
  act(first.game, 'assist');
  await first.stores.games.list();
  const board = await boardFor('disks');
  expect(board.state).toMatchObject({ status: 'ready', assisted: true });
  await playAnother(board.stores, board, disks);
  expect(board.state).toMatchObject({ status: 'ready', assisted: false });
});
