// Which mazes share a page, and how much room each has.
import type { Size } from '../../../core/geometry.js';
import { roomOn, type Paper } from '../../../print/sheet.js';

/** Columns and rows of mazes, by how many share a page. */
const ARRANGEMENTS = { 1: [1, 1], 2: [1, 2], 4: [2, 2], 6: [2, 3] } as const;
export type PerPage = keyof typeof ARRANGEMENTS;
export const PER_PAGE = Object.keys(ARRANGEMENTS).map(Number) as PerPage[];

export const GUTTER_MM = 8;
/** The least width of a cell: for a pencil's line, for shading, and for a solution that is only read. */
export const LEAST_CELL_MM = { line: 3.5, shading: 4, reading: 1.8 };

export interface Placing {
  paper: Paper;
  /** The most on a page. */
  perPage: PerPage;
  /** The height of what stands above each maze. */
  captionMm: number;
  leastCellMm: number;
}

/** A page's mazes are those from `first` on, in an arrangement for `perPage`. */
export interface MazePage {
  first: number;
  perPage: PerPage;
}

/** The room for each maze of a page, gutters included. A turned page has its slots turned too. */
export function slotsOn(paper: Paper, perPage: PerPage) {
  const page = roomOn(paper);
  const [few, many] = ARRANGEMENTS[perPage];
  const [columns, rows] = page.width > page.height ? [many, few] : [few, many];
  return { columns, width: (page.width + GUTTER_MM) / columns, height: page.height / rows };
}

export function cellMmOf(maze: Size, { paper, perPage, captionMm }: Omit<Placing, 'leastCellMm'>) {
  const { width, height } = slotsOn(paper, perPage);
  return Math.min((width - GUTTER_MM) / maze.width, (height - GUTTER_MM - captionMm) / maze.height);
}

/** Each page holds fewer mazes than was asked for where one of them would be too fine. */
export function paginate(mazes: Size[], placing: Placing): MazePage[] {
  const enough = PER_PAGE.find((perPage) => perPage >= mazes.length) ?? Infinity;
  const allowed = PER_PAGE.filter((perPage) => perPage <= Math.min(placing.perPage, enough));
  const pages: MazePage[] = [];
  for (let first = 0; first < mazes.length; first += pages.at(-1)!.perPage) {
    const hasRoom = (perPage: PerPage) =>
      mazes
        .slice(first, first + perPage)
        .every((maze) => cellMmOf(maze, { ...placing, perPage }) >= placing.leastCellMm);
    pages.push({ first, perPage: allowed.findLast(hasRoom) ?? 1 });
  }
  return pages;
}
