import { fillCircle, stroke, type Context } from '../../canvas/shapes.js';
import { clamp } from '../../core/checks.js';
import { distance } from '../../core/geometry.js';
import { starPath } from './paths.js';
import type { Walk } from './rules/rules.js';

/** A larger maze shows only the part around the player. */
const MOST_UNITS = 8;
const COLORS = {
  slab: '#17564d',
  floor: '#fffdf8',
  trail: '#8fd8ca',
  marker: '#0b7268',
  star: '#f2b01e',
};

/** Draws a game under way in a square of `side` pixels, for lists of games. */
export function drawThumbnail(
  context: Context,
  side: number,
  { maze, layout, trail, player }: Walk,
): void {
  const { width, height } = layout.grid;
  const span = Math.min(MOST_UNITS, Math.max(width, height)) + 0.6;
  const at = maze.center(player);
  const start = (middle: number, length: number) =>
    length < span ? (length - span) / 2 : clamp(middle - span / 2, -0.3, length + 0.3 - span);
  context.fillStyle = COLORS.slab;
  context.fillRect(0, 0, side, side);
  context.scale(side / span, side / span);
  context.translate(-start(at.x, width), -start(at.y, height));
  context.lineCap = 'round';

  const tracePassages = (cells: Set<number>) => {
    context.beginPath();
    for (const cell of cells) {
      const from = maze.center(cell);
      for (const { x, y } of layout
        .links(cell)
        .filter((other) => cells.has(other))
        .map((other) => maze.center(other))) {
        context.moveTo(from.x, from.y);
        context.lineTo(x, y);
      }
    }
  };
  const all = Array.from({ length: maze.cellCount }, (_, cell) => cell);
  tracePassages(new Set(all.filter((cell) => distance(maze.center(cell), at) < 1.5 * span)));
  stroke(context, COLORS.floor, 0.68);
  tracePassages(new Set(trail));
  stroke(context, COLORS.trail, 0.36);
  context.fillStyle = COLORS.star;
  context.fill(new Path2D(starPath(maze.center(maze.finish), 0.5)));
  fillCircle(context, at, 0.36, COLORS.marker);
}
