import { expect, test } from 'vitest';
import { generateMaze } from '../../../src/entries/maze.js';
import { dealFrom } from '../../../src/games/disks/rules/deal.js';
import { galleryPicture } from '../../../src/pictures/gallery/gallery.js';
import { digestOf, readFixture } from '../support/fixtures.js';

const { mazes, deals, pictures } = readFixture('release/puzzles');

test.each(mazes)('the released maze %o is the same', (options, digest) => {
  const maze = generateMaze(options);
  const links = Array.from({ length: maze.cellCount }, (_, cell) => maze.links(cell));
  expect(digestOf(links)).toBe(digest);
});

test.each(Object.entries(deals))('the released deal of %s is the same', (seed, digest) => {
  const deal = dealFrom(seed);
  expect(digestOf(Array.from({ length: 200 }, (_, turn) => deal(turn)))).toBe(digest);
});

test('each released picture is the same', () => {
  const today = Object.keys(pictures).map((id) => [id, digestOf(galleryPicture(id))]);
  expect(Object.fromEntries(today)).toEqual(pictures);
});
