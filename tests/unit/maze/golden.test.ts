// Saves, links and printed answers depend on these mazes. If one changes, mend the code and not
// the test.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { buildExpert } from '../../../src/games/maze/rules/expert/build.js';
import { expertCode } from '../../../src/games/maze/rules/expert/load.js';
import { buildMaze } from '../../../src/games/maze/rules/maze.js';
import { cellsOf, KINDS, planOf } from './plans.js';

/** Of a small maze, and of one that is large enough for many of Kruskal's batches. */
const DIGESTS: Record<string, string[]> = {
  'square kruskal': ['31249c7c65b87222', 'd3273470a7383dd2'],
  'square prim': ['74f4c191033c8b21', '0ec639021eca3d3d'],
  'square division': ['5a73f4e283747021', '1bad2152fb5310b0'],
  'square wilson': ['192da2be157adb09', 'c81f37de75bd2069'],
  'hex kruskal': ['3c8fc130cef769e2', '116df20ecca456ac'],
  'hex prim': ['75e40487757278e8', 'd83eacc332461c0a'],
  'hex wilson': ['36bebe7d8fc82a98', '7b18935d2bb2335d'],
  'triangle kruskal': ['57233c3c1fbfb520', '8daef394d50e4dfe'],
  'triangle prim': ['a20e977f05efb07d', '5ebb9452407cbb5c'],
  'triangle wilson': ['368b84012bd6bd41', '1b4e2f227e8bff7d'],
  'circle kruskal': ['c92d8e1d219cbe61', 'b8a98d57e9bd13ca'],
  'circle prim': ['6a00fda1e1f07b09', 'fd595113d95024d5'],
  'circle wilson': ['0f1c9e593acee75c', '52ceb3a695244abf'],
};

function digestOf(...plan: Parameters<typeof planOf>): string {
  const maze = buildMaze(planOf(...plan));
  const links = cellsOf(maze).map((cell) => maze.links(cell).sort((a, b) => a - b));
  const text = JSON.stringify([maze.start, maze.finish, links]);
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

test.each(KINDS)('a $shape maze by $algorithm is the same for good', ({ shape, algorithm }) => {
  const small = digestOf(shape, 5, 4, { algorithm, seed: 'golden' });
  const large = digestOf(shape, 61, 47, { algorithm, seed: 'Größe 🧩' });
  expect([small, large]).toEqual(DIGESTS[`${shape} ${algorithm}`]);
});

test.each([
  ['square', 20, 20, {}, 'a7bb3ae1807df917'],
  ['square', 4, 3, { algorithm: 'prim' }, '6e13ea2e6c6d6dc6'],
  ['square', 12, 20, { algorithm: 'division', bridges: true, loops: 30 }, '43c3800f447cc3ab'],
  ['square', 130, 70, { algorithm: 'wilson' }, '8591ca16a6680aa3'],
  ['square', 400, 320, {}, 'b8c4d13601f2a695'],
  ['hex', 22, 22, { outline: 'heart' }, '94a466d2bb0216e0'],
  ['triangle', 27, 15, {}, '6126b727928df60e'],
  ['circle', 11, 11, { algorithm: 'wilson', loops: 100 }, 'cf4960775fc1fdcb'],
])(
  'an expert %s of %i by %i with %o is the same for good',
  (shape, columns, rows, more, digest) => {
    expertCode.value = { buildExpert };
    const options = { ...more, difficulty: 'expert', seed: 'golden' };
    expect(digestOf(shape, columns, rows, options)).toBe(digest);
  },
);
