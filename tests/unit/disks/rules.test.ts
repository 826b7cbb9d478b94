import { rules as diskRules } from '../../../src/games/disks/rules/rules.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Options } from '../../../src/core/options.js';
import { dealFrom } from '../../../src/games/disks/rules/deal.js';
import { puzzleFrom } from '../../../src/games/disks/rules/options.js';
import { firstFreeSpot, parOf } from '../../../src/games/disks/rules/room.js';
import {
  allowanceMs,
  nextRadius,
  timeLeftMs,
  type DiskMove,
} from '../../../src/games/disks/rules/rules.js';
import { restoreSession, startSession } from '../support/sessions.js';

function start(options: Options = {}) {
  const { session, wait } = startSession(diskRules, puzzleFrom({ seed: 'test', ...options }));
  const { state } = session;
  const placeWell = () => {
    const { x, y } = firstFreeSpot(state.disks, nextRadius(state))!;
    return session.act([x, y]);
  };
  return { session, state, wait, placeWell, leftMs: () => timeLeftMs(state, session.elapsedMs) };
}

describe('placing', () => {
  test('puts down the dealt disk and scores 1', () => {
    const { session, state } = start();
    session.act([200, 150]);
    expect(state.disks).toEqual([{ x: 200, y: 150, ...dealFrom('test')(0) }]);
    expect([session.score, nextRadius(state)]).toEqual([1, dealFrom('test')(1).radius]);
  });

  test.each([
    ['overlap', 205, 150],
    ['out-of-bounds', 9, 150],
    ['out-of-bounds', -500, 1e15],
  ])('ends with %s at (%i, %i), marks the offender and does not count it', (outcome, x, y) => {
    const { session, state } = start();
    session.act([200, 150]);
    session.act([x, y]);
    expect(session).toMatchObject({ status: 'ended', outcome, score: 1 });
    expect(state.offender).toMatchObject({ x, y, radius: nextRadius(state) });
    expect(session.act([50, 50])).toBe(false);
  });

  test.each([[[100.5, 100]], [[NaN, 100]], [[100]], [[100, 100, 10]], [['100', '100']], [null]])(
    '%j is no move',
    (move) => {
      const { session } = start();
      expect([session.act(move as DiskMove), session.status]).toEqual([false, 'ready']);
    },
  );

  test.each(['classic', 'zen'])('faultless %s play ends at once when there is no room', (mode) => {
    const property = fc.property(fc.string(), (seed) => {
      const { session, state, placeWell } = start({ mode, seed });
      const par = parOf(dealFrom(seed));
      for (let turn = 0; turn < par; turn++) expect(placeWell()).toBe(true);
      expect(session).toMatchObject({ outcome: 'no-room', score: par, canUndo: false });
      expect(state.offender).toBeUndefined();
    });
    fc.assert(property, { numRuns: 15 });
  });
});

describe('time', () => {
  test('stands at 50 ticks until the first disk', () => {
    const { session, wait, leftMs } = start();
    wait(60_000);
    expect([leftMs(), session.act('timeout')]).toEqual([5000, false]);
  });

  test('is refilled after each disk, one tick shorter each time, down to 10', () => {
    const { wait, placeWell, leftMs } = start({ 'time-limit': '1.4' });
    const refills = Array.from({ length: 6 }, () => {
      wait(730);
      placeWell();
      return leftMs();
    });
    expect(refills).toEqual([1300, 1200, 1100, 1000, 1000, 1000]);
  });

  test('runs in whole ticks at any frame rate', () => {
    const property = fc.property(fc.array(fc.nat(900)), (framesMs) => {
      const { session, wait, placeWell, leftMs } = start();
      placeWell();
      framesMs.forEach(wait);
      expect(leftMs()).toBe(100 * Math.max(0, 49 - Math.floor(session.elapsedMs / 100)));
    });
    fc.assert(property);
  });

  test('runs out exactly at the end of the allowance', () => {
    const { session, state, wait, placeWell } = start();
    placeWell();
    wait(allowanceMs(state) - 1);
    expect(session.act('timeout')).toBe(false);
    wait(1);
    expect(session.act('timeout')).toBe(true);
    expect(session).toMatchObject({ outcome: 'timeout', score: 1, elapsedMs: 4900 });
  });

  test('a disk that comes too late is a timeout, even if no frame saw time run out', () => {
    const { session, wait, placeWell } = start();
    placeWell();
    wait(4900);
    placeWell();
    expect(session).toMatchObject({ outcome: 'timeout', score: 1 });
  });

  test('is neither lost nor gained by a pause or a reload', () => {
    const { session, wait, placeWell, leftMs } = start();
    placeWell();
    wait(2050);
    session.pause();
    wait(60_000);
    const copy = restoreSession(diskRules, session.save()).session;
    expect([leftMs(), timeLeftMs(copy.state, copy.elapsedMs)]).toEqual([2900, 2900]);
  });

  test.each([{ mode: 'zen' }, { 'time-limit': 'off' }])('never runs out with %j', (options) => {
    const { session, wait, placeWell, leftMs } = start(options);
    placeWell();
    wait(1e9);
    expect([leftMs(), session.act('timeout')]).toEqual([Infinity, false]);
  });

  test('stops counting once the game has helped', () => {
    const { session, wait, placeWell } = start();
    placeWell();
    session.act('assist');
    wait(60_000);
    placeWell();
    expect(session).toMatchObject({ status: 'playing', score: 2, isAssisted: true });
  });
});

describe('zen', () => {
  test('refuses an illegal spot and plays on', () => {
    const { session } = start({ mode: 'zen' });
    session.act([200, 150]);
    expect([session.act([205, 150]), session.act([0, 0])]).toEqual([false, false]);
    expect(session).toMatchObject({ status: 'playing', score: 1 });
  });

  test('undo deals the same disk again, and redo puts it back', () => {
    const { session, state, placeWell } = start({ mode: 'zen' });
    placeWell();
    placeWell();
    const [first, second] = state.disks;
    session.act('undo');
    expect([state.disks, nextRadius(state)]).toEqual([[first], second!.radius]);
    session.act('redo');
    expect(state.disks).toEqual([first, second]);
  });

  test('is the only mode with undo', () => {
    const { session, placeWell } = start({ 'time-limit': 'off' });
    placeWell();
    expect(session.act('undo')).toBe(false);
  });
});

test('each mode and time limit has its own high scores', () => {
  const given: Options[] = [{}, { 'time-limit': '2.5' }, { 'time-limit': 'off' }, { mode: 'zen' }];
  const variants = given.map((options) => diskRules.variant(puzzleFrom(options)));
  expect(variants).toEqual(['classic/5', 'classic/2.5', 'classic/off', 'zen']);
});
