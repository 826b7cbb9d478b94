// What leads the eye to the cells that still wait.
import { fillCircle, stroke, traceCircle, traceLine, type Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { between, type Point, type Size } from '../../core/geometry.js';
import { inkOn } from '../../pictures/model/colors.js';

const POINTER = { radiusPx: 17, insetPx: 30 };

/** Two tones, so that it shows on any color. `pixel` is a CSS pixel in the context's units. */
export function drawRing(
  context: Context,
  { board, ink }: Colors,
  center: Point,
  radius: number,
  pixel = 1,
): void {
  traceCircle(context, center, radius);
  stroke(context, board, 5.5 * pixel);
  stroke(context, ink, 2.5 * pixel);
}

/** An arrow in `color` at the edge of the view, toward a `target` beyond it. Returns where it is. */
export function drawPointer(
  context: Context,
  colors: Colors,
  view: Size,
  target: Point,
  color: string,
): Point {
  const { radiusPx, insetPx } = POINTER;
  const middle = { x: view.width / 2, y: view.height / 2 };
  const [across, down] = [target.x - middle.x, target.y - middle.y];
  const share = Math.min(
    (middle.x - insetPx) / Math.abs(across),
    (middle.y - insetPx) / Math.abs(down),
  );
  const at = between(middle, target, share);
  fillCircle(context, at, radiusPx, color);
  drawRing(context, colors, at, radiusPx);
  context.save();
  context.translate(at.x, at.y);
  context.rotate(Math.atan2(down, across));
  context.lineCap = context.lineJoin = 'round';
  traceLine(context, [
    { x: 1, y: -6 },
    { x: 7, y: 0 },
    { x: 1, y: 6 },
  ]);
  context.moveTo(-7, 0);
  context.lineTo(7, 0);
  stroke(context, inkOn(color), 2.5);
  context.restore();
  return at;
}
