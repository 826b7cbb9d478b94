import { between, type Point, type Size } from '../../../core/geometry.js';
import { placed, svgDocument, svgNode, svgText, type SvgNode } from '../../../core/svg.js';
import { visibleLines } from '../drawing/shapes.js';
import { doorOf, dotPath, linePath, starPath, WALL_WIDTH, wallsPath } from '../paths.js';
import { layoutOf, shortestPath, type Maze } from '../rules/maze.js';
import { paintingFills } from './painting-fills.js';

export const MARGIN = 0.5;
const PIXELS_A_CELL = 24;
const ROAD = { outer: 0.74, inner: 0.58 };
const SOLUTION = { color: '#e8822e', width: 0.24 };
/** The route and the walls stay in the background of a painted picture. */
const PAINTED = { route: { color: '#d3d7dc', width: 0.4 }, wallWidth: 0.05 };
/** Strict XML readers refuse an attribute of many megabytes. */
const CELLS_A_PATH = 20_000;

/** A filled shape, or with a `width`, a line. */
export interface Stroke {
  path: string;
  color: string;
  width?: number;
  /** The line's ends are cut square, and not round. */
  isCut?: boolean;
}

export const startMark = (at: Point): Stroke => ({ path: dotPath(at, 0.3), color: '#0b7268' });
export const finishMark = (at: Point): Stroke => ({ path: starPath(at, 0.44), color: '#b8401c' });

/** Splits the work of a long path, cell by cell. */
function inParts(maze: Maze, pathOf: (cells: number[]) => string): string[] {
  return Array.from({ length: Math.ceil(maze.cellCount / CELLS_A_PATH) }, (_, part) => {
    const first = part * CELLS_A_PATH;
    const length = Math.min(CELLS_A_PATH, maze.cellCount - first);
    return pathOf(Array.from({ length }, (_, index) => first + index));
  });
}

/** Walls cannot show over and under, so a maze with bridges is drawn as roads. */
function roadStrokes(maze: Maze, doors: number[]): Stroke[] {
  const layout = layoutOf(maze);
  const { grid } = layout;
  const roadsOf = (cell: number) =>
    layout
      .links(cell)
      .map((other) => (other > cell ? linePath([grid.center(cell), grid.center(other)]) : ''));
  const roads = inParts(maze, (cells) => cells.flatMap(roadsOf).join(''));
  const reach = (cell: number, side: number, share: number) => {
    const { from, to } = grid.wall(cell, side);
    return between(grid.center(cell), between(from, to, 0.5), share);
  };
  const decks = (share: number) =>
    inParts(maze, (cells) =>
      cells
        .filter((cell) => layout.isBridge(cell))
        .flatMap((cell) =>
          layout
            .openSides(cell)
            .map((side) => linePath([reach(cell, side, share), reach(cell, side ^ 2, 0.8)])),
        )
        .join(''),
    );
  const openings = doors.flatMap((cell) => {
    const side = doorOf(layout, cell);
    return side === undefined ? [] : linePath([grid.center(cell), reach(cell, side, 1)]);
  });
  const layer = (paths: string[], color: string, width: number, isCut = false) =>
    paths.filter(Boolean).map((path) => ({ path, color, width, isCut }));
  return [
    ...layer(roads, '#000', ROAD.outer),
    ...layer(roads, '#fff', ROAD.inner),
    ...layer(decks(0.8), '#000', ROAD.outer, true),
    ...layer([...decks(0.9), ...openings], '#fff', ROAD.inner, true),
  ];
}

/** A maze as it looks on paper, in board units. */
export function mazeStrokes(maze: Maze, hasSolution: boolean, hasDoors = false): Stroke[] {
  const doors = hasDoors ? [maze.start, maze.finish] : [];
  const cells = hasSolution ? Array.from(shortestPath(maze)) : [];
  const path = maze.bridges
    ? cells
        .slice(1)
        .flatMap((cell, index) => visibleLines(maze, cells[index]!, cell).map(linePath))
        .join('')
    : linePath(cells.map((cell) => maze.center(cell)));
  const { painting } = layoutOf(maze);
  const fills = hasSolution && painting && paintingFills(painting, maze.columns!);
  const line = hasSolution ? [{ path, ...(fills ? PAINTED.route : SOLUTION) }] : [];
  const solution = fills ? [...fills.pale, ...line, ...fills.strong] : line;
  const walls = () =>
    inParts(maze, (part) => wallsPath(layoutOf(maze), part, doors)).map((each) => ({
      path: each,
      color: '#000',
      width: fills ? PAINTED.wallWidth : WALL_WIDTH,
    }));
  const strokes = maze.bridges
    ? [...roadStrokes(maze, doors), ...solution]
    : [...solution, ...walls()];
  return [...strokes, startMark(maze.center(maze.start)), finishMark(maze.center(maze.finish))];
}

export function strokeNode({ path, color, width, isCut }: Stroke): SvgNode {
  if (!width) return svgNode('path', { d: path, fill: color });
  return svgNode('path', {
    d: path,
    fill: 'none',
    stroke: color,
    'stroke-width': width,
    'stroke-linecap': isCut ? 'butt' : 'round',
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
