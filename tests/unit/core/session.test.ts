import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isWhole } from '../../../src/core/checks.js';
import type { MoveContext, Rules } from '../../../src/core/rules.js';
import type { Action } from '../../../src/core/saved-game.js';
import { gameError } from '../support/errors.js';
import { checkMutatedSaves, restoreSession, startSession } from '../support/sessions.js';

interface Pile {
  goal: number;
  coins: number[];
  latest?: MoveContext;
  helps: number;
}

const total = ({ coins }: Pile) => coins.reduce((sum, coin) => sum + coin, 0);

/** The smallest game that uses all of a session: pile up coins of 1 to 9 to exactly the goal. */
const pileRules: Rules<{ goal: number; undo: boolean }, Pile, number> = {
  game: 'pile',
  start: ({ goal }) => ({ goal, coins: [], helps: 0 }),
  apply(pile, coin, context) {
    if (total(pile) + coin > pile.goal) return false;
    pile.coins.push(coin);
    pile.latest = context;
    return true;
  },
  revert: ({ coins }) => void coins.pop(),
  allowsUndo: ({ undo }) => undo,
  assist: (pile) => void pile.helps++,
  outcome: (pile) => (total(pile) === pile.goal ? 'solved' : undefined),
  score: total,
  variant: () => 'pile',
  options: () => ({}),
  readPuzzle({ goal, undo }) {
    if (!isWhole(goal, 1, 99)) throw new TypeError('The goal is missing.');
    return { goal, undo: undo === true };
  },
  isMove: (value) => isWhole(value, 1, 9),
};

function played(actions: Action<number>[], { goal = 20, undo = true } = {}) {
  const game = startSession(pileRules, { goal, undo });
  for (const action of actions) expect(game.session.act(action)).toBe(true);
  return game;
}

describe('the clock', () => {
  test('waits for the first move that is taken', () => {
    const { session, wait } = played(['assist'], { goal: 5 });
    session.act(9);
    wait(500);
    expect(session).toMatchObject({ status: 'ready', elapsedMs: 0 });
    session.act(1);
    wait(70);
    expect(session).toMatchObject({ status: 'playing', elapsedMs: 70 });
  });

  test('leaves out paused time, however often it is paused or resumed', () => {
    const { session, wait } = played([1]);
    for (const step of ['pause', 'pause', 'resume', 'resume'] as const) {
      wait(100);
      session[step]();
    }
    wait(5);
    expect(session.elapsedMs).toBe(205);
  });

  test('does not start when a game that has not begun is resumed', () => {
    const { session, wait } = played([]);
    session.pause();
    session.resume();
    wait(100);
    expect(session).toMatchObject({ status: 'ready', elapsedMs: 0 });
  });

  test('stops for good at the last move', () => {
    const { session, wait } = played([9, 9]);
    wait(300);
    session.act(2);
    session.pause();
    session.resume();
    wait(1000);
    expect(session).toMatchObject({ status: 'ended', outcome: 'solved', elapsedMs: 300 });
  });
});

describe('actions', () => {
  test('a refused or malformed move is not logged', () => {
    const { session } = played([9, 9]);
    expect([3, 0, 1.5, NaN].filter((coin) => session.act(coin))).toEqual([]);
    expect(session.log).toHaveLength(2);
  });

  test('a paused game takes nothing but help', () => {
    const { session } = played([1, 2, 'undo']);
    session.pause();
    const actions = [1, 'undo', 'redo', 'assist'] as const;
    expect(actions.filter((action) => session.act(action))).toEqual(['assist']);
    expect(session.status).toBe('paused');
  });

  test('an ended game takes nothing', () => {
    const { session } = played([9, 9, 2]);
    const actions = [1, 'undo', 'redo', 'assist'] as const;
    expect(actions.filter((action) => session.act(action))).toEqual([]);
    expect(session).toMatchObject({ canUndo: false, canRedo: false, isAssisted: false });
  });

  test('help counts once and cannot be undone', () => {
    const { session } = played([1, 'assist', 'undo']);
    expect(session.act('assist')).toBe(false);
    expect(session).toMatchObject({ isAssisted: true, state: { helps: 1, coins: [] } });
  });
});

describe('undo and redo', () => {
  test('go back and forth in order, and tell the rules of a redo', () => {
    const { session, wait } = played([1, 2, 3, 'undo', 'undo']);
    expect(session).toMatchObject({ score: 1, canUndo: true, canRedo: true });
    wait(40);
    session.act('redo');
    expect(session.state).toMatchObject({ coins: [1, 2], latest: { atMs: 40, isRedo: true } });
  });

  test('a new move drops what could be redone, but a refused one does not', () => {
    const { session } = played([9, 9, 1, 'undo']);
    session.act(5);
    expect(session.canRedo).toBe(true);
    session.act(1);
    expect(session.act('redo')).toBe(false);
  });

  test('joined moves go together', () => {
    const { session } = played([1, 2]);
    session.act(3, true);
    session.act('undo');
    expect(session.state.coins).toEqual([1]);
    session.act('redo');
    expect(session.state.coins).toEqual([1, 2, 3]);
  });

  test('are refused where the rules allow none', () => {
    const { session } = played([1], { undo: false });
    expect([session.canUndo, session.act('undo'), session.score]).toEqual([false, false, 1]);
  });
});

describe('saves', () => {
  const anyStep = fc.record({
    action: fc.oneof(
      fc.integer({ min: 1, max: 9 }),
      fc.constantFrom('undo', 'undo', 'redo', 'assist', 'pause', 'resume', 'resume'),
    ),
    joined: fc.boolean(),
    waitMs: fc.double({ min: 0, max: 5000, noNaN: true }),
  });

  test('any game comes back as it was', () => {
    const property = fc.property(fc.array(anyStep, { size: 'medium' }), (steps) => {
      const { session, wait } = played([], { goal: 40 });
      for (const { action, joined, waitMs } of steps) {
        if (action === 'pause' || action === 'resume') session[action]();
        else session.act(action, joined);
        wait(waitMs);
      }
      session.setView({ zoom: steps.length });
      const copy = restoreSession(pileRules, JSON.parse(JSON.stringify(session.save()))).session;
      const { id, state, log, view, elapsedMs, canUndo, canRedo, isAssisted, outcome } = session;
      expect(copy).toMatchObject({ id, state, log, view, elapsedMs, canUndo, canRedo, isAssisted });
      expect(copy.status).toBe(outcome ? 'ended' : session.hasStarted ? 'paused' : 'ready');
    });
    fc.assert(property, { numRuns: 300 });
  });

  test('a restored clock stands still until the player goes on', () => {
    const before = played([1]);
    before.wait(800);
    const { session, wait } = restoreSession(pileRules, before.session.save());
    wait(5000);
    session.resume();
    wait(1);
    expect(session.elapsedMs).toBe(801);
  });

  test('a save shares nothing with the game it came from or the game it opens', () => {
    const { session } = played([1]);
    const saved = session.save();
    const copy = restoreSession(pileRules, saved).session;
    saved.log[0]![1] = 7;
    saved.view.zoom = 2;
    for (const { log, view } of [session, copy]) expect([log, view]).toEqual([[[0, 1]], {}]);
  });

  test.each([
    ['a newer version', { version: 3, log: 'of a new kind' }, 'newer-save'],
    ['another game', { game: 'maze' }, 'wrong-game'],
    ['no version', { version: undefined }, 'damaged-save'],
    ['no id', { id: '' }, 'damaged-save'],
    ['no puzzle', { puzzle: null }, 'damaged-save'],
    ['a bad puzzle', { puzzle: { goal: 0 } }, 'damaged-save'],
    ['a negative time', { elapsedMs: -1 }, 'damaged-save'],
    ['a move that is none', { log: [[0, 'jump']] }, 'damaged-save'],
    ['an entry with a tail', { log: [[0, 1, 1, 'tail']] }, 'damaged-save'],
    ['an undo of nothing', { log: [[0, 'undo']] }, 'damaged-save'],
    ['a move after the end', { puzzle: { goal: 1 } }, 'damaged-save'],
    ['time that runs backward', { log: [5, 4].map((atMs) => [atMs, 1]) }, 'damaged-save'],
  ])('a save with %s is refused', (_, changes, code) => {
    const saved = { ...played([1, 2]).session.save(), ...changes };
    expect(() => restoreSession(pileRules, saved)).toThrow(gameError(code));
  });

  test.each([[undefined], [null], ['{}'], [[]], [1]])('%j is no save', (value) => {
    expect(() => restoreSession(pileRules, value)).toThrow(gameError('damaged-save'));
  });

  test('a mutated save gives a valid game or a clear error', () => {
    const saved = played([1, 2, 'undo', 'assist', 'redo', 9]).session.save();
    checkMutatedSaves(pileRules, saved, ({ score, puzzle }) => {
      expect(score).toBeLessThanOrEqual(puzzle.goal);
    });
  });
});

test('a redo that the rules refuse in part changes nothing', () => {
  const rules = {
    game: 'list',
    start: () => [],
    apply: (moves, move, { isRedo }) => !(isRedo && move === 2) && moves.push(move) > 0,
    revert: (moves) => void moves.pop(),
    allowsUndo: () => true,
    outcome: () => undefined,
    isMove: Number.isInteger,
  };
  const { session } = startSession(rules, {});
  session.act(1);
  session.act(2, true);
  session.act('undo');
  expect([session.act('redo'), session.state, session.log.length]).toEqual([false, [], 3]);
});
