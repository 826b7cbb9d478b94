import type { PictureBoard } from './board.js';

const OFF_ROUTE = -1;

/** The cells of the solution in walking order, and where in that order each cell is. */
export class MazeRoute {
  readonly board: PictureBoard;
  /** By cell: its index in `cells`, or -1. */
  readonly places: Int32Array;
  #cells: number[] = [];

  constructor(board: PictureBoard, cells: number[]) {
    this.board = board;
    this.places = new Int32Array(board.cellCount).fill(OFF_ROUTE);
    this.cells = cells;
  }

  get cells(): number[] {
    return this.#cells;
  }

  set cells(cells: number[]) {
    for (const cell of this.#cells) this.places[cell] = OFF_ROUTE;
    for (let place = 0; place < cells.length; place++) this.places[cells[place]!] = place;
    this.#cells = cells;
  }

  get end(): number {
    return this.#cells.at(-1)!;
  }

  readonly isFree = (cell: number): boolean => this.places[cell] === OFF_ROUTE;

  /** Steps from the cell `onto` straight to the end, and walks the cells between the two backwards. */
  foldEnd(onto: number): void {
    const kept = this.places[onto]! + 1;
    this.cells = this.#cells.slice(0, kept).concat(this.#cells.slice(kept).reverse());
  }

  /** Leaves out each stretch of blank cells that lies between two neighbors. */
  cutCorners(): void {
    const { board, cells, places } = this;
    const kept = [];
    for (let place = 0; place < cells.length;) {
      kept.push(cells[place]!);
      let reach = place + 1;
      while (reach < cells.length && board.isBlank(cells[reach]!)) reach++;
      const ahead = board.beside[cells[place]!]!.map((cell) => places[cell]!);
      place = Math.max(place + 1, ...ahead.filter((other) => other <= reach));
    }
    this.cells = kept;
  }
}
