import { fillCircle, type Context } from '../../canvas/shapes.js';
import { paletteFor } from './colors.js';
import { BOARD } from './rules/disks.js';
import type { Table } from './rules/rules.js';

/** Draws a game under way in a square of `side` pixels, for lists of games. */
export function drawThumbnail(context: Context, side: number, { disks }: Table): void {
  const palette = paletteFor(false);
  context.scale(side / BOARD.width, side / BOARD.width);
  context.translate(0, (BOARD.width - BOARD.height) / 2);
  context.fillStyle = '#8882';
  context.fillRect(0, 0, BOARD.width, BOARD.height);
  for (const disk of disks) fillCircle(context, disk, disk.radius, palette[disk.color]!);
}
