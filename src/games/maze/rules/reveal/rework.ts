// Improves a route by small changes. Where it comes back beside itself, the cells between are cut out
// as a ring. A blank ring is dropped, and any other is let in again elsewhere if that is better.
import type { Random } from '../../../../core/random.js';
import { sum } from '../../../../core/statistics.js';
import { NO_CELL } from '../grids/grid.js';
import { follow } from '../layout.js';
import type { PictureBoard } from './board.js';

/** The first rounds try changes all along the route, and the others only in its dull stretches. */
const ROUNDS = { everywhere: 3, all: 11 };
const TRIES = { eachCell: 12, mostInARound: 40_000 };
const MOST_RING_CELLS = 60;
/** The steps that the route takes before it is back at the picture's edge, where a wrong turn has room. */
const STRETCH = { wanted: 16, dull: 30 };
/** A cell that is further than this from the edge is not worth the journey there and back. */
const MOST_DEPTH = 14;
/** Long straight runs would show in the unsolved maze, and steps off the picture would blur it. */
const COSTS = { straight: 3, offPicture: 40 };
/** A change that is a little worse may lead to a better one. */
const TOLERATED_COST = 30;

/** The route as a linked list, in which a change takes the same time however long the route is. */
class Chain {
  /** By cell, and `NO_CELL` off the route. */
  readonly next: Int32Array;
  readonly #previous: Int32Array;
  readonly #board: PictureBoard;
  #isStop: boolean[] = [];

  constructor(board: PictureBoard, cells: number[]) {
    this.#board = board;
    this.next = new Int32Array(board.cellCount).fill(NO_CELL);
    this.#previous = this.next.slice();
    cells.slice(1).forEach((cell, index) => this.#link(cells[index]!, cell));
  }

  /** A stretch stops at the picture's edge, and also where that is out of reach. */
  findStops(): void {
    const { beside } = this.#board;
    const isFree = (cell: number) => this.next[cell] === this.#previous[cell];
    const hasRoom = (cell: number) => isFree(cell) && beside[cell]!.some(isFree);
    const depths = new Map([...beside.keys()].filter(hasRoom).map((cell) => [cell, 0]));
    for (const [cell, depth] of depths)
      for (const other of beside[cell]!)
        if (depth < MOST_DEPTH && !depths.has(other)) depths.set(other, depth + 1);
    this.#isStop = beside.map((_, cell) => (depths.get(cell) ?? 0) <= 1);
  }

  dullCells(start: number): number[] {
    const stretches: number[][] = [[]];
    for (const cell of follow(this.next, start)) {
      if (this.#isStop[cell]) stretches.push([]);
      else stretches.at(-1)!.push(cell);
    }
    return stretches.filter((stretch) => stretch.length > STRETCH.dull).flat();
  }

  tryChange(cell: number, random: Random): void {
    const last = this.#opposite(cell, random);
    if (last === NO_CELL) return;
    const ring = [this.next[cell]!];
    while (ring.at(-1) !== last) {
      if (ring.length === MOST_RING_CELLS || ring.at(-1) === NO_CELL) return;
      ring.push(this.next[ring.at(-1)!]!);
    }
    if (ring.every((each) => this.#board.isBlank(each))) {
      this.#link(cell, this.next[last]!);
      for (const each of ring) this.next[each] = this.#previous[each] = NO_CELL;
      return;
    }
    const cut = ring[random(ring.length - 1)]!;
    const host = this.#opposite(cut, random);
    if (host === NO_CELL || host === cell || ring.includes(host)) return;

    const touched = [cell, last, cut, host].flatMap((each) => [each, this.next[each]!]);
    const before = this.#costAround(touched);
    this.#swap(cell, last);
    this.#swap(cut, host);
    if (this.#costAround(touched) <= before + random(TOLERATED_COST)) return;
    this.#swap(cut, host);
    this.#swap(cell, last);
  }

  /** The cell from which the route steps back beside the step from `cell`, on a random side. */
  #opposite(cell: number, random: Random): number {
    const to = this.next[cell]!;
    if (to === NO_CELL) return NO_CELL;
    const aside = (Math.abs(to - cell) === 1 ? this.#board.columns : 1) * (2 * random(2) - 1);
    const isBeside = this.#board.beside[cell]!.includes(cell + aside);
    return isBeside && this.next[to + aside] === cell + aside ? to + aside : NO_CELL;
  }

  #costAround(cells: number[]): number {
    const { next } = this;
    const board = this.#board;
    const costsByStretch = new Map<number, number>();
    let cost = 0;
    for (const cell of new Set(cells)) {
      if (next[cell]! - cell === cell - this.#previous[cell]!) cost += COSTS.straight;
      if (board.isBlank(cell) !== board.isBlank(next[cell]!)) cost += COSTS.offPicture;
      if (this.#isStop[cell]) continue;
      let [first, length] = [cell, 0];
      while (!this.#isStop[this.#previous[first]!]) first = this.#previous[first]!;
      if (costsByStretch.has(first)) continue;
      for (let each = first; !this.#isStop[each]; each = next[each]!) length++;
      const excess = Math.max(0, length - STRETCH.wanted);
      costsByStretch.set(first, excess * excess);
    }
    return cost + sum(costsByStretch.values());
  }

  /** Two steps side by side become the two steps across. That parts a ring from the route, or joins it. */
  #swap(one: number, other: number): void {
    const afterOne = this.next[one]!;
    this.#link(one, this.next[other]!);
    this.#link(other, afterOne);
  }

  #link(from: number, to: number): void {
    this.next[from] = to;
    this.#previous[to] = from;
  }
}

/** The ends stay where they are. */
export function rework(board: PictureBoard, cells: number[], random: Random): number[] {
  const chain = new Chain(board, cells);
  for (let round = 0; round < ROUNDS.all; round++) {
    chain.findStops();
    const places = round < ROUNDS.everywhere ? cells : chain.dullCells(cells[0]!);
    for (let left = Math.min(TRIES.mostInARound, TRIES.eachCell * places.length); left > 0; left--)
      chain.tryChange(places[random(places.length)]!, random);
  }
  return follow(chain.next, cells[0]!);
}
