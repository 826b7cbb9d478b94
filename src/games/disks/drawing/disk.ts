import {
  fillCircle,
  stroke,
  traceCircle,
  withAlpha,
  type Context,
} from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import { FULL_TURN } from '../../../core/geometry.js';
import type { Circle } from '../rules/disks.js';
import { FACE_RADIUS, type Face } from './face.js';
import type { Stamps } from './stamps.js';

/** How far the shadow of a lying disk reaches beyond it. */
const SHADOW_REACH = 6;

/** A disk as it is drawn, in upright units. */
export interface DrawnDisk extends Circle {
  face: Face;
  /** From 0 on the floor to 1 in the hand. */
  lift?: number;
}

const paths = new Map<string, Path2D>();

function pathOf(text: string): Path2D {
  if (!paths.has(text)) paths.set(text, new Path2D(text));
  return paths.get(text)!;
}

/** No shadow falls on a disk that lies on the floor, and raised ones come last. */
export function drawPieces(context: Context, pieces: DrawnDisk[], stamps?: Stamps): void {
  const print = (piece: DrawnDisk, name: string, draw: typeof drawFace) => {
    const { x, y, radius } = piece;
    // A disk in motion has a new radius in each frame.
    if (!stamps || !Number.isInteger(radius)) return draw(context, piece);
    const reach = radius + SHADOW_REACH;
    const bounds = { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
    stamps.print(context, `${name} ${radius}`, bounds, (image) => draw(image, piece));
  };
  const lying = pieces.filter(({ lift }) => !lift);
  for (const piece of lying) print(piece, 'shadow', drawShadow);
  for (const piece of lying) print(piece, piece.face.color, drawFace);
  for (const piece of pieces.filter(({ lift }) => lift)) {
    drawShadow(context, piece);
    drawFace(context, piece);
  }
}

function drawShadow(context: Context, { x, y, radius, lift = 0 }: DrawnDisk): void {
  const center = { x, y: y + 2.5 + 12 * lift };
  const blur = 3 + 7 * lift;
  const [inner, outer] = [Math.max(0, radius - blur), radius + blur];
  const shade = context.createRadialGradient(x, center.y, inner, x, center.y, outer);
  shade.addColorStop(0, '#30100466');
  shade.addColorStop(0.6, '#3010041c');
  shade.addColorStop(1, '#30100400');
  traceCircle(context, center, outer);
  context.fillStyle = shade;
  context.fill();
}

export function drawFace(context: Context, { x, y, radius, face }: DrawnDisk): void {
  context.save();
  context.translate(x, y);
  context.scale(radius / FACE_RADIUS, radius / FACE_RADIUS);
  for (const { path, fill } of face.layers) {
    context.fillStyle = fill;
    context.fill(pathOf(path));
  }
  context.restore();
}

/** Where a disk would land. The dashes lie inside its edge, so an aim that looks clear is legal. */
export function drawAim(context: Context, colors: Colors, piece: DrawnDisk, pixel: number): void {
  const { radius, face } = piece;
  withAlpha(context, 0.5, () => fillCircle(context, piece, radius, face.color));
  const layers = face.symbol ? [{ path: face.symbol, fill: '#ffffffe6' }] : [];
  drawFace(context, { ...piece, face: { ...face, layers } });
  // A whole number of dashes, so that the ring has no seam.
  const around = FULL_TURN * (radius - pixel);
  const period = around / Math.max(8, Math.round(around / (11 * pixel)));
  context.save();
  context.setLineDash([0.6 * period, 0.4 * period]);
  context.lineDashOffset = 0.3 * period;
  context.lineCap = 'butt';
  traceCircle(context, piece, radius - pixel);
  stroke(context, colors.ink, 2 * pixel);
  context.restore();
}
