import type { Context } from '../../canvas/shapes.js';
import type { Size } from '../../core/geometry.js';
import type { SavedView } from '../../core/saved-game.js';
import { FLOOR, RIM } from './colors.js';
import { boundsOf, drawBoard } from './drawing/board.js';
import { drawPieces, type DrawnDisk } from './drawing/disk.js';
import { facesFor } from './drawing/face.js';
import { fitFaces, stonePieces } from './fit/faces.js';
import { BOARD, isInBounds } from './rules/disks.js';
import type { FitTable } from './rules/fit/table.js';
import { nearestFreeSpot } from './rules/room.js';
import { isFit, type Table } from './rules/rules.js';

export const SMALL_FLOOR = { width: 180, height: 169 };
const PREVIEW_TURNS = 16;
const COLORS = { wall: RIM[0], board: FLOOR[0], isDark: false };
/** The row of disks that waits at the front of an unsolved Fit board. */
const WAITING = { most: 4, y: BOARD.height + 26, gap: 4 };

/** Those of the `pieces` that fit on the small floor, packed from its corner. */
export function packed(pieces: Pick<DrawnDisk, 'radius' | 'face'>[]): DrawnDisk[] {
  const placed: DrawnDisk[] = [];
  for (const piece of pieces) {
    const spot = nearestFreeSpot(placed, { ...piece, x: 0, y: 0 });
    if (spot && isInBounds({ ...spot, ...piece }, SMALL_FLOOR)) placed.push({ ...spot, ...piece });
  }
  return placed;
}

/** Draws a board in the middle of a square of `side` pixels. */
export function drawSmallBoard(
  context: Context,
  side: number,
  floor: Size,
  pieces: DrawnDisk[],
): void {
  const { x, y, width, height } = boundsOf(floor);
  const span = Math.max(width, height);
  context.scale(side / span, side / span);
  context.translate((span - width) / 2 - x, (span - height) / 2 - y);
  drawBoard(context, COLORS, floor);
  drawPieces(context, pieces);
}

/** The stored solution stands in for a finished puzzle whose game is not at hand. */
function fitPieces(
  { stones, solution, disks, tray, deal }: FitTable,
  view: SavedView,
): DrawnDisk[] {
  const faces = fitFaces(false);
  const solved = () => solution.map((disk, slot) => ({ ...deal(slot), ...disk }));
  const shown = view.isFinished && tray.length > 0 ? solved() : [...disks, ...inRow(tray)];
  return [
    ...stonePieces(stones, false),
    ...shown.map((disk) => ({ ...disk, face: faces[disk.color]! })),
  ];
}

/** One disk of each size, side by side. */
function inRow(tray: FitTable['tray']) {
  const { most, y, gap } = WAITING;
  const row = [...new Map(tray.map((piece) => [piece.color, piece])).values()].slice(0, most);
  const widthOf = (count: number) =>
    row.slice(0, count).reduce((sum, { radius }) => sum + 2 * radius + gap, 0);
  const left = (BOARD.width - widthOf(row.length)) / 2;
  return row.map((piece, index) => ({ ...piece, x: left + widthOf(index) + piece.radius, y }));
}

/** Draws a game in a square of `side` pixels, for lists of games. An empty one shows its deal. */
export function drawThumbnail(context: Context, side: number, table: Table, view: SavedView): void {
  if (isFit(table)) return drawSmallBoard(context, side, BOARD, fitPieces(table, view));
  const { disks, deal, puzzle } = table;
  const faces = facesFor(false, puzzle.mode);
  const withFace = <Disk extends { color: number }>(disk: Disk) => ({
    ...disk,
    face: faces[disk.color]!,
  });
  if (disks.length > 0) return drawSmallBoard(context, side, BOARD, disks.map(withFace));
  const dealt = Array.from({ length: PREVIEW_TURNS }, (_, turn) => withFace(deal(turn)));
  drawSmallBoard(context, side, SMALL_FLOOR, packed(dealt));
}
