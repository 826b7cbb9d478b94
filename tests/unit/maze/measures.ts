// How hard a maze is, measured from its public members alone.
import { shortestPath } from '../../../src/entries/maze.js';
import { stepsFrom } from './plans.js';

/** A wrong turn counts as deep if it runs on for this many cells. */
const DEEP = 5;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const reversed = (maze) => ({ ...maze, start: maze.finish, finish: maze.start });

function remotenessIn(maze) {
  const goal = maze.center(maze.finish);
  return (cell) => Math.hypot(maze.center(cell).x - goal.x, maze.center(cell).y - goal.y);
}

/** The share that one sees who takes the new passage of the lowest `rank`, and backs out of dead ends. */
function shareSeen(maze, rank) {
  const seen = new Set([maze.start]);
  for (const way = [maze.start]; !seen.has(maze.finish);) {
    const here = way.at(-1);
    const [next] = maze
      .links(here)
      .filter((cell) => !seen.has(cell))
      .sort((a, b) => rank(a, here) - rank(b, here));
    if (next === undefined) way.pop();
    else seen.add(way[way.push(next) - 1]);
  }
  return seen.size / stepsFrom(maze, maze.start).size;
}

/** The walker always takes the passage that is nearest to the finish. */
export const walkerShare = (maze) => shareSeen(maze, remotenessIn(maze));

/** A scout looks down each passage first. It shuns those that end in sight, and goes by where the others lead. */
export function scoutShare(maze) {
  const far = remotenessIn(maze);
  const promise = (cell, from, sight = DEEP) => {
    if (cell === maze.finish || sight === 1) return far(cell);
    const onward = maze.links(cell).filter((other) => other !== from);
    return Math.min(Number.MAX_VALUE, ...onward.map((other) => promise(other, cell, sight - 1)));
  };
  return shareSeen(maze, promise);
}

/** An eye is tied to no corridor. It goes on from whichever open cell is nearest to the finish. */
export function eyeShare(maze) {
  const far = remotenessIn(maze);
  const seen = new Set();
  for (const open = [maze.start]; !seen.has(maze.finish);) {
    const cell = open.sort((a, b) => far(b) - far(a)).pop();
    seen.add(cell);
    open.push(...maze.links(cell).filter((other) => !seen.has(other)));
  }
  return seen.size / stepsFrom(maze, maze.start).size;
}

export function deepWrongTurns(maze) {
  const route = new Set(Array.from(shortestPath(maze)));
  const aside = { links: (cell) => maze.links(cell).filter((other) => !route.has(other)) };
  const depthOf = (first) => [...stepsFrom(aside, first).values()].at(-1) + 1;
  return [...route].flatMap(aside.links).filter((first) => depthOf(first) >= DEEP).length;
}
