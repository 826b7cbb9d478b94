// Measures how hard the mazes of each difficulty are, and how long they take to make.
import { generateMaze, shortestPath } from '../../src/entries/maze.js';
import { deepWrongTurns, median, walkerShare } from '../unit/maze/measures.js';
import { KINDS } from '../unit/maze/plans.js';

const SEEDS = 21;
const SIZES = { square: [20, 20], hex: [20, 20], triangle: [27, 15], circle: [11] };

function make(shape, [columns, rows], more) {
  const start = performance.now();
  const maze = generateMaze({ shape, columns, rows, rings: columns, ...more });
  return { maze, ms: performance.now() - start };
}

console.log(
  '| Maze | Visited: easy, medium, hard | Visited backward | Route: shortest, median | Deep wrong turns | Slowest to make |',
);
console.log('| --- | --- | --- | --- | --- | --- |');
for (const { shape, algorithm } of KINDS) {
  const sets = ['easy', 'medium', 'hard'].map((difficulty) =>
    Array.from({ length: SEEDS }, (_, seed) =>
      make(shape, SIZES[shape], { algorithm, difficulty, seed }),
    ),
  );
  const shares = sets.map(
    (set) => `${Math.round(100 * median(set.map(({ maze }) => walkerShare(maze))))}%`,
  );
  const backward = median(
    sets[2].map(({ maze }) => walkerShare({ ...maze, start: maze.finish, finish: maze.start })),
  );
  const routes = sets[2].map(({ maze }) => shortestPath(maze).length);
  const turns = median(sets[2].map(({ maze }) => deepWrongTurns(maze)));
  const worst = Math.max(...sets[2].map(({ ms }) => ms)).toFixed(0);
  console.log(
    `| ${shape}, ${algorithm} | ${shares.join(', ')} | ${Math.round(100 * backward)}% | ${Math.min(...routes)}, ${median(routes)} | ${turns} | ${worst} ms |`,
  );
}
for (const side of [50, 100, 200]) {
  const made = [1, 2, 3].map((seed) => make('square', [side, side], { difficulty: 'hard', seed }));
  const share = Math.round(100 * median(made.map(({ maze }) => walkerShare(maze))));
  const route = median(made.map(({ maze }) => shortestPath(maze).length));
  console.log(
    `Hard ${side}×${side}: ${median(made.map(({ ms }) => ms)).toFixed(0)} ms, a route of ${route}, ${share}% seen`,
  );
}
