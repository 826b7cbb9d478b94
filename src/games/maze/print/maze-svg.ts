import type { Point, Size } from '../../../core/geometry.js';
import { placed, svgDocument, svgNode, svgText, type SvgNode } from '../../../core/svg.js';
import { dotPath, linePath, starPath, WALL_WIDTH, wallsPath } from '../paths.js';
import { layoutOf, shortestPath, type Maze } from '../rules/maze.js';

export const MARGIN = 0.5;
const PIXELS_A_CELL = 24;
const SOLUTION_WIDTH = 0.24;
/** Strict XML readers refuse an attribute of many megabytes. */
const CELLS_A_PATH = 20_000;

/** A filled shape, or with a `width`, a line. */
export interface Stroke {
  path: string;
  color: string;
  width?: number;
}

export const startMark = (at: Point): Stroke => ({ path: dotPath(at, 0.3), color: '#0b7268' });
export const finishMark = (at: Point): Stroke => ({ path: starPath(at, 0.44), color: '#b8401c' });

/** A maze as it looks on paper, in board units. */
export function mazeStrokes(maze: Maze, hasSolution: boolean, hasDoors = false): Stroke[] {
  const doors = hasDoors ? [maze.start, maze.finish] : [];
  const layout = layoutOf(maze);
  const strokes: Stroke[] = [];
  if (hasSolution) {
    const path = linePath(Array.from(shortestPath(maze), (cell) => maze.center(cell)));
    strokes.push({ path, color: '#e8822e', width: SOLUTION_WIDTH });
  }
  for (let first = 0; first < maze.cellCount; first += CELLS_A_PATH) {
    const length = Math.min(CELLS_A_PATH, maze.cellCount - first);
    const cells = Array.from({ length }, (_, index) => first + index);
    strokes.push({ path: wallsPath(layout, cells, doors), color: '#000', width: WALL_WIDTH });
  }
  return [...strokes, startMark(maze.center(maze.start)), finishMark(maze.center(maze.finish))];
}

export function strokeNode({ path, color, width }: Stroke): SvgNode {
  if (!width) return svgNode('path', { d: path, fill: color });
  return svgNode('path', {
    d: path,
    fill: 'none',
    stroke: color,
    'stroke-width': width,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  });
}

export function sizeWithMargin(maze: Maze): Size {
  const { width, height } = layoutOf(maze).grid;
  return { width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}

/** A standalone SVG file with plain attributes, which drawing programs show as browsers do. */
export function mazeToSvg(maze: Maze, { solution = false }: { solution?: boolean } = {}): string {
  const drawing = placed(MARGIN, MARGIN, 1, mazeStrokes(maze, solution).map(strokeNode));
  return svgText(svgDocument(sizeWithMargin(maze), { scale: PIXELS_A_CELL }, [drawing]));
}
