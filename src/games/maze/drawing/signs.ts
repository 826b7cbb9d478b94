// The small things that are drawn on a maze.
import { edgeToward, fillCircle, stroke, traceLine, type Context } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import { FULL_TURN, type Point, type Size } from '../../../core/geometry.js';
import { starPath } from '../paths.js';
import { angleOfHeading } from '../rules/grids/grid.js';

export const GOLD = '#f2b01e';
export const MARKER_RADIUS = 0.3;
const KEYCAP_SIDE = 0.54;
/** The hint and the keycaps are drawn here, and placed by the context's transform. */
const ORIGIN = { x: 0, y: 0 };
const POINTER = { radiusPx: 14, insetPx: 26 };
/** The keys for the diagonal headings. The others have arrows. */
const LETTERS: Record<number, string> = { 1: 'E', 3: 'C', 5: 'Z', 7: 'Q' };

function turned(context: Context, at: Point, angle: number, draw: () => void): void {
  context.save();
  context.translate(at.x, at.y);
  context.rotate(angle);
  draw();
  context.restore();
}

/** An arrowhead at the origin that points to the right. */
function traceChevron(context: Context, size: number): void {
  traceLine(context, [
    { x: -0.3 * size, y: -size },
    { x: 0.7 * size, y: 0 },
    { x: -0.3 * size, y: size },
  ]);
}

export function drawStar(context: Context, at: Point, radius: number): void {
  const star = new Path2D(starPath(at, radius));
  context.fillStyle = GOLD;
  context.fill(star);
  context.strokeStyle = '#7a4e00';
  context.lineWidth = radius / 8;
  context.stroke(star);
}

/** Hollow and dashed, so that it differs from the marker by more than color. */
export function drawGhost(context: Context, colors: Colors, at: Point, radius: number): void {
  fillCircle(context, at, radius, '#9b7bea66');
  context.setLineDash([radius / 2, radius / 2]);
  stroke(context, colors.ink, radius / 5);
  context.setLineDash([]);
}

/** A ring with an arrowhead in it, so that it differs from the marker by more than color. */
export function drawHint(context: Context, colors: Colors, angle: number): void {
  fillCircle(context, ORIGIN, 0.28, colors.board);
  stroke(context, colors.accent, 0.06);
  turned(context, ORIGIN, angle, () => {
    traceChevron(context, 0.13);
    stroke(context, colors.accent, 0.08);
  });
}

/** The key that leads to a cell. The key of the hinted way is filled. */
export function drawKeycap(
  context: Context,
  colors: Colors,
  heading: number,
  isHinted: boolean,
): void {
  const ink = isHinted ? colors.board : colors.ink;
  const letter = LETTERS[heading];
  context.beginPath();
  context.roundRect(-KEYCAP_SIDE / 2, -KEYCAP_SIDE / 2, KEYCAP_SIDE, KEYCAP_SIDE, 0.12);
  context.fillStyle = isHinted ? colors.accent : colors.board;
  context.fill();
  stroke(context, colors.accent, 0.04);
  turned(context, ORIGIN, letter ? 0 : angleOfHeading(heading), () => {
    if (letter) {
      // Browsers have a least size for fonts, so the letter is set large and scaled down.
      context.scale(0.01, 0.01);
      context.font = `800 40px ${colors.font}`;
      context.textAlign = 'center';
      context.fillStyle = ink;
      return context.fillText(letter, 0, 14);
    }
    context.translate(0.07, 0);
    traceChevron(context, 0.12);
    context.moveTo(-0.22, 0);
    context.lineTo(0.06, 0);
    stroke(context, ink, 0.06);
  });
}

/** Points from the edge of the view to a `finish` that lies beyond it. Both are in view pixels. */
export function drawFinishPointer(
  context: Context,
  colors: Colors,
  view: Size,
  finish: Point,
): void {
  if (finish.x >= 0 && finish.x <= view.width && finish.y >= 0 && finish.y <= view.height) return;
  const { radiusPx, insetPx } = POINTER;
  const { at, angle } = edgeToward(view, finish, insetPx);
  turned(context, at, angle - FULL_TURN / 8, () => {
    context.beginPath();
    // One square corner makes the tip of a drop.
    const corners = [radiusPx, radiusPx, 1, radiusPx];
    context.roundRect(-radiusPx, -radiusPx, 2 * radiusPx, 2 * radiusPx, corners);
    stroke(context, colors.board, 4);
    context.fillStyle = colors.ink;
    context.fill();
  });
  drawStar(context, at, 0.75 * radiusPx);
}
