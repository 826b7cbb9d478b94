// The board is a sunken floor in a raised frame. Light and shade are translucent, so that any colors work.
import { stroke, traceLine, type Context } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import type { Point, Size } from '../../../core/geometry.js';

/** The frame's front is wider by a `lip`, its side shows below that, and its shadow needs a `margin`. */
const FRAME = { width: 10, lip: 5, depth: 6, margin: 3 };
/** No rounder than the smallest disk, so that every legal spot is on the floor. */
const FLOOR_CORNER = 9;
const DOT_GAP = 20;
const TIME_BAR = { inset: 8, gap: 4.5, height: 7, urgentShare: 0.3 };

type Line = [fromX: number, fromY: number, toX: number, toY: number];

/** The room that a board takes with its frame, measured from the corner of its floor. */
export function boundsOf(floor: Size): Point & Size {
  const around = FRAME.width + FRAME.margin;
  return {
    x: -around,
    y: -around,
    width: floor.width + 2 * around,
    height: floor.height + 2 * around + FRAME.lip + FRAME.depth,
  };
}

/** Traces the floor's edge, moved `outward` and `down`. */
function traceFloor(context: Context, size: Size, outward = 0, down = 0): void {
  const [width, height] = [size.width + 2 * outward, size.height + 2 * outward];
  context.beginPath();
  context.roundRect(-outward, down - outward, width, height, Math.max(0, FLOOR_CORNER + outward));
}

function fade(context: Context, line: Line, from: string, to: string): CanvasGradient {
  const gradient = context.createLinearGradient(...line);
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
}

export function drawBoard(
  context: Context,
  { wall, board, isDark }: Pick<Colors, 'wall' | 'board' | 'isDark'>,
  size: Size,
): void {
  const { width, lip, depth } = FRAME;
  const downward: Line = [0, 0, 0, size.height];
  // Bands and not fills, as the floor hides most of each.
  const band = (outward: number, down: number, ...styles: (string | CanvasGradient)[]) => {
    traceFloor(context, { ...size, height: size.height + lip }, outward - width, down);
    for (const style of styles) stroke(context, style, 2 * width);
  };
  for (const spread of [1, 2, 3]) band(width + spread - 1, depth + spread / 2, '#2a100012');
  band(width, depth, wall, '#28000866');
  band(width, 1, wall, '#ffffff30');
  band(width, 0, wall, '#ffffff55');
  band(width - 0.8, 0.4, wall, fade(context, downward, '#ffc06038', '#ffc06000'));
  traceFloor(context, size, 1.4);
  stroke(context, fade(context, downward, '#28000855', '#28000822'), 2.8);

  traceFloor(context, size);
  context.fillStyle = board;
  context.fill();
  context.save();
  context.clip();
  drawDots(context, size, isDark ? '#ffffff1c' : '#8a401029');
  // The frame's shadow, which is longest under its far side.
  const [shade, clear] = isDark ? ['#05051499', '#05051400'] : ['#9a3c0052', '#9a3c0000'];
  const { width: right, height: bottom } = size;
  context.fillStyle = fade(context, [0, 0, 0, 20], shade, clear);
  context.fillRect(0, 0, right, 20);
  context.fillStyle = fade(context, [0, 0, 12, 0], shade, clear);
  context.fillRect(0, 0, 12, bottom);
  context.fillStyle = fade(context, [right + 3, 0, right - 7, 0], shade, clear);
  context.fillRect(right - 7, 0, 7, bottom);
  context.restore();
}

function drawDots(context: Context, { width, height }: Size, color: string): void {
  context.save();
  context.beginPath();
  for (let y = DOT_GAP / 2; y < height; y += DOT_GAP) {
    context.moveTo(DOT_GAP / 2, y);
    context.lineTo(width, y);
  }
  context.setLineDash([0, DOT_GAP]);
  context.lineCap = 'round';
  stroke(context, color, 2.2);
  context.restore();
}

/** A red light in a groove along the front of the frame, where no disk hides it. */
export function drawTimeBar(context: Context, size: Size, share: number): void {
  const { inset, gap, height } = TIME_BAR;
  const y = size.height + gap + height / 2;
  const trace = (part: number) =>
    traceLine(context, [
      { x: inset, y },
      { x: inset + part * (size.width - 2 * inset), y },
    ]);
  context.lineCap = 'round';
  trace(1);
  stroke(context, '#fff3df', height + 4);
  if (share === 0) return;
  trace(share);
  // It glows when time is short.
  if (share < TIME_BAR.urgentShare)
    for (const glow of [8, 16, 26]) stroke(context, '#ff171730', height + glow);
  stroke(context, fade(context, [0, y - height / 2, 0, y], '#ff6b61', '#e8212e'), height);
}
