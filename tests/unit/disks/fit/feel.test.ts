import { describe, expect, test } from 'vitest';
import { distance } from '../../../../src/core/geometry.js';
import { seededRandom } from '../../../../src/core/random.js';
import { hint } from '../../../../src/games/disks/rules/fit/hint.js';
import { contactsOf, nooks } from '../../../../src/games/disks/rules/fit/nooks.js';
import { moveFor, settle } from '../../../../src/games/disks/rules/fit/settle.js';
import { MOST_NUDGE, start } from '../../../../src/games/disks/rules/fit/table.js';
import { drop, placeRight, startFit, wayOf, winsByFinger } from './play.js';

const SEEDS = Array.from({ length: 12 }, (_, index) => `feel ${index}`);
const WITH_TWO_PACKINGS = [
  { seed: 'feel 1', difficulty: 'medium' },
  { seed: 'feel 95', difficulty: 'medium' },
  { seed: 'feel 8', difficulty: 'hard' },
  { seed: 'feel 15', difficulty: 'hard' },
];
const anywhere = (random) => ({ x: random(400), y: random(300) });

/** A board of our own, with disks of radius 24 at these places and one more in slot 0. */
function boardWith(stones, places = []) {
  const solution = [0, ...places].map(() => ({ x: 0, y: 0, radius: 24 }));
  const table = start(startFit({ seed: '', difficulty: 'easy' }).state, { stones, solution });
  table.disks = places.map(([x, y], index) => ({ ...table.deal(index + 1), x, y }));
  return table;
}

/** Games in which a few disks were dropped with no thought. */
function carelessGames() {
  const random = seededRandom('careless');
  return SEEDS.map((seed) => {
    const session = startFit({ seed, difficulty: 'medium' });
    for (let count = 0; count < 20; count++) drop(session, 1 + random(6), anywhere(random));
    return session;
  });
}

describe('settling', () => {
  const stone = { x: 200, y: 150, radius: 40 };
  const landed = (table, x, y) => settle(table, 0, { x, y });

  test('a disk with nothing near stays where it is let go', () => {
    expect(landed(boardWith([stone]), 80.4, 150)?.disk).toMatchObject({ x: 80, y: 150 });
  });

  test('it slides along a stone, and along a wall', () => {
    expect(landed(boardWith([stone]), 200, 95)?.disk).toMatchObject({ x: 200, y: 85 });
    expect(landed(boardWith([stone]), 100, 3)?.disk).toMatchObject({ x: 100, y: 24 });
  });

  test('a nook draws it in', () => {
    const table = boardWith([stone, { x: 290, y: 150, radius: 40 }]);
    const landing = landed(table, 249, 97);
    expect(landing).toMatchObject({ disk: { x: 245, y: 103 }, nudged: [] });
    expect(contactsOf(table, landing)).toEqual({ stones: 2, disks: 0, walls: 0 });
  });

  test('deep inside a stone there is no room', () => {
    expect(landed(boardWith([stone]), 200, 150)).toBeUndefined();
  });

  test('its neighbors give way where it almost fits, and the nooks offer that place', () => {
    const table = boardWith([{ x: 24, y: 110, radius: 60 }], [[66, 24]]);
    const landing = landed(table, 24, 24);
    expect(landing).toMatchObject({ disk: { x: 24, y: 24 }, nudged: [{ slot: 1, x: 72 }] });
    const [first] = nooks(table, 0);
    expect(distance(first.disk, landing.disk)).toBeLessThan(3);
    expect(contactsOf(table, first)).toEqual({ stones: 1, disks: 1, walls: 2 });
  });

  test('a disk on the board is not in its own way', () => {
    const table = boardWith([], [[100, 100]]);
    expect(settle(table, 1, { x: 104, y: 100 })?.disk).toMatchObject({ x: 104, y: 100 });
  });

  test('every landing is a legal move, and nudges no disk far', () => {
    const random = seededRandom('landings');
    let nudges = 0;
    for (const session of carelessGames()) {
      for (let count = 0; count < 100; count++) {
        const { disks } = session.state;
        const landing = settle(session.state, 1 + random(6), anywhere(random));
        const before = ({ slot }) => disks.find((disk) => disk.slot === slot);
        if (!landing || JSON.stringify(before(landing.disk)) === JSON.stringify(landing.disk))
          continue;
        expect(session.act(moveFor(landing))).toBe(true);
        for (const disk of landing.nudged)
          expect(distance(disk, before(disk))).toBeLessThanOrEqual(MOST_NUDGE);
        nudges += landing.nudged.length;
      }
    }
    expect(nudges).toBeGreaterThan(20);
  });
});

test('each nook is a legal move to a place of its own, and they run from the top down', () => {
  let count = 0;
  for (const session of carelessGames()) {
    for (const { slot } of session.state.tray.length > 1 ? session.state.tray : []) {
      const found = nooks(session.state, slot);
      for (const [index, nook] of found.entries()) {
        expect([session.act(moveFor(nook)), session.act('undo')]).toEqual([true, true]);
        for (const { disk } of found.slice(0, index)) {
          expect(distance(disk, nook.disk)).toBeGreaterThanOrEqual(8);
          expect(disk.y).toBeLessThanOrEqual(nook.disk.y);
        }
        count++;
      }
    }
  }
  expect(count).toBeGreaterThan(20);
});

describe('a hint', () => {
  /** Takes hints to the end, and gives their moves. */
  function hintToEnd(session) {
    const moves = [];
    session.act('assist');
    while (!session.outcome && moves.length < 20) {
      moves.push(hint(session.state));
      expect(session.act(moves.at(-1))).toBe(true);
    }
    return moves;
  }

  test('places one disk of the solution, the largest that is missing', () => {
    const session = startFit({ seed: SEEDS[0], difficulty: 'medium' });
    const { solution } = session.state;
    placeRight(session, 0);
    session.act('assist');
    session.act(hint(session.state));
    expect(session.state.disks).toMatchObject([solution[0], solution[1]]);
  });

  test('clears its way on any board, and never takes back an earlier hint', () => {
    let lifts = 0;
    for (const session of carelessGames()) {
      const moves = hintToEnd(session);
      expect(session.outcome).toBe('fitted');
      const hinted = moves.map(({ place }) => place[0][0]);
      expect(new Set(hinted).size).toBe(hinted.length);
      lifts += moves.flatMap(({ lift = [] }) => lift).length;
    }
    expect(lifts).toBeGreaterThan(0);
  });

  test('goes on with another packing that the player has begun', () => {
    for (const options of WITH_TWO_PACKINGS) {
      const session = startFit(options);
      const { state } = session;
      const isElsewhere = (disk) =>
        !state.solution.some((spot) => spot.radius === disk.radius && distance(spot, disk) < 25);
      for (const { x, y, radius } of wayOf(state).disks) {
        if (state.disks.some(isElsewhere)) break;
        session.act({ place: [[state.tray.find((each) => each.radius === radius).slot, x, y]] });
      }
      const own = state.disks;
      expect([own.some(isElsewhere), session.status]).toEqual([true, 'playing']);
      hintToEnd(session);
      expect(session.outcome).toBe('fitted');
      expect(state.disks).toEqual(expect.arrayContaining(own));
    }
  });
});

test('fingers win with another packing than the solution too', () => {
  for (const options of WITH_TWO_PACKINGS) {
    const session = startFit(options);
    const spots = wayOf(session.state).disks.toSorted((a, b) => b.radius - a.radius);
    expect(winsByFinger(session, 4, seededRandom('other'), spots)).toBe(true);
  }
});
