// Shows why a disk does not fit. All is in upright units.
import type { Context } from '../../../canvas/shapes.js';
import { fillCircle, stroke, traceCircle, withAlpha } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import { clamp } from '../../../core/checks.js';
import { between, distance, type Point, type Size } from '../../../core/geometry.js';
import { overlaps, type Circle } from '../rules/disks.js';

/** A fault that is no deeper than `mostDepth` is too small to see without a lens. */
const LENS = { mostDepth: 8, radius: 46, power: 5 };

/** The middle of a fault, and how far the disk reaches into another or over the edge. */
interface Contact extends Point {
  depth: number;
}

function deepestContact(disk: Circle, others: Circle[], { width, height }: Size): Contact {
  const { x, y, radius } = disk;
  const contacts = [
    { x: 0, y, depth: radius - x },
    { x: width, y, depth: radius + x - width },
    { x, y: 0, depth: radius - y },
    { x, y: height, depth: radius + y - height },
    ...others.map((other) => {
      const apart = distance(disk, other);
      const depth = radius + other.radius - apart;
      return { ...between(disk, other, (radius - depth / 2) / (apart || 1)), depth };
    }),
  ];
  return contacts.reduce((deepest, other) => (other.depth > deepest.depth ? other : deepest));
}

/** A crossed-out disk, so that it does not depend on being seen as red, with what is too much filled. */
export function drawFault(
  context: Context,
  colors: Colors,
  { disk, others, size }: Scene,
  pixel: number,
): void {
  const { x, y, radius } = disk;
  withAlpha(context, 0.6, () => fillCircle(context, disk, radius, colors.board));
  context.save();
  context.clip();
  for (const other of others)
    if (overlaps(disk, other)) fillCircle(context, other, other.radius, colors.alert);
  context.beginPath();
  context.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  context.rect(0, 0, size.width, size.height);
  context.fillStyle = colors.alert;
  context.fill('evenodd');
  context.restore();

  traceCircle(context, disk, radius - pixel);
  const arm = 0.35 * radius;
  for (const slope of [arm, -arm]) {
    context.moveTo(x - arm, y - slope);
    context.lineTo(x + arm, y + slope);
  }
  context.lineCap = 'round';
  stroke(context, colors.alert, 2 * pixel);
}

interface Scene {
  disk: Circle;
  others: Circle[];
  size: Size;
}

/** Enlarges a slight fault beside where it is. `drawBoard` gets the size of a pixel in the lens. */
export function drawLens(
  context: Context,
  colors: Colors,
  { disk, others, size }: Scene,
  pixel: number,
  drawBoard: (pixel: number) => void,
): void {
  const contact = deepestContact(disk, others, size);
  if (contact.depth > LENS.mostDepth) return;
  const { radius, power } = LENS;
  const room = radius + 4;
  const lens = {
    x: clamp(contact.x, room, size.width - room),
    y: contact.y + (contact.y > size.height / 2 ? -1 : 1) * (2 * disk.radius + room),
  };
  lens.y = clamp(lens.y, room, size.height - room);
  const ringRadius = radius / power;
  traceCircle(context, contact, ringRadius);
  const start = between(contact, lens, ringRadius / distance(contact, lens));
  context.moveTo(start.x, start.y);
  context.lineTo(lens.x, lens.y);
  stroke(context, colors.ink, 1.5 * pixel);

  context.save();
  fillCircle(context, lens, radius, colors.board);
  stroke(context, colors.ink, 6 * pixel);
  context.clip();
  context.translate(lens.x, lens.y);
  context.scale(power, power);
  context.translate(-contact.x, -contact.y);
  drawBoard(pixel / power);
  context.restore();
}
