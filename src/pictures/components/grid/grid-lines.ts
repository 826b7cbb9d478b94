// The lines and the cursor over a grid of cells, in view pixels.
import { stroke, type Context } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import type { ZoomCamera } from '../../../canvas/zoom-camera.js';
import type { Box, Point } from '../../../core/geometry.js';

const LEAST_GRID_PX = 6;
/** Dim paper for the dark theme, on which black and white both show. */
export const SHEET_IN_THE_DARK = '#c9c1b2';

/** The cells that are at least partly in view. */
export function cellsInView({ visible, boardSize }: ZoomCamera): Box {
  return {
    left: Math.max(0, Math.floor(visible.left)),
    top: Math.max(0, Math.floor(visible.top)),
    right: Math.min(boardSize.width, Math.ceil(visible.right)),
    bottom: Math.min(boardSize.height, Math.ceil(visible.bottom)),
  };
}

/** Lines lie on whole pixels of the screen, or they would be blurred and uneven. */
export function drawGrid(context: Context, camera: ZoomCamera, pixelRatio: number): void {
  const { scale } = camera;
  if (scale < LEAST_GRID_PX) return;
  const { left, top, right, bottom } = cellsInView(camera);
  const corner = camera.toView({ x: left, y: top });
  const snap = (at: number) => Math.round(at * pixelRatio) / pixelRatio;
  const thickness = Math.max(1, Math.round(pixelRatio * 0.6)) / pixelRatio;
  context.fillStyle = '#80808038';
  for (let x = 0; x <= right - left; x++) {
    context.fillRect(snap(corner.x + x * scale), corner.y, thickness, (bottom - top) * scale);
  }
  for (let y = 0; y <= bottom - top; y++) {
    context.fillRect(corner.x, snap(corner.y + y * scale), (right - left) * scale, thickness);
  }
}

/** Two tones, so that it shows on any color. */
export function drawCursor(
  context: Context,
  camera: ZoomCamera,
  colors: Colors,
  center: Point,
): void {
  const { x, y } = camera.toView(center);
  const side = camera.scale + 3;
  context.beginPath();
  context.roundRect(x - side / 2, y - side / 2, side, side, 3);
  stroke(context, colors.board, 6);
  stroke(context, colors.accent, 3);
}
