import { expect, test } from 'vitest';
import { faultOf } from '../../../src/games/disks/rules/disks.js';
import {
  pointsFor,
  popDealFrom,
  poppedBy,
  settle,
  STONE,
} from '../../../src/games/disks/rules/pop.js';
import { firstFreeSpot } from '../../../src/games/disks/rules/room.js';
import { rules } from '../../../src/games/disks/rules/rules.js';
import { median } from '../maze/measures.js';
import { readSave, restoreSession, startSession } from '../support/sessions.js';
import { playPop } from './pop-bots.js';

const row = (...colors) =>
  colors.map((color, at) => ({ x: 30 + 40 * at, y: 100, radius: 20, color }));
const popsOfLast = (disks) => poppedBy(disks.slice(0, -1), disks.at(-1)).length;

test('three or more touching disks of one color pop, and stones never do', () => {
  const rows = [
    row(1, 1),
    row(1, 1, 1),
    row(2, 1, 1, 1, 1),
    row(1, 2, 1, 1),
    row(STONE, STONE, STONE),
  ];
  expect(rows.map(popsOfLast)).toEqual([0, 3, 4, 0, 0]);
});

test('one large group scores more than two small ones', () => {
  expect(pointsFor(6)).toBeGreaterThan(2 * pointsFor(3));
});

test.each([101, 118])('a disk aimed at x = %i settles against its neighbor', (x) => {
  const disks = row(1, 1);
  const disk = settle(disks, { x, y: 100, radius: 20, color: 1 });
  expect([faultOf(disk, disks), poppedBy(disks, disk).length]).toEqual([undefined, 3]);
});

test('stones come more often as the game goes on', () => {
  const deal = popDealFrom('stones');
  const stonesFrom = (first) =>
    Array.from({ length: 60 }, (_, turn) => deal(first + turn)).filter(
      ({ color }) => color === STONE,
    ).length;
  expect(stonesFrom(120)).toBeGreaterThan(2 * stonesFrom(0));
  expect(stonesFrom(240)).toBe(60);
});

test('a bad spot or choice is refused, and time does not matter', () => {
  const { session, wait } = startSession(rules, { mode: 'pop', seed: 'a', ticks: 0 });
  expect(session.act([100, 100, 2])).toBe(true);
  wait(3_600_000);
  const moves = [[100, 100, 0], [1, 1, 0], [300, 200, 3], [300, 200], 'undo', [300, 200, 0]];
  expect(moves.map((move) => session.act(move))).toEqual([false, false, false, false, false, true]);
});

test('a game ends when nothing in the tray fits, and matching scores three times as much', () => {
  const [random, matching] = ['random', 'matching'].map((bot) =>
    ['a', 'b', 'c'].map((seed) => playPop(bot, seed)),
  );
  for (const { outcome, state } of [...random, ...matching]) {
    expect(outcome).toBe('no-room');
    expect(state.tray.filter(({ radius }) => firstFreeSpot(state.disks, radius))).toEqual([]);
  }
  const typical = (games) => median(games.map(({ score }) => score));
  expect(typical(matching)).toBeGreaterThanOrEqual(3 * typical(random));
}, 30_000);

test('a stored game opens whole', () => {
  const { session } = restoreSession(rules, readSave('v2/pop.json'));
  expect([session.outcome, session.score]).toMatchInlineSnapshot(`
    [
      "no-room",
      423,
    ]
  `);
  expect(session.save()).toEqual(readSave('v2/pop.json'));
});
