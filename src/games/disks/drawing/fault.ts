// Shows why a disk does not fit.
import { fillCircle, stroke, traceCircle } from '../../../canvas/shapes.js';
import { isInBounds, overlaps, type Circle } from '../rules/disks.js';
import { drawFace, type DrawnDisk } from './disk.js';
import type { Scene } from './scene.js';

/** The same in both themes, as the red always has a white edge. */
export const RED = '#e01e2b';
export const WHITE = '#ffffff';

/** The disk, red where it overlaps or sticks out. */
export function drawExcess(
  { context, size, pixel }: Scene,
  disk: DrawnDisk,
  others: Circle[],
): void {
  const { x, y, radius } = disk;
  const markPath = () => {
    stroke(context, WHITE, 3 * pixel);
    context.fillStyle = RED;
    context.fill('evenodd');
  };
  fillCircle(context, disk, radius + 1.5 * pixel, WHITE);
  drawFace(context, disk);
  context.save();
  traceCircle(context, disk, radius);
  context.clip();
  for (const other of others.filter((each) => overlaps(disk, each))) {
    traceCircle(context, other, other.radius);
    markPath();
  }
  context.beginPath();
  context.rect(x - 2 * radius, y - 2 * radius, 4 * radius, 4 * radius);
  context.rect(0, 0, size.width, size.height);
  if (!isInBounds(disk, size)) markPath();
  context.restore();
}

/** The disk is crossed out, so that it does not depend on being seen as red. */
export function drawFault(scene: Scene, disk: DrawnDisk, others: Circle[]): void {
  const { context } = scene;
  const { x, y, radius } = disk;
  drawExcess(scene, disk, others);
  fillCircle(context, disk, 0.58 * radius, WHITE);
  const arm = 0.23 * radius;
  context.beginPath();
  for (const slope of [arm, -arm]) {
    context.moveTo(x - arm, y - slope);
    context.lineTo(x + arm, y + slope);
  }
  context.lineCap = 'round';
  stroke(context, RED, 0.18 * radius);
}
