import { scratchCanvas } from '../../../canvas/surface.js';
import type { Maze } from '../rules/maze.js';
import { MARGIN, mazeStrokes, sizeWithMargin } from './maze-svg.js';

/** The longer side of a PNG: large enough to print, and within every browser's canvas limit. */
const PNG_PIXELS = { eachCell: 40, least: 1200, most: 4000 };

export function mazeToCanvas(maze: Maze, hasSolution: boolean): HTMLCanvasElement {
  const { width, height } = sizeWithMargin(maze);
  const side = Math.max(width, height);
  const scale = Math.min(
    Math.max(PNG_PIXELS.eachCell, PNG_PIXELS.least / side),
    PNG_PIXELS.most / side,
  );
  const context = scratchCanvas(Math.round(width * scale), Math.round(height * scale));
  context.fillStyle = '#fff';
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.setTransform(scale, 0, 0, scale, MARGIN * scale, MARGIN * scale);
  context.lineJoin = 'round';
  for (const { path, color, width: lineWidth, isCut } of mazeStrokes(maze, hasSolution)) {
    context.lineCap = isCut ? 'butt' : 'round';
    context.fillStyle = context.strokeStyle = color;
    if (lineWidth) Object.assign(context, { lineWidth }).stroke(new Path2D(path));
    else context.fill(new Path2D(path));
  }
  return context.canvas;
}
