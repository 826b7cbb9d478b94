import { expect, test } from 'vitest';
import { between, distance } from '../../../src/core/geometry.js';
import { PASSAGE_WIDTHS, passageLine } from '../../../src/games/maze/drawing/shapes.js';
import { buildMaze } from '../../../src/games/maze/rules/maze.js';
import { cellsOf, planOf } from './plans.js';

const pointsAlong = (line) =>
  line
    .slice(1)
    .flatMap((to, at) => [0, 0.25, 0.5, 0.75, 1].map((share) => between(line[at], to, share)));

test.each(['a', 'b', 'c'])('no wall of circle %s is a hairline', (seed) => {
  const maze = buildMaze(planOf('circle', 8, 8, { seed }));
  const passages = cellsOf(maze).flatMap((cell) =>
    maze
      .links(cell)
      .filter((other) => other > cell)
      .map((other) => ({
        ends: [cell, other],
        points: pointsAlong(passageLine(maze, cell, other)),
      })),
  );
  let narrowest = Infinity;
  for (const one of passages) {
    const near = one.ends.flatMap((end) => maze.links(end));
    for (const other of passages) {
      // Passages that are joined, or one step apart, meet in a corner and have no wall between them.
      if (other.ends.some((end) => near.includes(end))) continue;
      if (distance(one.points[0], other.points[0]) > 4) continue;
      for (const a of one.points)
        for (const b of other.points) narrowest = Math.min(narrowest, distance(a, b));
    }
  }
  expect(narrowest - PASSAGE_WIDTHS.circle).toBeGreaterThan(0.2);
});
