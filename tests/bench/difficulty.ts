// Measures how hard the mazes of each difficulty are, and how long they take to make.
import { generateMaze, shortestPath } from '../../src/entries/maze.js';
import { DIFFICULTIES, SHAPES } from '../../src/games/maze/rules/choices.js';
import { buildExpert } from '../../src/games/maze/rules/expert/build.js';
import { gridOf } from '../../src/games/maze/rules/maze.js';
import {
  deepWrongTurns,
  eyeShare,
  median,
  reversed,
  scoutShare,
  walkerShare,
} from '../unit/maze/measures.js';
import { algorithmsFor, planOf } from '../unit/maze/plans.js';

/** For each algorithm. */
const SEEDS = 11;
const SIZES = { square: [20, 20], hex: [20, 20], triangle: [27, 15], circle: [11] };
const LARGEST = { square: 200, hex: 200, triangle: 200, circle: 100 };

function make(shape, [columns, rows = columns], more) {
  const start = performance.now();
  const maze = generateMaze({ shape, columns, rows, rings: columns, ...more });
  return { maze, ms: performance.now() - start };
}

function fromBothEnds(mazes, shareOf) {
  const percent = (set) => `${Math.round(100 * median(set.map(shareOf)))}%`;
  return `${percent(mazes)}, ${percent(mazes.map(reversed))}`;
}

/** The longest that the building of an expert maze goes on without a pause. */
function longestStep(shape, side) {
  const plan = planOf(shape, side, side, { difficulty: 'expert' });
  const grid = gridOf(plan);
  const times = [performance.now()];
  const work = buildExpert(plan, grid, { start: 0, finish: grid.cellCount - 1 });
  while (!work.next().done) times.push(performance.now());
  times.push(performance.now());
  return Math.max(...times.slice(1).map((time, at) => time - times[at]));
}

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

const HEADINGS = [
  'Maze',
  'Walker',
  'Scout',
  'Eye',
  'Route: shortest, median',
  'Deep wrong turns',
  'Time to make',
];
printRow(...HEADINGS);
printRow(...HEADINGS.map(() => '---'));
for (const shape of SHAPES) {
  for (const difficulty of DIFFICULTIES) {
    const made = algorithmsFor(shape).flatMap((algorithm) =>
      Array.from({ length: SEEDS }, (_, seed) =>
        make(shape, SIZES[shape], { algorithm, difficulty, seed: `${algorithm} ${seed}` }),
      ),
    );
    const mazes = made.map(({ maze }) => maze);
    const routes = mazes.map((maze) => shortestPath(maze).length);
    printRow(
      `${shape}, ${difficulty}`,
      ...[walkerShare, scoutShare, eyeShare].map((shareOf) => fromBothEnds(mazes, shareOf)),
      `${Math.min(...routes)}, ${median(routes)}`,
      median(mazes.map(deepWrongTurns)),
      `${median(made.map(({ ms }) => ms)).toFixed(0)} ms`,
    );
  }
}

for (const [shape, side] of Object.entries(LARGEST)) {
  for (const difficulty of ['hard', 'expert']) {
    const made = [1, 2, 3, 4, 5].map((seed) => make(shape, [side], { difficulty, seed }));
    const ms = median(made.map((each) => each.ms)).toFixed(0);
    const shares = fromBothEnds(
      made.map(({ maze }) => maze),
      walkerShare,
    );
    const steps =
      difficulty === 'expert'
        ? `, in steps of up to ${longestStep(shape, side).toFixed(0)} ms`
        : '';
    console.log(`${shape} ${side}, ${difficulty}: the walker sees ${shares}; ${ms} ms${steps}`);
  }
}
