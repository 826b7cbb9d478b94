// Brings a picture to the size of a board. Seeds depend on the result, so all of it is frozen.
import { clamp } from '../../../../core/checks.js';
import { sum } from '../../../../core/statistics.js';
import { cellsBeside, flood, reframe, runsOf, trim } from '../../../../pictures/model/cells.js';
import { rgbOf } from '../../../../pictures/model/colors.js';
import { BLANK, countByColor, type Picture } from '../../../../pictures/model/picture.js';

export type BoardSize = Pick<Picture, 'columns' | 'rows'>;

/** Every colored cell is a step of the route, so a large picture keeps only a share of its cells. */
const SUITED_CELLS = { least: 560, share: 0.4, most: 1400 };
const SUITED_SIDE = { least: 14, most: 190 };
/** Shrinking blurs a picture, which is not worth a slightly shorter route. */
const NEARLY_WHOLE = 0.85;
/** The shares are of the suited scale. */
const LEAST = { side: 12, share: 0.5, shareOfLineArt: 0.75 };
/** Enlarging by a whole number keeps all cells alike, which is worth this much of the room. */
const LEAST_SHARE_OF_ROOM = 0.75;
/** A color is white if none of its channels is darker. */
const LEAST_WHITE = 240;
/** A thin line or a dot is this many times darker than the cells beside it, and counts for more. */
const DETAIL = { contrast: 1.5, weight: 2 };

const longerSide = ({ columns, rows }: BoardSize) => Math.max(columns, rows);
export const coloredCount = (picture: Picture): number => sum(countByColor(picture));

/** The picture without the blank cells or the white paper around it. */
export function subjectOf(picture: Picture): Picture {
  const { columns, palette } = picture;
  const cells = Array.from(picture.cells);
  const whites = palette.map(({ color }) => Math.min(...rgbOf(color)) >= LEAST_WHITE);
  const isWhite = (cell: number) => whites[cells[cell]!] === true;
  const corners = [0, columns - 1, cells.length - columns, cells.length - 1];
  if (!corners.every(isWhite)) return trim(picture);
  const rim = [...cells.keys()].filter((cell) => cellsBeside(picture, cell).length < 4);
  const paper = flood(picture, rim.filter(isWhite), isWhite);
  const lifted = {
    ...picture,
    cells: cells.map((color, cell) => (paper.has(cell) ? BLANK : color)),
  };
  return trim(coloredCount(lifted) > 0 ? lifted : picture);
}

export function scaledSize({ columns, rows }: BoardSize, scale: number): BoardSize {
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  return { columns: scaled(columns), rows: scaled(rows) };
}

/** Most of a word or a line drawing is edge, so it has no cells to spare. */
function isLineArt(picture: Picture): boolean {
  const cells = Array.from(picture.cells);
  const isInner = (cell: number) =>
    cellsBeside(picture, cell).filter((other) => cells[other] !== BLANK).length === 4;
  const inner = cells.filter((color, cell) => color !== BLANK && isInner(cell));
  return 2 * inner.length < coloredCount(picture);
}

/** The scale at which a picture is clear, and its route not too long. */
export function suitedScale(picture: Picture): number {
  const side = longerSide(picture);
  if (side < SUITED_SIDE.least) return Math.ceil(SUITED_SIDE.least / side);
  const count = coloredCount(picture);
  // A picture that fills its frame has no outline to be known by, and needs its details.
  const share = isLineArt(picture) || count === picture.cells.length ? 1 : SUITED_CELLS.share;
  const wanted = clamp(count * share, SUITED_CELLS.least, SUITED_CELLS.most);
  const scale = Math.sqrt(wanted / count);
  return Math.min(scale < NEARLY_WHOLE ? scale : 1, SUITED_SIDE.most / side);
}

/** The cells of dark stretches that are too short to fill a cell of the smaller picture. */
function findDetails({ columns, rows, cells, palette }: Picture, widest: number): Set<number> {
  const brightnesses = palette.map(({ color }) => sum(rgbOf(color)));
  const details = new Set<number>();
  for (const [lines, length, lineStep, step] of [
    [rows, columns, columns, 1],
    [columns, rows, 1, columns],
  ] as const) {
    for (let line = 0; line < lines; line++) {
      const cellOf = (at: number) => line * lineStep + at * step;
      const brightnessAt = (at: number) =>
        (at >= 0 && at < length ? brightnesses[cells[cellOf(at)]!] : undefined) ?? Infinity;
      for (const [brightness, from, run] of runsOf(0, length, brightnessAt)) {
        const around = Math.min(brightnessAt(from - 1), brightnessAt(from + run));
        if (run < widest && around > DETAIL.contrast * brightness)
          for (let at = from; at < from + run; at++) details.add(cellOf(at));
      }
    }
  }
  return details;
}

/** For each of `count` new cells along a line, the old cells under it, and how far each overlaps it. */
function overlaps(oldCount: number, count: number): [old: number, length: number][][] {
  return Array.from({ length: count }, (_, index) => {
    const [from, to] = [index * oldCount, (index + 1) * oldCount];
    const under: [number, number][] = [];
    for (let old = Math.floor(from / count); old * count < to; old++)
      under.push([old, Math.min(to, (old + 1) * count) - Math.max(from, old * count)]);
    return under;
  });
}

/** Each new cell takes the color that covers most of it, but thin lines and eyes are not lost. */
export function resize(picture: Picture, size: BoardSize): Picture {
  const shrinkage = longerSide(picture) / longerSide(size);
  const details = findDetails(picture, shrinkage);
  const across = overlaps(picture.columns, size.columns);
  const cells = overlaps(picture.rows, size.rows).flatMap((oldRows) =>
    across.map((oldColumns) => {
      const votes = new Map<number, number>();
      let blankVotes = 0;
      for (const [row, height] of oldRows) {
        for (const [column, width] of oldColumns) {
          const cell = row * picture.columns + column;
          const color = picture.cells[cell]!;
          const vote = width * height * (details.has(cell) ? DETAIL.weight * shrinkage : 1);
          if (color === BLANK) blankVotes += vote;
          else votes.set(color, (votes.get(color) ?? 0) + vote);
        }
      }
      if (blankVotes > sum(votes.values())) return BLANK;
      return [...votes].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
    }),
  );
  return { ...picture, ...size, cells };
}

/** Below this scale a picture could not be told. */
export function leastScale(picture: Picture): number {
  const suited = Math.min(1, suitedScale(picture));
  if (isLineArt(picture)) return suited * LEAST.shareOfLineArt;
  return Math.min(suited, Math.max(suited * LEAST.share, LEAST.side / longerSide(picture)));
}

/** The picture in the middle of a board, as large as the `margin` allows. */
export function placeOn(board: BoardSize, picture: Picture, margin: number): Picture {
  const room = { columns: board.columns - 2 * margin, rows: board.rows - 2 * margin };
  const suited = scaledSize(picture, suitedScale(picture));
  const most = Math.min(room.columns / picture.columns, room.rows / picture.rows);
  const scale = Math.floor(most) >= LEAST_SHARE_OF_ROOM * most ? Math.floor(most) : most;
  const isSuited = suited.columns === room.columns && suited.rows === room.rows;
  const resized = resize(picture, isSuited ? suited : scaledSize(picture, scale));
  const left = -Math.floor((board.columns - resized.columns) / 2);
  const top = -Math.floor((board.rows - resized.rows) / 2);
  return reframe(resized, { left, top, right: left + board.columns, bottom: top + board.rows });
}
