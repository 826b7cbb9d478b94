// Chooses where wrong turns leave the route, and lets them fill the rest of the board.
import { shuffled, type Random } from '../../../../core/random.js';
import { NO_CELL } from '../grids/grid.js';
import type { MazeRoute } from './route.js';

/** A stretch with no wrong turn gets a pocket if it has more steps than this. */
const LONGEST_STRETCH = 60;
const MOST_POCKET_CELLS = 12;

export class WrongTurns {
  /** For each cell of a wrong turn, the next one on the way back to the route. Otherwise `NO_CELL`. */
  readonly parents: Int32Array;
  readonly #route: MazeRoute;
  readonly #random: Random;

  /** There is one about every `spacing` steps. To make room for them, the route may get shorter. */
  constructor(route: MazeRoute, spacing: number, random: Random) {
    this.#route = route;
    this.#random = random;
    this.parents = new Int32Array(route.board.cellCount).fill(NO_CELL);
    this.#cutPockets(this.#branchOff(spacing));
    this.#grow([...this.parents.keys()].filter((cell) => this.parents[cell] !== NO_CELL));
    // What is left lies shut in by the route.
    for (const cell of route.cells) this.#grow([cell]);
  }

  /** Opens the first two cells of each wrong turn, and gives their places along the route. */
  #branchOff(spacing: number): number[] {
    const { cells } = this.#route;
    const withRoom = [...cells.keys()].slice(1, -1).filter((place) => this.#roomAt(cells[place]!));
    const junctions = [];
    let due = 0;
    for (const [index, place] of withRoom.entries()) {
      const isLastChance = (withRoom[index + 1] ?? cells.length) > place + spacing;
      const room = (place >= due || isLastChance) && this.#roomAt(cells[place]!);
      if (!room) continue;
      this.#open(cells[place]!, room);
      junctions.push(place);
      due = place + spacing / 2 + this.#random(spacing);
    }
    return junctions;
  }

  /** Deep inside a solid picture there is no room, so the route skips a few cells, and they are the wrong turn. */
  #cutPockets(junctions: number[]): void {
    const { cells } = this.#route;
    let from = 0;
    for (const junction of [...junctions, cells.length - 1]) {
      while (junction - from > LONGEST_STRETCH) {
        const pocket = this.#pocketBetween(from + 1, from + LONGEST_STRETCH);
        if (pocket)
          this.#open(cells[pocket.leaves]!, cells.slice(pocket.leaves + 1, pocket.rejoins));
        from = pocket ? pocket.rejoins - 1 : from + LONGEST_STRETCH;
      }
      from = junction;
    }
    this.#route.cells = cells.filter((cell) => this.parents[cell] === NO_CELL);
  }

  /** A small one that leaves the picture's outline whole, and is as far along as can be. */
  #pocketBetween(first: number, last: number) {
    const { cells, places, board } = this.#route;
    const isAtEdge = (cell: number) => board.beside[cell]!.some((other) => board.isBlank(other));
    const pockets = [];
    for (let leaves = first; leaves < last; leaves++) {
      for (const rejoins of board.beside[cells[leaves]!]!.map((cell) => places[cell]!)) {
        const size = rejoins - leaves - 1;
        if (size < 1 || size > MOST_POCKET_CELLS || rejoins > last) continue;
        const edgeCount = cells.slice(leaves + 1, rejoins).filter(isAtEdge).length;
        pockets.push({ leaves, rejoins, worth: leaves - 4 * size - 20 * edgeCount });
      }
    }
    return pockets.sort((a, b) => b.worth - a.worth)[0];
  }

  /** Corridors grow from these cells in turn, and back up when they are stuck, until no cell is in reach. */
  #grow(roots: number[]): void {
    const corridors = roots.map((cell) => [cell]);
    for (const corridor of corridors) {
      const [next] = this.#unusedBeside(corridor.at(-1)!);
      if (next === undefined) corridor.pop();
      else {
        this.#open(corridor.at(-1)!, [next]);
        corridor.push(next);
      }
      if (corridor.length > 0) corridors.push(corridor);
    }
  }

  #roomAt(cell: number): number[] | undefined {
    return this.#unusedBeside(cell).flatMap((first) =>
      this.#unusedBeside(first).map((second) => [first, second]),
    )[0];
  }

  /** In a random order. */
  #unusedBeside(cell: number): number[] {
    const { board, isFree } = this.#route;
    const isUnused = (other: number) => isFree(other) && this.parents[other] === NO_CELL;
    return shuffled(board.beside[cell]!.filter(isUnused), this.#random);
  }

  #open(from: number, corridor: number[]): void {
    corridor.forEach((cell, index) => (this.parents[cell] = corridor[index - 1] ?? from));
  }
}
