// What happens when a game has moves in two places.
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { collect } from '../support/backups.js';
import { act, errorsOf, readyGame, settle, startGame, stepOn } from '../support/games.js';
import { resetStorage } from '../support/storage.js';

const MAZE = { options: { size: '9', seed: 'two tabs' }, storageKey: 'app' };

const movesOf = ({ log }) => log.map(([, action]) => action).join();
const storedMoves = async () => (await collect()).games.map(({ save }) => movesOf(save));

/** Two tabs with one game, which is one step from the start. */
async function inTwoTabs() {
  const first = await readyGame(MAZE);
  stepOn(first);
  await settle(first);
  const second = await readyGame(MAZE);
  await settle(second);
  return [first, second];
}

beforeEach(() => resetStorage());

test('a stale tab shows the game that has come further, and its own move is kept', async () => {
  const [stale, newer] = await inTwoTabs();
  stepOn(newer, 3);
  await settle(newer);
  act(stale, 0);
  const own = movesOf(stale.session);
  await settle(stale);
  expect([stale.session.log, errorsOf(stale)]).toEqual([newer.session.log, ['stale-tab']]);
  expect(await storedMoves()).toEqual([movesOf(newer.session), own]);
});

test('a stale tab that has come further plays on in a new game, and no id changes', async () => {
  const [stale, other] = await inTwoTabs();
  const original = stale.session;
  other.dispatch({ type: 'resume' });
  act(other, 0);
  await settle(other);
  stepOn(stale, 3);
  await settle(stale);
  expect([stale.status, stale.session.log, errorsOf(stale)]).toEqual(['playing', original.log, []]);
  expect(original.id).toBe(other.session.id);
  expect(stale.session.id).not.toBe(original.id);
  stepOn(stale);
  await settle(stale);
  expect(await storedMoves()).toEqual([movesOf(stale.session), movesOf(other.session)]);
});

test('a stale tab with no move of its own adds no game', async () => {
  const [stale, newer] = await inTwoTabs();
  stepOn(newer, 3);
  await settle(newer);
  stale.dispatch({ type: 'set-view', changes: { score: false } });
  await settle(stale);
  expect([stale.session.log, await storedMoves()]).toEqual([
    newer.session.log,
    [movesOf(newer.session)],
  ]);
});

test('an old save that a new page loads is stored beside the progress made since', async () => {
  const [first] = await inTwoTabs();
  const old = first.session.save();
  stepOn(first, 2);
  await settle(first);
  const page = startGame({ options: MAZE.options });
  page.loader.restore(old, MAZE);
  await settle(page);
  expect([page.session.log, errorsOf(page)]).toEqual([old.log, []]);
  expect(await storedMoves()).toEqual([movesOf(old), movesOf(first.session)]);
});

test('whatever two tabs do in one game without looking at each other, every move is stored', async () => {
  const step = fc.tuple(
    fc.nat(1),
    fc.constantFrom('forward', 'forward', 'back', 'wait', 'write', 'fill', 'make room'),
  );
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 6, maxLength: 16 }),
    async (run) => {
      await resetStorage();
      const tabs = await inTwoTabs();
      const played = [];
      for (const [index, name] of run) {
        const tab = tabs[index];
        tab.dispatch({ type: 'resume' });
        if (name === 'forward') stepOn(tab);
        else if (name === 'back') act(tab, tab.session.log.at(-2)?.[1] ?? 0);
        else if (name === 'wait') await settle(tab);
        else if (name === 'write') await tab.database.writes.flush();
        else tab.database.isFull = name === 'fill';
        played.push(movesOf(tab.session));
      }
      for (const tab of tabs) tab.database.isFull = false;
      for (const tab of tabs) await settle(tab);
      const stored = await storedMoves();
      const lost = played.filter(
        (moves) => !stored.some((kept) => `${kept},`.startsWith(`${moves},`)),
      );
      expect(lost).toEqual([]);
    },
  );
  await fc.assert(property, { numRuns: 100 });
});
