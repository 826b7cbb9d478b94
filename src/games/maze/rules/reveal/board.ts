import { cellsBeside } from '../../../../pictures/model/cells.js';
import { BLANK, type Picture } from '../../../../pictures/model/picture.js';

/** The squares of a maze, with a picture on them and at least two blank cells all round it. */
export class PictureBoard {
  readonly columns: number;
  readonly rows: number;
  /** By cell: an index into the picture's palette, or `BLANK`. */
  readonly colors: ArrayLike<number>;
  /** By cell: those that share a side with it. */
  readonly beside: number[][];

  constructor(picture: Picture) {
    this.columns = picture.columns;
    this.rows = picture.rows;
    this.colors = picture.cells;
    this.beside = Array.from(picture.cells, (_, cell) => cellsBeside(picture, cell));
  }

  get cellCount(): number {
    return this.beside.length;
  }

  isBlank(cell: number): boolean {
    return this.colors[cell] === BLANK;
  }

  columnOf(cell: number): number {
    return cell % this.columns;
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.columns);
  }
}
