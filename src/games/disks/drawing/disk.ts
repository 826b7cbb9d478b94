import { fillCircle, stroke, traceCircle, type Context } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import { FULL_TURN } from '../../../core/geometry.js';
import { SYMBOLS } from '../colors.js';
import type { Circle } from '../rules/disks.js';
import type { ColoredDisk } from '../rules/pop.js';

/** A disk that is lit from the upper left. Its middle keeps its plain color. */
export function drawDisk(context: Context, disk: Circle, color: string): void {
  const { x, y, radius } = disk;
  fillCircle(context, disk, radius, color);
  const [litX, litY] = [x - 0.14 * radius, y - 0.18 * radius];
  const shade = context.createRadialGradient(litX, litY, 0.72 * radius, litX, litY, 1.25 * radius);
  shade.addColorStop(0, '#0000');
  shade.addColorStop(1, '#0005');
  context.fillStyle = shade;
  context.fill();
  context.beginPath();
  context.arc(x, y, 0.74 * radius, 0.54 * FULL_TURN, 0.7 * FULL_TURN);
  context.lineCap = 'round';
  stroke(context, '#fff6', 0.13 * radius);
}

export function drawSymbol(context: Context, disk: ColoredDisk, color: string): void {
  context.save();
  context.translate(disk.x, disk.y);
  context.scale(disk.radius / 18, disk.radius / 18);
  context.fillStyle = color;
  context.fill(new Path2D(SYMBOLS[disk.color]));
  context.restore();
}

/** The line lies inside the disk's edge, so an outline that clears its neighbors is a legal one. */
export function drawOutline(context: Context, colors: Colors, disk: Circle, pixel: number): void {
  // A second tone within, so that it shows on a disk of any color.
  traceCircle(context, disk, disk.radius - 2 * pixel);
  stroke(context, colors.board, 3 * pixel);
  traceCircle(context, disk, disk.radius - pixel);
  stroke(context, colors.ink, 2 * pixel);
  fillCircle(context, disk, 1.5 * pixel, colors.ink);
}
