// Shows why a game is lost.
import { fillCircle, stroke, traceCircle, withAlpha } from '../../../canvas/shapes.js';
import { clamp } from '../../../core/checks.js';
import { between, distance, type Point, type Size } from '../../../core/geometry.js';
import { overlaps, type Circle } from '../rules/disks.js';
import { boundsOf, drawBoard } from './board.js';
import { drawPieces, type DrawnDisk } from './disk.js';
import { easeOut, phase } from './easing.js';
import { drawExcess, drawFault, RED, WHITE } from './fault.js';
import type { Scene } from './scene.js';

/** A fault that is no deeper than `mostDepth` is too small to see without a lens. */
const LENS = { mostDepth: 6, radius: 50, power: 5 };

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

/** Darkens all that has been drawn so far. */
function dim({ context, colors, size }: Scene, progress: number): void {
  const { x, y, width, height } = boundsOf(size);
  withAlpha(context, 0.66 * easeOut(phase(progress, 0, 0.5)), () => {
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = colors.isDark ? '#0d0e1a' : '#451a08';
    context.fillRect(x, y, width, height);
  });
}

/** Dims all but the disk that lost the game and those that it hit. */
export function drawLoss(
  scene: Scene,
  disk: DrawnDisk,
  pieces: DrawnDisk[],
  progress: number,
): void {
  const { context, colors, size, pixel } = scene;
  const hit = pieces.filter((piece) => overlaps(disk, piece));
  dim(scene, progress);
  drawGlow(scene, disk, progress);
  drawPieces(context, hit);
  const contact = deepestContact(disk, pieces, size);
  if (contact.depth <= LENS.mostDepth) {
    const growth = easeOut(phase(progress, 0.5, 1));
    drawLens(scene, contact, placeLens(disk, contact, size), growth, () => {
      drawBoard(context, colors, size);
      dim(scene, 1);
      drawPieces(context, hit);
      drawExcess({ ...scene, pixel: pixel / LENS.power }, disk, hit);
    });
  }
  drawFault(scene, disk, hit);
}

/** Dims the board, and puts a stopwatch on its empty time bar. */
export function drawTimeout(scene: Scene, progress: number): void {
  const { context, size } = scene;
  dim(scene, progress);
  const middle = { x: size.width / 2, y: size.height - 24 };
  drawGlow(scene, { ...middle, radius: 27 }, progress);
  const scale = 1.8 * easeOut(phase(progress, 0, 0.6));
  context.save();
  context.translate(middle.x, middle.y);
  context.scale(scale, scale);
  fillCircle(context, { x: 0, y: 0 }, 15, WHITE);
  traceCircle(context, { x: 0, y: 1.5 }, 8);
  context.lineCap = context.lineJoin = 'round';
  stroke(context, RED, 2.2);
  context.stroke(new Path2D('M0-2.5v4l2.5 2M-2.2-10h4.4'));
  context.restore();
}

function drawGlow({ context }: Scene, disk: Circle, progress: number): void {
  const spread = easeOut(progress);
  for (const reach of [7, 15]) fillCircle(context, disk, disk.radius + reach * spread, `${RED}4d`);
  withAlpha(context, 1 - spread, () => {
    traceCircle(context, disk, disk.radius + 70 * spread);
    stroke(context, RED, 8);
  });
}

/** Beside the contact and on the board, where it hides least of the disks that meet there. */
function placeLens(disk: Circle, contact: Point, { width, height }: Size): Point {
  const room = LENS.radius + 6;
  const across = between(disk, contact, 2);
  const places = Array.from({ length: 16 }, (_, step) => {
    const [angle, apart] = [(step * Math.PI) / 8, room + 34];
    return {
      x: clamp(contact.x + apart * Math.cos(angle), room, width - room),
      y: clamp(contact.y + apart * Math.sin(angle), room, height - room),
    };
  });
  const clearance = (place: Point) => Math.min(distance(place, disk), distance(place, across));
  return places.reduce((best, place) => (clearance(place) > clearance(best) ? place : best));
}

/** A round bubble that grows out of the `contact`, points at it, and shows it enlarged. */
function drawLens(
  { context }: Scene,
  contact: Point,
  place: Point,
  growth: number,
  drawContent: () => void,
): void {
  const { radius, power } = LENS;
  const center = between(contact, place, growth);
  const angle = Math.atan2(contact.y - place.y, contact.x - place.x);
  const tip = radius + 19;
  context.save();
  context.translate(center.x, center.y);
  context.scale(growth, growth);
  context.beginPath();
  context.arc(0, 0, radius + 5, angle + 0.26, angle - 0.26);
  context.lineTo(tip * Math.cos(angle), tip * Math.sin(angle));
  context.closePath();
  context.lineJoin = 'round';
  for (const blur of [3, 7, 12]) stroke(context, '#00000018', blur);
  context.fillStyle = WHITE;
  context.fill();

  traceCircle(context, { x: 0, y: 0 }, radius);
  context.clip();
  context.save();
  context.scale(power, power);
  context.translate(-contact.x, -contact.y);
  drawContent();
  context.restore();
  traceCircle(context, { x: 0, y: 1 }, radius + 1);
  for (const blur of [4, 8, 13]) stroke(context, '#00000016', blur);
  context.restore();
}
