// The shapes of a maze on the screen: passages cut into a slab.
import { stroke, traceLine, type Context } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import { between, distance, FULL_TURN, type Point } from '../../../core/geometry.js';
import type { Wall } from '../rules/grids/grid.js';
import type { Layout } from '../rules/layout.js';
import type { Maze } from '../rules/maze.js';
import type { Walk } from '../rules/rules.js';

/** Passages that meet at sharp angles are narrower, so that the walls between them keep their weight. */
export const PASSAGE_WIDTHS: Record<string, number> = {
  square: 0.66,
  triangle: 0.74,
  hex: 0.56,
  circle: 0.6,
};
/** The slab reaches half of this beyond the outermost cells. */
export const RIM_WIDTH = 0.3;
/** This share of a passage under a bridge shows at each end. */
const TUNNEL_MOUTH = 0.2;
const RAIL_COLOR = '#b9702c';
/** Arcs are drawn as lines of at most this angle, in radians. */
const ARC_STEP = 0.12;
/** Where a ring has twice the cells of the one within, a passage curves outward in this many lines. */
const FORK_STEPS = 5;

/** The middle line of the passage between two linked cells. In a circle it follows the rings. */
export function passageLine(maze: Maze, fromCell: number, toCell: number): Point[] {
  const [from, to] = [maze.center(fromCell), maze.center(toCell)];
  if (!maze.rings || fromCell === 0 || toCell === 0) return [from, to];
  if (fromCell > toCell) return passageLine(maze, toCell, fromCell).reverse();
  const middle = maze.center(0);
  const angleOf = ({ x, y }: Point) => Math.atan2(y - middle.y, x - middle.x);
  const start = angleOf(from);
  const turn = ((angleOf(to) - start + 1.5 * FULL_TURN) % FULL_TURN) - FULL_TURN / 2;
  const [inner, outer] = [distance(from, middle), distance(to, middle)];
  const isFork = outer - inner > 0.5 && Math.abs(turn) > 0.001;
  const stepCount = isFork ? FORK_STEPS : Math.max(1, Math.ceil(Math.abs(turn) / ARC_STEP));
  return Array.from({ length: stepCount + 1 }, (_, step) => {
    const share = step / stepCount;
    // A square bend would run so close to the next cell's that only a hairline parted them.
    const angle = start + turn * (isFork ? 1 - (1 - share) ** 2 : share);
    const radius = inner + (outer - inner) * share;
    return { x: middle.x + radius * Math.cos(angle), y: middle.y + radius * Math.sin(angle) };
  });
}

/** What can be seen of a passage from above: one that runs under a bridge has a gap. */
export function visibleLines(maze: Maze, fromCell: number, toCell: number): Point[][] {
  const line = passageLine(maze, fromCell, toCell);
  const [from, to] = [line[0]!, line.at(-1)!];
  if (!maze.bridges || distance(from, to) < 2) return [line];
  return [
    [from, between(from, to, TUNNEL_MOUTH)],
    [between(to, from, TUNNEL_MOUTH), to],
  ];
}

/** The rails of a bridge, and the shadows that it throws on the passage below. */
export function drawBridge(context: Context, colors: Colors, layout: Layout, cell: number): void {
  const { x, y } = layout.grid.center(cell);
  context.save();
  context.translate(x, y);
  context.rotate((layout.crossings.get(cell)! * FULL_TURN) / 4);
  for (const sign of [-1, 1]) {
    context.fillStyle = colors.isDark ? '#0009' : '#0004';
    context.fillRect(-0.33, sign * 0.4, 0.66, sign * 0.2);
    traceLine(context, [
      { x: -0.5, y: sign * 0.38 },
      { x: 0.5, y: sign * 0.38 },
    ]);
    stroke(context, RAIL_COLOR, 0.11);
  }
  context.restore();
}

export function addLine(path: CanvasPath, [first, ...others]: Point[]): void {
  path.moveTo(first!.x, first!.y);
  for (const { x, y } of others) path.lineTo(x, y);
}

/** The area of all the cells, traced along the walls that have no cell beyond them. */
export function slabPath({ maze, layout }: Pick<Walk, 'maze' | 'layout'>): Path2D {
  const { grid } = layout;
  const path = new Path2D();
  if (maze.rings && !maze.outline) {
    path.arc(maze.rings, maze.rings, maze.rings, 0, FULL_TURN);
    return path;
  }
  const nameOf = ({ x, y }: Point) => `${Math.round(100 * x)} ${Math.round(100 * y)}`;
  const wallsAt = new Map<string, Wall[]>();
  const untraced = new Set<Wall>();
  for (let cell = 0; cell < grid.cellCount; cell++) {
    for (let side = 0; side < grid.sideCount(cell); side++) {
      if (!layout.isInside(cell) || layout.isInside(grid.neighbor(cell, side))) continue;
      const wall = grid.wall(cell, side);
      untraced.add(wall);
      for (const name of [wall.from, wall.to].map(nameOf))
        wallsAt.set(name, [...(wallsAt.get(name) ?? []), wall]);
    }
  }
  for (const first of untraced) {
    let at = first.from;
    path.moveTo(at.x, at.y);
    for (let wall: Wall | undefined = first; wall;) {
      untraced.delete(wall);
      at = nameOf(wall.from) === nameOf(at) ? wall.to : wall.from;
      path.lineTo(at.x, at.y);
      wall = wallsAt.get(nameOf(at))!.find((other) => untraced.has(other));
    }
    path.closePath();
  }
  return path;
}

export function drawSlab(context: Context, slab: Path2D, color: string): void {
  context.fillStyle = context.strokeStyle = color;
  context.lineJoin = context.lineCap = 'round';
  context.lineWidth = RIM_WIDTH;
  context.fill(slab, 'evenodd');
  context.stroke(slab);
}
