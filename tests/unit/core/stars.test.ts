import { expect, test } from 'vitest';
import { Session } from '../../../src/core/session.js';
import { dealFrom } from '../../../src/games/disks/rules/deal.js';
import { parOf } from '../../../src/games/disks/rules/room.js';
import { readFixture } from '../support/fixtures.js';
import { RULES } from '../support/storage.js';

const [maze, disks, color] = RULES;

test('a maze has three stars for its best score, and two for three quarters of it', () => {
  expect([40, 39, 30, 29, -5].map((score) => maze.stars({ score, bestScore: 40 }))).toEqual([
    3, 2, 2, 1, 1,
  ]);
});

test('disks have three stars at par, and two at half of it', () => {
  const deal = dealFrom('stars');
  const [par, half] = [parOf(deal), Math.ceil(parOf(deal) / 2)];
  const starsFor = (length) => disks.stars({ puzzle: { mode: 'zen' }, deal, disks: { length } });
  expect([par, par - 1, half, half - 1].map(starsFor)).toEqual([3, 2, 2, 1]);
});

test('Pop has three stars at 400 points, and two at 200', () => {
  const starsFor = (points) => disks.stars({ puzzle: { mode: 'pop' }, points });
  expect([400, 399, 200, 199].map(starsFor)).toEqual([3, 2, 2, 1]);
});

test('a picture has three stars for a slip and one in twenty, and two for one in ten', () => {
  const starsFor = (wrongFills) => color.stars({ wrongFills, total: 100 });
  expect([0, 6, 7, 11, 12].map(starsFor)).toEqual([3, 3, 2, 2, 1]);
  expect(color.stars({ wrongFills: 1, total: 2 })).toBe(3);
});

test('help costs the third star', () => {
  const starsWith = (help) => {
    const session = new Session(maze, readFixture('maze').puzzle, 'id', () => 0);
    if (help) session.act('assist');
    while (session.act(session.state.ways[session.state.player]));
    return session.stars;
  };
  expect([starsWith(false), starsWith(true)]).toEqual([3, 2]);
});
