import type { Box } from '../../core/geometry.js';
import { placed, svgNode } from '../../core/svg.js';
import { roomOn, sheet, type Page, type Paper } from '../../print/sheet.js';
import { trim } from '../cells.js';
import { colorName } from '../color-names.js';
import type { Picture } from '../picture.js';
import { colorKey } from './color-key.js';
import { CELL, coloredGrid, labelledGrid } from './picture-svg.js';

/** The smallest that a printed cell may be, in millimetres. */
export const CELL_SIZES = { small: 3.5, medium: 5, large: 8 };
const LARGEST_CELL_MM = 22;
const CAPTION_MM = { size: 3, height: 8 };

export interface PictureSheets {
  picture: Picture;
  title: string;
  paper: Paper;
  cellSize: keyof typeof CELL_SIZES;
  hasAnswers: boolean;
}

export interface SheetWords {
  nameLine: string;
  answers: string;
  nameOf(hex: string): string;
  /** Says which rows and columns a page holds, counting from 1. */
  part(part: Box): string;
}

/** Cuts `length` cells into as few nearly equal spans as it takes for each to be at most `most`. */
function spans(length: number, most: number): [from: number, to: number][] {
  const step = Math.ceil(length / Math.ceil(length / most));
  return Array.from({ length: Math.ceil(length / step) }, (_, index) => [
    index * step,
    Math.min(length, (index + 1) * step),
  ]);
}

/** The spans of columns and rows that each fill a page, for a picture of this `size` with its key. */
export function splitIntoPages(
  picture: Picture,
  size: Pick<Picture, 'columns' | 'rows'>,
  paper: Paper,
  cellSize: PictureSheets['cellSize'],
  nameOf: (hex: string) => string = colorName,
) {
  const room = roomOn(paper);
  const key = colorKey(picture, room.width, nameOf);
  const gridRoom = room.height - key.height - CAPTION_MM.height;
  const across = spans(size.columns, Math.floor(room.width / CELL_SIZES[cellSize]));
  const down = spans(size.rows, Math.max(1, Math.floor(gridRoom / CELL_SIZES[cellSize])));
  return { across, down, room, key, gridRoom };
}

/** A picture too big for legible labels spreads over pages at one scale, each with the key. */
export function picturePages(sheets: PictureSheets, words: SheetWords): Page[] {
  const { title, paper, cellSize } = sheets;
  const picture = trim(sheets.picture);
  const { across, down, room, key, gridRoom } = splitIntoPages(
    picture,
    picture,
    paper,
    cellSize,
    (hex) => words.nameOf(hex),
  );
  const parts = down.flatMap(([top, bottom]) =>
    across.map(([left, right]) => ({ left, top, right, bottom })),
  );
  const { right: columns, bottom: rows } = parts[0]!;
  const cellMm = Math.min(LARGEST_CELL_MM, room.width / columns, gridRoom / rows);
  const isSplit = parts.length > 1;

  const pages = parts.map((part, index): Page => () => {
    const x = (room.width - columns * cellMm) / 2;
    const y = rows * cellMm;
    const place = words.part({ ...part, left: part.left + 1, top: part.top + 1 });
    return sheet(paper, isSplit ? `${title} ${index + 1}/${parts.length}` : title, words.nameLine, [
      placed(x, 0, cellMm / CELL, labelledGrid(picture, part)),
      svgNode(
        'text',
        { x, y: y + 1.5 * CAPTION_MM.size, 'font-size': CAPTION_MM.size },
        isSplit ? [place] : [],
      ),
      placed(0, y + CAPTION_MM.height, 1, key.nodes),
    ]);
  });

  const answerPage: Page = () => {
    const answerMm = Math.min(
      LARGEST_CELL_MM,
      room.width / picture.columns,
      room.height / picture.rows,
    );
    const x = (room.width - picture.columns * answerMm) / 2;
    return sheet(paper, title, words.answers, [
      placed(x, 0, answerMm / CELL, coloredGrid(picture)),
    ]);
  };
  return sheets.hasAnswers ? [...pages, answerPage] : pages;
}
