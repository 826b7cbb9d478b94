import { isolated } from '../../core/bidi.js';
import type { Box } from '../../core/geometry.js';
import { placed, svgNode } from '../../core/svg.js';
import {
  isBook,
  roomOn,
  sheet,
  turnToFit,
  type Code,
  type Page,
  type Paper,
  type UprightPaper,
} from '../../print/sheet.js';
import type { NamedColor, Picture } from '../model/picture.js';
import { colorKey } from './color-key.js';
import { CELL, coloredGrid, covered, labelledGrid } from './grids.js';

/** The smallest that a printed cell may be, in millimetres. */
export const CELL_SIZES = { small: 3.5, medium: 5, large: 8 };
/** A child can color a cell of this many millimetres, and read its label. */
export const LEAST_CHILD_MM = 4.5;
export const LARGEST_CELL_MM = 22;
const CAPTION_MM = { size: 3, height: 8 };

type NameOf = (entry: NamedColor) => string;

export interface PictureLayout {
  picture: Picture;
  paper: Paper;
  /** `fit` is one page, however small that makes the cells. */
  cellSize: keyof typeof CELL_SIZES | 'fit';
  code?: Code | undefined;
}

export interface PictureSheets extends PictureLayout {
  title: string;
  /** Its place in a pack. */
  number?: number | undefined;
  /** Its preview shows a grid of question marks, as the outlines would give it away. */
  isMystery?: boolean;
}

export interface SheetWords {
  nameLine: string;
  answers: string;
  nameOf: NameOf;
  /** Says which rows and columns a page holds, counting from 1. */
  part(part: Box): string;
}

/** Cuts `length` cells into as few nearly equal spans as it takes for each to be at most `most`. */
function spans(length: number, most: number): [from: number, to: number][] {
  const step = Math.ceil(length / Math.max(1, Math.ceil(length / Math.max(1, Math.floor(most)))));
  return Array.from({ length: Math.ceil(length / step) }, (_, index) => [
    index * step,
    Math.min(length, (index + 1) * step),
  ]);
}

/** The parts of a picture that each fill a page with the key, and how large their cells are. */
export function layOut({ picture, paper, cellSize, code }: PictureLayout, nameOf: NameOf) {
  const room = roomOn(paper);
  const codeMm = code?.side ?? 0;
  const key = colorKey(picture, room.width - codeMm, (entry) => isolated(nameOf(entry)));
  const gridRoom = Math.max(1, room.height - Math.max(key.height, codeMm) - CAPTION_MM.height);
  const leastMm = cellSize === 'fit' ? 0 : CELL_SIZES[cellSize];
  const across = spans(picture.columns, room.width / leastMm);
  const parts = spans(picture.rows, gridRoom / leastMm).flatMap(([top, bottom]) =>
    across.map(([left, right]) => ({ left, top, right, bottom })),
  );
  const { right: columns, bottom: rows } = parts[0]!;
  return {
    parts,
    room,
    key,
    cellMm: Math.min(LARGEST_CELL_MM, room.width / columns, gridRoom / rows),
  };
}

/** How well a picture fits its paper, in a measure that grows with its cells. */
export function fitOf(layout: PictureLayout, nameOf: NameOf): number {
  const { parts, cellMm } = layOut(layout, nameOf);
  return layout.cellSize === 'fit' ? cellMm : 1 / parts.length;
}

/** One if a child can color the picture on one page, and else its pages at the medium cell size. */
export function fullSizePages(
  picture: Picture,
  upright: UprightPaper,
  nameOf: NameOf,
  code?: Code,
): number {
  const layOutAt = (cellSize: PictureLayout['cellSize']) => {
    const fitOn = (paper: Paper) => fitOf({ picture, paper, cellSize, code }, nameOf);
    return layOut({ picture, paper: turnToFit(upright, [{ fitOn }]), cellSize, code }, nameOf);
  };
  return layOutAt('fit').cellMm >= LEAST_CHILD_MM ? 1 : layOutAt('medium').parts.length;
}

/** A picture too big for its cell size spreads over pages at one scale, each with the key. */
export function picturePages(
  sheets: PictureSheets,
  words: SheetWords,
): { puzzles: Page[]; answers: Page[] } {
  const { picture, title, number, paper, code, isMystery } = sheets;
  const suffix = number === undefined ? '' : ` · ${number}`;
  const { parts, room, key, cellMm } = layOut(sheets, words.nameOf);
  const { right: columns, bottom: rows } = parts[0]!;
  const isSplit = parts.length > 1;

  const puzzles = parts.map((part, index): Page => (use) => {
    const shown = isMystery && use === 'preview' ? covered(picture) : picture;
    const x = (room.width - columns * cellMm) / 2;
    const y = rows * cellMm;
    const place = words.part({ ...part, left: part.left + 1, top: part.top + 1 });
    const count = isSplit ? ` ${index + 1}/${parts.length}` : '';
    return sheet(
      paper,
      { title, suffix: suffix + count, note: isBook(paper) ? '' : words.nameLine },
      [
        placed(x, 0, cellMm / CELL, labelledGrid(shown, part)),
        svgNode(
          'text',
          { x, y: y + 1.5 * CAPTION_MM.size, 'font-size': CAPTION_MM.size },
          isSplit ? [isolated(place)] : [],
        ),
        placed(0, y + CAPTION_MM.height, 1, key.nodes),
        ...(code ? [placed(room.width - code.side, y + CAPTION_MM.height, 1, [code.node])] : []),
      ],
    );
  });

  const answerPage: Page = () => {
    const answerMm = Math.min(
      LARGEST_CELL_MM,
      room.width / picture.columns,
      room.height / picture.rows,
    );
    const x = (room.width - picture.columns * answerMm) / 2;
    return sheet(paper, { title, suffix, note: words.answers }, [
      placed(x, 0, answerMm / CELL, coloredGrid(picture)),
    ]);
  };
  return { puzzles, answers: [answerPage] };
}
