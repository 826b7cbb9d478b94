import { fillCircle, type Context } from '../../canvas/shapes.js';
import { paletteFor } from './colors.js';
import type { Deal } from './rules/deal.js';
import { BOARD } from './rules/disks.js';
import type { Table } from './rules/rules.js';

const PREVIEW_COUNT = 6;

/** The first disks of a deal, in two rows. */
function preview(deal: Deal): Table['disks'] {
  return Array.from({ length: PREVIEW_COUNT }, (_, turn) => {
    const { radius, color } = deal(turn);
    return { x: 75 + 125 * (turn % 3), y: turn < 3 ? 80 : 220, radius: 1.35 * radius, color };
  });
}

/** Draws a game in a square of `side` pixels, for lists of games. An empty one shows its deal. */
export function drawThumbnail(context: Context, side: number, { disks, deal }: Table): void {
  const palette = paletteFor(false);
  context.scale(side / BOARD.width, side / BOARD.width);
  context.translate(0, (BOARD.width - BOARD.height) / 2);
  for (const disk of disks.length > 0 ? disks : preview(deal))
    fillCircle(context, disk, disk.radius, palette[disk.color]!);
}
