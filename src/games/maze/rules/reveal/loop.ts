// A loop through every cell of a picture. The picture is covered with blocks of 2×2 cells, and the
// way round a spanning tree of those blocks visits all their cells, as Okamoto and Uehara showed.
import { shuffled, type Random } from '../../../../core/random.js';
import { mazeError } from '../errors.js';
import { join } from '../kruskal.js';
import type { PictureBoard } from './board.js';

/** A block goes by its top left cell. None touches the rim. */
function blocksBeside(board: PictureBoard, block: number): number[] {
  const { columns, rows } = board;
  const [column, row] = [board.columnOf(block), board.rowOf(block)];
  return [
    ...(column > 2 ? [block - 2] : []),
    ...(column + 4 < columns ? [block + 2] : []),
    ...(row > 2 ? [block - 2 * columns] : []),
    ...(row + 4 < rows ? [block + 2 * columns] : []),
  ];
}

/** Of the four ways to lay the blocks, the one that needs the fewest. */
function blocksUnderPicture(board: PictureBoard): Set<number> {
  const colored = [...board.beside.keys()].filter((cell) => !board.isBlank(cell));
  const cover = (right: number, down: number) =>
    new Set(
      colored.map(
        (cell) =>
          cell -
          ((board.columnOf(cell) + right) % 2) -
          ((board.rowOf(cell) + down) % 2) * board.columns,
      ),
    );
  const covers = [cover(0, 0), cover(0, 1), cover(1, 0), cover(1, 1)];
  return covers.reduce((best, each) => (each.size < best.size ? each : best));
}

/** Adds the blocks that join the pieces by the shortest ways. Of equal ways, the lowest is taken. */
function joinPieces(board: PictureBoard, blocks: Set<number>): void {
  // All pieces spread at once, so each blank block learns its way to the nearest one.
  const towardPiece = new Map([...blocks].map((block) => [block, [block]]));
  for (const [block, way] of towardPiece)
    for (const other of blocksBeside(board, block))
      if (!towardPiece.has(other)) towardPiece.set(other, [...way, other]);

  const ways = [...towardPiece].flatMap(([block, way]) =>
    blocksBeside(board, block)
      .filter((other) => other > block && towardPiece.get(other)![0] !== way[0])
      .map((other) => ({ block, sides: [way, towardPiece.get(other)!] as const })),
  );
  const lengthOf = ({ sides }: (typeof ways)[number]) => sides[0].length + sides[1].length;
  ways.sort((a, b) => lengthOf(a) - lengthOf(b) || b.block - a.block);
  const parents = new Int32Array(board.cellCount).map((_, cell) => cell);
  for (const { sides } of ways)
    if (join(parents, sides[0][0]!, sides[1][0]!))
      for (const block of sides.flat()) blocks.add(block);
}

/** Links along the picture's edge come last, so that the loop often turns in from the edge. */
function spanningTree(
  board: PictureBoard,
  blocks: Set<number>,
  random: Random,
): [number, number][] {
  const linkedTo = (block: number) => blocksBeside(board, block).filter((each) => blocks.has(each));
  const isAlongEdge = (link: number[]) => Number(link.every((block) => linkedTo(block).length < 4));
  const links = [...blocks].flatMap((block) =>
    linkedTo(block)
      .filter((other) => other > block)
      .map((other): [number, number] => [block, other]),
  );
  const parents = new Int32Array(board.cellCount).map((_, cell) => cell);
  shuffled(links, random);
  return [...links.filter((link) => !isAlongEdge(link)), ...links.filter(isAlongEdge)].filter(
    (link) => join(parents, ...link),
  );
}

/** For each cell of the loop, the next one clockwise. */
export function loopThrough(board: PictureBoard, random: Random): Map<number, number> {
  const { columns: down } = board;
  const blocks = blocksUnderPicture(board);
  const pictureSize = blocks.size;
  joinPieces(board, blocks);
  // One way across the board is always allowed. Beyond that, the joins must not outweigh the picture.
  if (blocks.size - pictureSize > Math.max(pictureSize, (board.columns + board.rows) / 2))
    throw mazeError('reveal-scattered');
  const next = new Map<number, number>();
  for (const block of blocks) {
    const ring = [block, block + 1, block + down + 1, block + down];
    ring.forEach((cell, index) => next.set(cell, ring[(index + 1) % 4]!));
  }
  // Each link opens two rings where they face one another, and makes them one.
  for (const [block, other] of spanningTree(board, blocks, random)) {
    if (other === block + 2) next.set(block + 1, other).set(other + down, block + down + 1);
    else next.set(block + down + 1, other + 1).set(other, block + down);
  }
  return next;
}
