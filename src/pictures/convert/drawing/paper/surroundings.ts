import type { Size } from '../../../../core/geometry.js';
import type { Work } from '../../../../core/work.js';
import { cellsBeside } from '../../../model/cells.js';
import { dilate, isInMiddle, isOnBorder, piecesOf, planeOf, type Plane } from '../../planes.js';
import { LEAST_STREAKS, LOOKS } from './looks.js';

/** A smaller share of the photo is a part of the figure that touches the border. */
const LEAST_SHARE = 0.003;
/** What lies around the sheet touches the border with this share of its own width. */
const LEAST_CONTACT = 0.5;
/** With this share of the whole border it is a table, even if it is streaky or has the paper's tint. */
const TABLE_BORDER_SHARE = { streaky: 0.5, shaded: 0.6 };
/** Crayon has streaks in this share of its blocks. */
const LEAST_STREAKY_SHARE = 1 / 3;
/** A thumb's own shadow may part it from the border by this share of the photo's side. */
const THUMB_GAP = 0.07;
/** The sheet's edge is blurred over this many blocks. */
const EDGE_BLOCKS = 2;

/** 1 on the table, a thumb and whatever else comes in from the border, unless it is crayon or a shadow. */
export function* findSurroundings(looks: Plane, streaks: Plane, size: Size): Work<Plane> {
  const grid = { columns: size.width, rows: size.height };
  const isAround = new Uint8Array(looks.length);
  const border = planeOf(size, (block) => isOnBorder(size, block));
  const nearBorder = dilate(
    border,
    size,
    Math.floor(THUMB_GAP * Math.max(size.width, size.height)),
  );
  const liesAround = (piece: number[]) => {
    const look = looks[piece[0]!];
    const isDull = look === LOOKS.dull || look === LOOKS.skin;
    // A thumb may come in from the table, but crayon that runs up to the table stays.
    const reaches = (block: number) =>
      (look === LOOKS.skin && streaks[block]! <= LEAST_STREAKS.crayon ? nearBorder : border)[
        block
      ] ||
      (isDull && cellsBeside(grid, block).some((side) => isAround[side]));
    const contact = piece.filter(reaches).length;
    if (look === LOOKS.bare || contact < LEAST_CONTACT * Math.sqrt(piece.length)) return false;
    const borderShare =
      piece.filter((block) => border[block]).length / (2 * (size.width + size.height));
    if (look === LOOKS.dim || look === LOOKS.dark)
      return (
        borderShare > TABLE_BORDER_SHARE.shaded && !piece.some((block) => isInMiddle(size, block))
      );
    const streaky = piece.filter(
      (block) => streaks[block]! > LEAST_STREAKS[isDull ? 'beyondWood' : 'crayon'],
    );
    return (
      borderShare > TABLE_BORDER_SHARE.streaky ||
      streaky.length < LEAST_STREAKY_SHARE * piece.length
    );
  };
  const pieces = yield* piecesOf(looks, size);
  for (const piece of pieces.sort((a, b) => b.length - a.length)) {
    if (piece.length < LEAST_SHARE * looks.length) break;
    if (liesAround(piece)) for (const block of piece) isAround[block] = 1;
    yield 1;
  }
  return dilate(isAround, size, EDGE_BLOCKS);
}
