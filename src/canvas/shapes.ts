import { between, FULL_TURN, type Point, type Size } from '../core/geometry.js';

export type Context = CanvasRenderingContext2D;

export function fillCircle(context: Context, center: Point, radius: number, color: string): void {
  traceCircle(context, center, radius);
  context.fillStyle = color;
  context.fill();
}

export function traceCircle(context: Context, { x, y }: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, Math.max(0, radius), 0, FULL_TURN);
}

export function traceLine(context: Context, points: Iterable<Point>): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

export function stroke(context: Context, color: string | CanvasGradient, width: number): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

export function withAlpha(context: Context, alpha: number, draw: () => void): void {
  context.save();
  context.globalAlpha *= alpha;
  draw();
  context.restore();
}

/** Where an arrow to a `target` beyond the view stands, `insetPx` from the edge, and how it is turned. */
export function edgeToward(view: Size, target: Point, insetPx: number) {
  const middle = { x: view.width / 2, y: view.height / 2 };
  const [across, down] = [target.x - middle.x, target.y - middle.y];
  const share = Math.min(
    (middle.x - insetPx) / Math.abs(across),
    (middle.y - insetPx) / Math.abs(down),
  );
  return { at: between(middle, target, share), angle: Math.atan2(down, across) };
}
