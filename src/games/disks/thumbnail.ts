import type { Context } from '../../canvas/shapes.js';
import type { Size } from '../../core/geometry.js';
import { FLOOR, RIM } from './colors.js';
import { boundsOf, drawBoard } from './drawing/board.js';
import { drawPieces } from './drawing/disk.js';
import { facesFor } from './drawing/face.js';
import type { Deal } from './rules/deal.js';
import { BOARD, isInBounds } from './rules/disks.js';
import { nearestFreeSpot } from './rules/room.js';
import type { Table } from './rules/rules.js';

const PREVIEW = { size: { width: 180, height: 169 }, turns: 16 };
const COLORS = { wall: RIM[0], board: FLOOR[0], isDark: false };

/** Those of a deal's first disks that fit on a small board, packed from its corner. */
function preview(deal: Deal, size: Size): Table['disks'] {
  const disks: Table['disks'] = [];
  for (let turn = 0; turn < PREVIEW.turns; turn++) {
    const dealt = deal(turn);
    const spot = nearestFreeSpot(disks, { ...dealt, x: 0, y: 0 });
    if (spot && isInBounds({ ...spot, ...dealt }, size)) disks.push({ ...spot, ...dealt });
  }
  return disks;
}

/** Draws a game in a square of `side` pixels, for lists of games. An empty one shows its deal. */
export function drawThumbnail(
  context: Context,
  side: number,
  { disks, deal, puzzle }: Table,
): void {
  const faces = facesFor(false, puzzle.mode);
  const size = disks.length > 0 ? BOARD : PREVIEW.size;
  const { x, y, width, height } = boundsOf(size);
  const span = Math.max(width, height);
  context.scale(side / span, side / span);
  context.translate((span - width) / 2 - x, (span - height) / 2 - y);
  drawBoard(context, COLORS, size);
  const shown = disks.length > 0 ? disks : preview(deal, size);
  drawPieces(
    context,
    shown.map((disk) => ({ ...disk, face: faces[disk.color]! })),
  );
}
