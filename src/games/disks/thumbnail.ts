import type { Context } from '../../canvas/shapes.js';
import { paletteFor } from './colors.js';
import { drawDisk } from './drawing/disk.js';
import type { Deal } from './rules/deal.js';
import { BOARD } from './rules/disks.js';
import { nearestFreeSpot } from './rules/room.js';
import type { Table } from './rules/rules.js';

const PREVIEW_COUNT = 12;

/** The first disks of a deal, in a cluster. */
function preview(deal: Deal): Table['disks'] {
  const disks: Table['disks'] = [];
  for (let turn = 0; turn < PREVIEW_COUNT; turn++) {
    const { radius, color } = deal(turn);
    const spot = nearestFreeSpot(disks, { x: BOARD.width / 2, y: BOARD.height / 2, radius });
    if (spot) disks.push({ ...spot, radius, color });
  }
  return disks;
}

/** Draws a game in a square of `side` pixels, for lists of games. An empty one shows its deal. */
export function drawThumbnail(
  context: Context,
  side: number,
  { disks, deal, puzzle }: Table,
): void {
  const palette = paletteFor(false, puzzle.mode);
  const span = disks.length > 0 ? BOARD.width : BOARD.height;
  context.scale(side / span, side / span);
  context.translate((span - BOARD.width) / 2, (span - BOARD.height) / 2);
  for (const disk of disks.length > 0 ? disks : preview(deal))
    drawDisk(context, disk, palette[disk.color]!);
}
