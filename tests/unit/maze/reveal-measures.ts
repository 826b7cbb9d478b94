// What a maze that paints a picture is like, measured from its public members alone.
import { generateMaze, shortestPath } from '../../../src/entries/maze.js';
import { fingerprint } from '../../../src/core/random.js';

const cellsOf = ({ cellCount }) => [...Array(cellCount).keys()];

export const routeOf = (maze): number[] => Array.from(shortestPath(maze));
export const paintedOf = (maze) => cellsOf(maze).filter((cell) => maze.colorAt(cell));

/** The most steps along the route without a wrong turn. */
export function longestStretch(maze): number {
  const marks = routeOf(maze).map((cell) => (maze.links(cell).length > 2 ? '|' : '.'));
  return Math.max(
    ...marks
      .join('')
      .split('|')
      .map(({ length }) => length),
  );
}

/** The shares of dead ends, junctions and straight cells, inside the picture or outside it. */
export function textureOf(maze, isInside: boolean) {
  const cells = cellsOf(maze).filter((cell) => Boolean(maze.colorAt(cell)) === isInside);
  const share = (counts) =>
    cells.filter((cell) => counts(maze.links(cell), cell)).length / cells.length;
  return {
    deadEnds: share(({ length }) => length === 1),
    junctions: share(({ length }) => length > 2),
    straights: share((links, cell) => links.length === 2 && links[0] + links[1] === 2 * cell),
  };
}

export const PINNED = [
  { reveal: 'heart' },
  { reveal: 'castle', difficulty: 'easy' },
  { reveal: 'confetti', difficulty: 'hard' },
  { reveal: 'fox', columns: 70, rows: 55 },
  { reveal: 'snowflake', columns: 33, rows: 40 },
  { reveal: 'landscape:medium:a' },
  { reveal: 'town:small:a' },
  { reveal: 'word:Zoë Їжак 7' },
  { reveal: 'word:Alexandra' },
  { reveal: 'surprise' },
];

/** One text for the walls, ends and colors of a maze. It runs in browsers too. */
export function digestOf(options): string {
  const maze = generateMaze({ ...options, seed: 'golden' });
  const cells = cellsOf(maze).map((cell) => [maze.links(cell), maze.colorAt(cell)]);
  return fingerprint(JSON.stringify([maze.columns, maze.start, maze.finish, cells]));
}
