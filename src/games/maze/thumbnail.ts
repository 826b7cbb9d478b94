import { fillCircle, type Context } from '../../canvas/shapes.js';
import { clamp } from '../../core/checks.js';
import { distance } from '../../core/geometry.js';
import type { SavedView } from '../../core/saved-game.js';
import { GROUND, picturePatches } from './drawing/patches.js';
import { addLine, drawSlab, PASSAGE_WIDTHS, slabPath, visibleLines } from './drawing/shapes.js';
import { drawStar } from './drawing/signs.js';
import { follow } from './rules/layout.js';
import type { Walk } from './rules/rules.js';

/** Until it is finished, a larger maze shows only the part around the player. */
const MOST_UNITS = 8;
const COLORS = {
  slab: '#17564d',
  floor: '#fffdf8',
  fog: '#fffdf82e',
  trail: '#8fd8ca',
  marker: '#0b7268',
  solution: '#f2b01e',
};

function drawPicture(context: Context, walk: Walk, slab: Path2D): void {
  context.fillStyle = GROUND.light;
  context.fill(slab);
  picturePatches(walk).draw(context);
}

/** Draws a game in a square of `side` pixels, for lists of games. Only a mastered one shows its solution. */
export function drawThumbnail(
  context: Context,
  side: number,
  walk: Walk,
  { isFinished, isMastered, color }: SavedView = {},
): void {
  const { maze, layout, trail, seen, player } = walk;
  const { width, height } = layout.grid;
  const span = Math.min(isFinished ? Infinity : MOST_UNITS, Math.max(width, height)) + 0.6;
  const at = maze.center(player);
  const start = (middle: number, length: number) =>
    length < span ? (length - span) / 2 : clamp(middle - span / 2, -0.3, length + 0.3 - span);
  context.scale(side / span, side / span);
  context.translate(-start(at.x, width), -start(at.y, height));
  const slab = slabPath(walk);
  drawSlab(context, slab, typeof color === 'string' ? color : COLORS.slab);
  if (isFinished && maze.reveal) return drawPicture(context, walk, slab);

  const drawPassages = (cells: Set<number>, strokeStyle: string, lineWidth: number) => {
    const path = new Path2D();
    for (const cell of cells) {
      for (const other of layout.links(cell))
        if (cells.has(other))
          for (const line of visibleLines(maze, cell, other)) addLine(path, line);
    }
    Object.assign(context, { strokeStyle, lineWidth }).stroke(path);
  };
  const near = Array.from({ length: maze.cellCount }, (_, cell) => cell).filter(
    (cell) => layout.isInside(cell) && distance(maze.center(cell), at) < 1.5 * span,
  );
  const shown = new Set(seen && !isFinished ? near.filter((cell) => seen.has(cell)) : near);
  // Without a trace of its cells, a maze in fog would look like a drawing that has failed.
  for (const cell of near)
    if (!shown.has(cell)) fillCircle(context, maze.center(cell), 0.28, COLORS.fog);
  drawPassages(shown, COLORS.floor, PASSAGE_WIDTHS[maze.shape]!);
  drawPassages(trail, COLORS.trail, 0.36);
  if (isMastered)
    drawPassages(
      new Set(follow(walk.ways, maze.start)),
      COLORS.solution,
      PASSAGE_WIDTHS[maze.shape]!,
    );
  drawStar(context, maze.center(maze.finish), 0.5);
  if (!isFinished) fillCircle(context, at, 0.36, COLORS.marker);
}
