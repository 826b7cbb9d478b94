import { beforeEach, describe, expect, test } from 'vitest';
import { database } from '../../../src/storage/database.js';
import { GameList } from '../../../src/storage/game-list.js';
import { SaveStore } from '../../../src/storage/save-store.js';
import { ScoreStore } from '../../../src/storage/score-store.js';
import { readFixture } from '../support/fixtures.js';
import { act, errorsOf, readyGame, settle, stepOn } from '../support/games.js';
import { resetStorage, RULES, TestDatabase } from '../support/storage.js';

const STORED = { options: { size: '9' }, storageKey: 'app' };
const [RESULT] = readFixture('backup').results;

beforeEach(() => resetStorage());

describe('saves', () => {
  test('a failure is told once, and nothing is lost when it is over', async () => {
    const game = await readyGame(STORED);
    game.database.isFull = true;
    for (let round = 0; round < 3; round++) {
      stepOn(game);
      await settle(game);
    }
    expect(errorsOf(game)).toEqual(['storage-full']);
    expect(await new GameList('app', game.database).list('maze')).toMatchObject([
      { isUnderway: true },
    ]);

    game.database.isFull = false;
    await settle(game);
    expect(game.heard.at(-1).type).toBe('storage-recovered');
    expect((await readyGame(STORED)).session.log).toEqual(game.session.log);
  });

  test('a stale tab writes nothing, and shows the newer game', async () => {
    const stale = await readyGame(STORED);
    stepOn(stale);
    await settle(stale);
    const newer = await readyGame(STORED);
    stepOn(newer, 3);
    await settle(newer);
    act(stale, 0);
    await settle(stale);
    expect([stale.session.log, errorsOf(stale)]).toEqual([newer.session.log, ['stale-tab']]);
  });

  test('starting over removes the game that was given up, and no other', async () => {
    const game = await readyGame(STORED);
    stepOn(game);
    const { id } = game.session;
    await game.loader.open({ seed: 'other' });
    stepOn(game);
    await settle(game);
    game.dispatch({ type: 'start-over' });
    const ids = (await game.loader.saves.list()).map((summary) => summary.id);
    expect(ids).toEqual([game.session.id, id]);
  });

  test('each game of the released database opens whole', async () => {
    const { records, games } = readFixture('release/database');
    await resetStorage(records);
    for (const { game, id, moves, state } of games) {
      const rules = RULES.find((each) => each.game === game);
      const session = await new SaveStore(rules, 'app', database, String).restore(id);
      const { status, score, elapsedMs, isAssisted: assisted, outcome, options } = session;
      expect({ status, score, elapsedMs, assisted, outcome, options }).toEqual(state);
      expect(session.log).toHaveLength(moves);
    }
  });
});

describe('scores', () => {
  async function openScores(connection = new TestDatabase()) {
    const scores = new ScoreStore('app', connection);
    scores.open();
    await scores.whenSettled();
    scores.close();
    return scores;
  }

  test('edits show at once, and are stored in their order', async () => {
    const scores = await openScores();
    scores.add(RESULT, { ...RESULT, id: 'second' });
    scores.remove(() => true);
    scores.add({ ...RESULT, id: 'third' });
    expect(scores.results.map(({ id }) => id)).toEqual(['third']);
    await scores.whenSettled();
    expect((await openScores()).results).toEqual(scores.results);
  });

  test('a result waits in memory while storage is full', async () => {
    const connection = new TestDatabase();
    const scores = await openScores(connection);
    connection.isFull = true;
    scores.add(RESULT);
    await scores.whenSettled();
    expect([scores.results, (await openScores()).results]).toEqual([[RESULT], []]);
    connection.isFull = false;
    await scores.whenSettled();
    expect((await openScores()).results).toEqual([RESULT]);
  });
});
