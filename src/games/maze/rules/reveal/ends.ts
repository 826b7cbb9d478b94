// Makes a route of a loop: the loop is opened at one side of the picture, and one of its two ends is
// moved to the far side. From both, a straight tail leads to the rim.
import { clamp } from '../../../../core/checks.js';
import { shuffled, type Random } from '../../../../core/random.js';
import { spread } from '../layout.js';
import type { PictureBoard } from './board.js';
import { loopThrough } from './loop.js';
import { MazeRoute } from './route.js';

const TRIES = { cellsToCover: 12_000, most: 6 };
/** One in this many moves of the route's end is random, which gets it out of corners. */
const STRAYS_EVERY = 4;
/** After this many moves that get no nearer, the end takes a blank cell to have more choice. */
const PATIENCE = 24;
const MOVES_EACH_STEP_OF_DISTANCE = 20;

/** The way across the board: down its rows, or along its columns. */
interface Axis {
  /** The number of a cell's row or column. */
  lineOf: (cell: number) => number;
  lineCount: number;
  /** From a cell to the one in the next line. */
  step: number;
}

/** The one along which the picture fills more of the board, so that the tails are short. */
function chooseAxis(board: PictureBoard, cells: number[]): Axis {
  const { columns, rows } = board;
  const down = { lineOf: (cell: number) => board.rowOf(cell), lineCount: rows, step: columns };
  const across = { lineOf: (cell: number) => board.columnOf(cell), lineCount: columns, step: 1 };
  const filledShare = ({ lineOf, lineCount }: Axis) => new Set(cells.map(lineOf)).size / lineCount;
  return filledShare(across) > filledShare(down) ? across : down;
}

const lineFrom = (cell: number, step: number, length: number) =>
  Array.from({ length }, (_, index) => cell + (index + 1) * step);

/** Moves the route's end toward the `goal`, and yields after each move. */
function* moveEnd(
  route: MazeRoute,
  goal: number,
  mayTake: (cell: number) => boolean,
  random: Random,
) {
  const { beside, cellCount } = route.board;
  const onRoute = (cell: number) => beside[cell]!.filter((other) => !route.isFree(other));
  const { steps: toGoal } = spread(cellCount, goal, onRoute);
  const distanceAfter = (onto: number) => toGoal[route.cells[route.places[onto]! + 1]!]!;
  let [nearest, stuckMoves] = [Infinity, 0];
  for (let left = MOVES_EACH_STEP_OF_DISTANCE * toGoal[route.end]!; left > 0; left--) {
    const blank = stuckMoves > PATIENCE ? beside[route.end]!.find(mayTake) : undefined;
    if (blank === undefined) {
      const choices = onRoute(route.end).filter((cell) => cell !== route.cells.at(-2));
      if (random(STRAYS_EVERY) === 0) shuffled(choices, random);
      else choices.sort((a, b) => distanceAfter(a) - distanceAfter(b));
      if (choices.length > 0) route.foldEnd(choices[0]!);
    } else {
      toGoal[blank] = toGoal[route.end]!;
      route.cells = [...route.cells, blank];
      stuckMoves = 0;
    }
    stuckMoves = toGoal[route.end]! < nearest ? 0 : stuckMoves + 1;
    nearest = Math.min(nearest, toGoal[route.end]!);
    yield route.end;
  }
}

function openLoop(board: PictureBoard, next: Map<number, number>, random: Random) {
  const loop = [...next.keys()];
  const { lineOf, lineCount, step } = chooseAxis(board, loop);
  loop.sort((a, b) => lineOf(a) - lineOf(b) || a - b);
  const [firstLine, goal] = [lineOf(loop[0]!), loop.at(-1)!];
  const opened = loop.find((cell) => lineOf(next.get(cell)!) === firstLine)!;
  const cells = [next.get(opened)!];
  while (cells.length < loop.length) cells.push(next.get(cells.at(-1)!)!);

  const route = new MazeRoute(board, cells);
  const mayTake = (cell: number) =>
    route.isFree(cell) && lineOf(cell) > firstLine && board.beside[cell]!.length === 4;
  // An end that gets nowhere leaves the board beside the start.
  let best = { cells, line: firstLine, tail: lineFrom(opened, -step, firstLine) };
  for (const end of moveEnd(route, goal, mayTake, random)) {
    const line = lineOf(end);
    const tail = lineFrom(end, step, lineCount - 1 - line);
    if (line > best.line && tail.every(route.isFree)) best = { cells: route.cells, line, tail };
    if (best.line >= lineOf(goal)) break;
  }
  route.cells = [...lineFrom(cells[0]!, -step, firstLine).reverse(), ...best.cells, ...best.tail];
  route.cutCorners();
  // Ends that lie side by side are as bad as a tail across the whole board.
  return { route, cost: route.cells.length + (best.line === firstLine ? lineCount : 0) };
}

/** Of several tries, the route with the fewest blank cells. */
export function routeAcross(board: PictureBoard, random: Random): MazeRoute {
  const count = clamp(Math.floor(TRIES.cellsToCover / board.cellCount), 1, TRIES.most);
  const tries = Array.from({ length: count }, () =>
    openLoop(board, loopThrough(board, random), random),
  );
  return tries.reduce((best, each) => (each.cost < best.cost ? each : best)).route;
}
