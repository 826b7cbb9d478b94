import { beforeEach, describe, expect, test } from 'vitest';
import { act, errorsOf, readyGame, startColoring, startGame, stepOn } from '../support/games.js';
import { resetStorage } from '../support/storage.js';

const MAZE = { size: '5', seed: 'guest' };
const typesOf = (game) => game.heard.splice(0).map(({ type }) => type);

beforeEach(() => resetStorage());

describe('intents', () => {
  test('each tells of one change, and the last move has the result', () => {
    const game = startGame({ options: MAZE });
    expect(typesOf(game)).toEqual(['loading', 'open']);

    expect(act(game, 24)).toBe(false);
    game.dispatch({ type: 'refuse', reason: 'blocked' });
    game.dispatch({ type: 'set-view', changes: { score: false } });
    game.dispatch({ type: 'pause' });
    game.dispatch({ type: 'resume' });
    expect(typesOf(game)).toEqual(['refusal', 'view', 'pause', 'resume']);

    stepOn(game, Infinity);
    expect(game.heard.map(({ isFirst }) => isFirst)).toEqual([true, ...Array(7).fill(false)]);
    expect(game.heard.flatMap(({ result }) => result ?? [])).toMatchObject([
      { game: 'maze', variant: 'square/5x5', label: 'A label', score: 40, outcome: 'solved' },
    ]);
  });

  test('a strict pause hides the board and refuses moves', () => {
    const game = startGame({ options: MAZE });
    stepOn(game);
    const resume = game.suspend();
    expect([game.hidesBoard, act(game, 0)]).toEqual([true, false]);
    resume();
    expect([game.hidesBoard, act(game, 0)]).toEqual([false, true]);
  });

  test('the player’s own pause outlasts a suspension', () => {
    const game = startGame({ options: MAZE });
    stepOn(game);
    const resume = game.suspend();
    game.dispatch({ type: 'pause' });
    resume();
    expect(game.status).toBe('paused');
  });

  test('a relaxed pause ends with a move, unless the player asked for it', async () => {
    const game = startColoring({ options: { picture: 'heart', mode: 'free' } });
    await game.loader.whenReady();
    const cell = game.session.puzzle.picture.cells.indexOf(0);
    act(game, [cell, 0]);
    game.suspend();
    expect([game.hidesBoard, act(game, [cell, 1]), game.status]).toEqual([false, true, 'playing']);
    game.dispatch({ type: 'pause' });
    expect([game.hidesBoard, act(game, [cell, 0])]).toEqual([false, false]);
  });

  test('the view carries over to the next game, but help does not', () => {
    const game = startGame({ options: { size: '5' } });
    game.dispatch({ type: 'set-view', changes: { score: false, path: true } });
    game.dispatch({ type: 'start-over' });
    expect(game.session.view).toEqual({
      hint: false,
      breadcrumbs: true,
      path: false,
      score: false,
      hasPlayed: false,
      showsPad: false,
    });
  });
});

describe.each(['', 'key'])('open, with the storage key "%s"', (storageKey) => {
  test('finds a puzzle’s progress again, and takes defaults for absent options', async () => {
    const game = await readyGame({ options: { shape: 'hex', seed: 'one' }, storageKey });
    const hexagons = game.session.options;
    stepOn(game, 2);
    await game.loader.open({ seed: ' one ', size: 10 });
    expect([game.session.options.shape, game.status]).toEqual(['square', 'ready']);
    await game.loader.open(hexagons);
    expect([game.session.state.steps, game.status]).toEqual([2, 'paused']);
  });

  test('leaves the present game running if it is that puzzle', async () => {
    const game = await readyGame({ options: MAZE, storageKey });
    stepOn(game);
    const { session } = game;
    await game.loader.open(MAZE);
    expect([game.session === session, game.status]).toEqual([true, 'playing']);
  });

  test.each([
    [{ mode: 'magic' }, 'bad-attribute'],
    [{ picture: 'own-gone' }, 'missing-picture'],
  ])('refuses %o, and changes nothing', async (options, code) => {
    const game = startColoring({ options: { picture: 'fox' }, storageKey });
    await game.loader.whenReady();
    const { session } = game;
    await expect(game.loader.open(options)).rejects.toMatchObject({ code });
    await game.loader.whenReady();
    expect([game.session === session, game.status, errorsOf(game)]).toEqual([true, 'ready', []]);
  });
});

test('the latest load wins, and the one before is told that it was cancelled', async () => {
  const game = startGame({ storageKey: 'key' });
  const first = game.loader.open({ seed: 'first' });
  const second = game.loader.open({ seed: 'second' });
  await expect(first).rejects.toMatchObject({ code: 'cancelled' });
  await second;
  expect(game.session.options.seed).toBe('second');
  expect(typesOf(game).filter((type) => type === 'open')).toHaveLength(1);
});

test('a refusal that has overtaken the first load still leaves a game to play', async () => {
  const game = startColoring({ options: { picture: 'fox' }, storageKey: 'key' });
  await expect(game.loader.open({ picture: 'own-gone' })).rejects.toThrow();
  expect([game.session.options.picture, game.status]).toEqual(['fox', 'ready']);
});

describe.each(['', 'key'])('a changeable option, with the storage key "%s"', (storageKey) => {
  test('keeps the progress, whether an attribute or open() changes it', async () => {
    const options = { picture: 'heart', mode: 'free' };
    const game = startColoring({ options, storageKey });
    await game.loader.whenReady();
    act(game, [game.session.puzzle.picture.cells.indexOf(0), 0]);
    const { log } = game.session;

    game.loader.configure({ options: { ...options, labels: 'letters' }, storageKey });
    expect([game.session.options.labels, game.session.log]).toEqual(['letters', log]);
    await game.loader.open({ picture: 'fox' });
    await game.loader.open({ ...options, labels: 'numbers' });
    expect([game.session.options.labels, game.session.log]).toEqual([undefined, log]);
    const kept = (await game.stores.games.list()).filter(({ isUnderway }) => isUnderway);
    expect(kept.map(({ id }) => id)).toEqual([game.session.id]);
  });
});
