// Times our square mazes beside their peers. Run it with `node --expose-gc --import tsx`.
import peerGenerator from '@sbj42/maze-generator';
import pathfinding from 'pathfinding';
import { buildMaze, shortestPath, type Maze } from '../../src/games/maze/rules/maze.js';
import { median } from '../unit/maze/measures.js';

const SIDES = [100, 316, 1000];
const ROUNDS = 7;
/** Small mazes are made several times over, so that a timing is long enough to trust. */
const CELLS_A_TIMING = 300_000;

const collectGarbage = globalThis.gc;
if (!collectGarbage) throw new Error('Run this with node --expose-gc.');

const generate = (side: number, algorithm: string, seed: string) =>
  buildMaze({ shape: 'square', columns: side, rows: side, algorithm, seed });

/**
 * The peer's finder knows only blocked tiles, and a maze would take four tiles for each cell.
 * Handing it the passages lets it search the very same graph, one node to a cell.
 */
function peerGridOf(maze: Maze, side: number) {
  const grid = new pathfinding.Grid(side, side);
  const nodes = grid.nodes.flat();
  const neighbors = nodes.map((_, cell) => maze.links(cell).map((other) => nodes[other]));
  grid.getNeighbors = ({ x, y }) => neighbors[y * side + x];
  return grid;
}

/** The mean time of `work`. What `prepare` takes is not counted. */
function timeMs<Input>(side: number, prepare: () => Input, work: (input: Input) => unknown) {
  const inputs = Array.from({ length: Math.ceil(CELLS_A_TIMING / side ** 2) }, prepare);
  collectGarbage();
  const start = performance.now();
  inputs.forEach(work);
  return (performance.now() - start) / inputs.length;
}

function runRound(side: number, seed: string) {
  const timeMaking = (make: () => unknown) => timeMs(side, () => undefined, make);
  const maze = generate(side, 'kruskal', seed);
  const { length } = shortestPath(maze);
  const solveByPeer = (grid: unknown) => {
    const path = new pathfinding.BreadthFirstFinder().findPath(0, 0, side - 1, side - 1, grid);
    if (path.length !== length) throw new Error('The two solvers disagree.');
  };
  return {
    peerPrim: timeMaking(() =>
      peerGenerator.generate(side, side, { generator: '@sbj42/maze-generator-prim' }),
    ),
    kruskal: timeMaking(() => generate(side, 'kruskal', seed)),
    prim: timeMaking(() => generate(side, 'prim', seed)),
    wilson: timeMaking(() => generate(side, 'wilson', seed)),
    division: timeMaking(() => generate(side, 'division', seed)),
    peerPath: timeMs(side, () => peerGridOf(maze, side), solveByPeer),
    path: timeMaking(() => shortestPath(maze)),
  };
}

function bytesInUse(): number {
  // Array buffers are let go only by the collection after the one that finds them dead.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function bytesHeldForEachCell(side: number): number {
  const before = bytesInUse();
  const held = Array.from({ length: Math.ceil(3e6 / side ** 2) }, (_, seed) => {
    const maze = generate(side, 'kruskal', String(seed));
    return [maze, shortestPath(maze)];
  });
  return (bytesInUse() - before) / (held.length * side ** 2);
}

const series = SIDES.map((side) => {
  const rounds = Array.from({ length: ROUNDS }, (_, round) => runRound(side, `bench-${round}`));
  const ms = (task: Task) => median(rounds.map((round) => round[task]));
  return { side, ms, bytes: bytesHeldForEachCell(side) };
});

type Task = keyof ReturnType<typeof runRound>;
type Series = (typeof series)[number];

const msText = (ms: number) => ms.toFixed(ms < 10 ? 2 : 0);

function against(ours: Task, theirs: Task) {
  return ({ ms }: Series) =>
    `${(ms(ours) / ms(theirs)).toFixed(2)}× (${msText(ms(ours))} against ${msText(ms(theirs))} ms)`;
}

function growth(task: Task) {
  const nsForEachCell = ({ side, ms }: Series) => (1e6 * ms(task)) / side ** 2;
  return (each: Series) => {
    const ns = nsForEachCell(each);
    return `${(ns / nsForEachCell(series[1])).toFixed(2)}× (${ns.toFixed(0)} ns)`;
  };
}

const MEASURES: [name: string, target: string, result: (each: Series) => string][] = [
  ["Kruskal against @sbj42/maze-generator's Prim", '≤ 0.6×', against('kruskal', 'peerPrim')],
  ["Prim against @sbj42/maze-generator's Prim", '≤ 0.6×', against('prim', 'peerPrim')],
  ["Shortest path against pathfinding's breadth-first", '≤ 0.15×', against('path', 'peerPath')],
  ['Kruskal for each cell, against 316²', '≤ 2×', growth('kruskal')],
  ['Prim for each cell, against 316²', '≤ 2×', growth('prim')],
  ['Wilson for each cell, against 316²', '≤ 2×', growth('wilson')],
  ['Division for each cell, against 316²', '≤ 2×', growth('division')],
  ['Shortest path for each cell, against 316²', '≤ 2×', growth('path')],
  ['Bytes a cell held by a maze and its solution', '≤ 32', ({ bytes }) => bytes.toFixed(1)],
];

const printRow = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
const heads = [`Mazes, median of ${ROUNDS}`, 'Target at 1000²', ...SIDES.map((side) => `${side}²`)];
printRow(heads);
printRow(heads.map(() => '---'));
for (const [name, target, result] of MEASURES) printRow([name, target, ...series.map(result)]);
