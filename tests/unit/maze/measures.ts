// How hard a maze is, measured from its public members alone.
import { shortestPath } from '../../../src/entries/maze.js';
import { stepsFrom } from './plans.js';

/** A wrong turn counts as deep if it runs on for this many cells. */
const DEEP = 5;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function walkerShare(maze) {
  const goal = maze.center(maze.finish);
  const far = (cell) => Math.hypot(maze.center(cell).x - goal.x, maze.center(cell).y - goal.y);
  const seen = new Set([maze.start]);
  for (const way = [maze.start]; !seen.has(maze.finish);) {
    const [next] = maze
      .links(way.at(-1))
      .filter((cell) => !seen.has(cell))
      .sort((a, b) => far(a) - far(b));
    if (next === undefined) way.pop();
    else seen.add(way[way.push(next) - 1]);
  }
  return seen.size / stepsFrom(maze, maze.start).size;
}

export function deepWrongTurns(maze) {
  const route = new Set(Array.from(shortestPath(maze)));
  const aside = { links: (cell) => maze.links(cell).filter((other) => !route.has(other)) };
  const depthOf = (first) => [...stepsFrom(aside, first).values()].at(-1) + 1;
  return [...route].flatMap(aside.links).filter((first) => depthOf(first) >= DEEP).length;
}
