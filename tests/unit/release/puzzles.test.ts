import { expect, test } from 'vitest';
import { generateMaze } from '../../../src/entries/maze.js';
import { dealFrom } from '../../../src/games/disks/rules/deal.js';
import { buildMaze } from '../../../src/games/maze/rules/maze.js';
import { planFrom } from '../../../src/games/maze/rules/options.js';
import { galleryPicture } from '../../../src/pictures/gallery/gallery.js';
import { digestOf, readFixture } from '../support/fixtures.js';

const first = readFixture('release/puzzles');
const second = readFixture('release/puzzles', 2);

const linksOf = (maze) => Array.from({ length: maze.cellCount }, (_, cell) => maze.links(cell));

test.each(first.mazes)('the released maze %o is the same', (options, digest) => {
  expect(digestOf(linksOf(generateMaze(options)))).toBe(digest);
});

test.each(['mazes', 'levels', 'dailyMazes'])('the %s of version 2 are the same', (kind) => {
  const today = second[kind].map(([options]) => {
    const maze = buildMaze(planFrom(options));
    return [options, digestOf([maze.start, maze.finish, linksOf(maze)])];
  });
  expect(today).toEqual(second[kind]);
});

test.each(Object.entries(first.deals))('the released deal of %s is the same', (seed, digest) => {
  const deal = dealFrom(seed);
  expect(digestOf(Array.from({ length: 200 }, (_, turn) => deal(turn)))).toBe(digest);
});

test('each released picture is the same', () => {
  const pictures = { ...first.pictures, ...second.pictures };
  const today = Object.keys(pictures).map((id) => [id, digestOf(galleryPicture(id))]);
  expect(Object.fromEntries(today)).toEqual(pictures);
});
