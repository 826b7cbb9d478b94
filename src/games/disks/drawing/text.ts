import type { Context } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import type { Point } from '../../../core/geometry.js';

/** Centered on a point, and edged in the board's color so that it can be read over a disk. */
export function drawText(
  context: Context,
  colors: Pick<Colors, 'board' | 'ink' | 'font'>,
  text: string,
  size: number,
  { x, y }: Point,
): void {
  const mostWidth = 2 * x - 16;
  context.font = `800 ${size}px ${colors.font}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = size / 4;
  context.strokeStyle = colors.board;
  context.strokeText(text, x, y, mostWidth);
  context.fillStyle = colors.ink;
  context.fillText(text, x, y, mostWidth);
}

/** Breaks a long sentence at the first space after its middle. */
export function linesOf(sentence: string): string[] {
  const at = sentence.length > 24 ? sentence.indexOf(' ', sentence.length / 2 - 2) : -1;
  return at < 0 ? [sentence] : [sentence.slice(0, at), sentence.slice(at + 1)];
}
