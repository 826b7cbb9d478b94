import { expect, test } from 'vitest';
import { checkSave, packSave, unpackSave } from '../../../../src/entries/saves.js';
import { faultOf } from '../../../../src/games/disks/rules/disks.js';
import { hint } from '../../../../src/games/disks/rules/fit/hint.js';
import { rules } from '../../../../src/games/disks/rules/rules.js';
import { gameError } from '../../support/errors.js';
import { checkMutatedSaves, restoreSession, startSession } from '../../support/sessions.js';
import { placeRight, startFit, winFit } from './play.js';

const OPTIONS = { mode: 'fit', difficulty: 'easy', seed: 'rules' };
const slotsOf = (pieces) => pieces.map(({ slot }) => slot);
const finish = (session) => session.state.tray.forEach(({ slot }) => placeRight(session, slot));

/** A game with every kind of entry in its log. */
function playedGame() {
  const session = startFit(OPTIONS);
  placeRight(session, 2);
  placeRight(session, 1);
  for (const action of [{ lift: [2] }, 'undo', 'undo', 'redo', 'assist']) session.act(action);
  session.act(hint(session.state));
  return session;
}

test('a disk goes from the tray to the board and back, and keeps its slot', () => {
  const session = startFit(OPTIONS);
  const { state } = session;
  placeRight(session, 2);
  placeRight(session, 0);
  expect([slotsOf(state.disks), slotsOf(state.tray), session.score]).toEqual([[2, 0], [1, 3], 2]);
  expect(session.act({ lift: [2] })).toBe(true);
  expect([slotsOf(state.disks), slotsOf(state.tray)]).toEqual([[0], [1, 2, 3]]);
});

test('a disk moves from where it lies, and one undo puts it back', () => {
  const session = startFit(OPTIONS);
  const { x, y } = session.state.solution[0];
  placeRight(session, 3);
  const before = session.state.disks;
  session.act({ place: [[3, x, y]] });
  expect(session.state.disks).toMatchObject([{ slot: 3, x, y }]);
  session.act('undo');
  expect(session.state.disks).toEqual(before);
});

test('a bad move is refused, and never ends the game', () => {
  const session = startFit(OPTIONS);
  const { stones, solution } = session.state;
  const at = ({ x, y }, slot) => [slot, x, y];
  placeRight(session, 0);
  const bad = [
    { place: [at(stones[0], 1)] },
    { place: [at(solution[0], 1)] },
    { place: [[1, -5, 10]] },
    { place: [at(solution[0], 0)] },
    { place: [at(solution[1], 2), at(solution[1], 3)] },
    { place: [at(solution[1], 3), at(solution[2], 3)] },
    { place: [at(solution[1], 4)] },
    { place: [at(solution[1], -1)] },
    { place: [[1, solution[1].x + 0.5, solution[1].y]] },
    { place: [at(solution[1], 1)], hint: true },
    { place: [at(solution[1], 1)], other: 1 },
    { lift: [1] },
    { lift: [0, 0] },
    {},
    [solution[1].x, solution[1].y],
    'timeout',
  ];
  expect(bad.filter((move) => session.act(move))).toEqual([]);
  expect([session.status, session.state.tries, session.score]).toEqual(['playing', 1, 1]);
});

test('the other modes refuse a move of Fit', () => {
  const { session } = startSession(rules, { seed: 'a', mode: 'zen', ticks: 0 });
  expect(session.act({ place: [[0, 100, 100]] })).toBe(false);
});

test('the last disk wins, with a result that tells its stars', () => {
  expect(winFit(OPTIONS).result('', 0)).toMatchObject({
    outcome: 'fitted',
    variant: 'fit/easy',
    options: OPTIONS,
    score: 4,
    earnedStars: 3,
    assisted: false,
  });
});

test.each([
  [8, 3],
  [9, 2],
  [20, 2],
  [21, 1],
])('four disks in %i tries earn %i stars, though the others were undone', (tries, stars) => {
  const session = startFit(OPTIONS);
  for (let count = 4; count < tries; count++) {
    placeRight(session, 0);
    for (const action of ['undo', 'redo', 'undo']) session.act(action);
  }
  finish(session);
  expect([session.state.tries, session.stars]).toEqual([tries, stars]);
});

test('straightening a disk is not a try', () => {
  const session = startFit(OPTIONS);
  const { x, y } = session.state.solution[0];
  session.act({ place: [[3, x, y]] });
  session.act({ place: [[3, x + 5, y]] });
  expect([session.log.length, session.state.tries]).toEqual([2, 1]);
});

test.each([
  [1, 2],
  [2, 1],
])('%i hints leave %i stars', (hints, stars) => {
  const session = startFit(OPTIONS);
  session.act('assist');
  for (let count = 0; count < hints; count++) session.act(hint(session.state));
  finish(session);
  expect(session.result('', 0)).toMatchObject({ assisted: true, earnedStars: stars });
  expect(session.state.tries).toBe(4);
});

test('a game comes back whole from a save and from a link', async () => {
  const session = playedGame();
  const { disks, tray, tries, hints } = session.state;
  for (const saved of [session.save(), await unpackSave(await packSave(session.save()))]) {
    expect(saved.puzzle).toEqual({ ...OPTIONS, ticks: 0 });
    expect(restoreSession(rules, saved).session.state).toMatchObject({ disks, tray, tries, hints });
  }
});

test('a game with the most entries that a link can hold is replayed', () => {
  const session = startFit({ ...OPTIONS, difficulty: 'hard' });
  for (let slot = 0; slot < 9; slot++) placeRight(session, slot);
  while (session.log.length < 5000) session.act(session.canRedo ? 'redo' : 'undo');
  expect(checkSave(session.save()).score).toBe(session.score);
});

test('checkSave takes a win, but not as a win of another puzzle', () => {
  const saved = winFit(OPTIONS).save();
  expect(checkSave(saved, { options: OPTIONS })).toMatchObject({ outcome: 'fitted', score: 4 });
  expect(() => checkSave(saved, { options: { ...OPTIONS, difficulty: 'hard' } })).toThrow(
    gameError('other-puzzle'),
  );
  for (const change of [{ seed: 'other' }, { difficulty: undefined }, { ticks: 50 }]) {
    const altered = { ...saved, puzzle: { ...saved.puzzle, ...change } };
    expect(() => checkSave(altered)).toThrow(gameError('damaged-save'));
  }
});

test('a mutated save has a legal board, or is refused', () => {
  checkMutatedSaves(rules, playedGame().save(), ({ state: { disks, stones = [] } }) => {
    const faulty = disks.filter((disk, at) => faultOf(disk, [...stones, ...disks.slice(0, at)]));
    expect(faulty).toEqual([]);
  });
});
