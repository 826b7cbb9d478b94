// Builds a maze that has an outline, bridges, loops or a difficulty. Like the generators, it is frozen.
import { shuffled, type Random } from '../../../core/random.js';
import { MOST_SIDES, NO_CELL, type Grid } from './grids/grid.js';
import { join } from './kruskal.js';
import { Layout, type Carver } from './layout.js';
import type { Area } from './outlines.js';

/** One in this many squares is tried for a bridge. */
const CELLS_A_BRIDGE = 4;

/** Says whether a passage between two cells is welcome. */
export type Permit = (cell: number, other: number) => boolean;

/** Opens passages in any order that is asked for, but never one that would close a circle. */
export class Builder {
  readonly layout: Layout;
  readonly area: Area;
  readonly random: Random;
  readonly cells: number[];
  readonly #parents: Int32Array;
  readonly #watcher: Watcher | undefined;

  constructor(grid: Grid, area: Area, random: Random, watcher?: Watcher) {
    this.layout = new Layout(grid, area.inside);
    this.area = area;
    this.random = random;
    this.#parents = new Int32Array(grid.cellCount).map((_, cell) => cell);
    this.cells = [...this.#parents].filter((cell) => this.layout.isInside(cell));
    this.#watcher = watcher;
  }

  /** Returns whether it opened the side. */
  link(cell: number, side: number, permits?: Permit): boolean {
    const other = this.layout.beyond(cell, side);
    if (other === NO_CELL || permits?.(cell, other) === false || !join(this.#parents, cell, other))
      return false;
    this.#open(cell, side);
    return true;
  }

  linkTo(cell: number, other: number): void {
    this.link(cell, this.layout.sideTo(cell, other));
  }

  /** A crossing has plain cells all round it, so it can cut nothing off. */
  placeCrossings(): void {
    const { layout, area, random } = this;
    const { width: columns } = layout.grid;
    const around = [-columns, 0, columns].flatMap((row) => [row - 1, row, row + 1]);
    for (const cell of this.cells) {
      const isInner = layout
        .sides(cell)
        .every((side) => layout.grid.neighbor(cell, side) !== NO_CELL);
      const isFree = (step: number) =>
        layout.isInside(cell + step) && !layout.crossings.has(cell + step);
      const isEnd = cell === area.start || cell === area.finish;
      const isDue = layout.crossings.size === 0 || random(CELLS_A_BRIDGE) === 0;
      if (isInner && !isEnd && isDue && around.every(isFree)) layout.crossings.set(cell, random(2));
    }
  }

  /** Opens the way over each crossing, and where that is whole, the way under it. */
  openCrossings(): void {
    const { layout } = this;
    for (const [cell, under] of layout.crossings) {
      const over = [under + 1, (under + 3) % 4];
      for (const side of over) this.link(cell, side);
      if (over.every((side) => layout.isOpen(cell, side)))
        this.link(layout.grid.neighbor(cell, under), under + 2);
    }
  }

  /** Takes the passages of a generator's own maze that fit. */
  carve(generate: (carver: Carver, random: Random) => void, permits?: Permit): void {
    const { layout, random } = this;
    const isPlain = this.#level(permits);
    generate(
      {
        grid: layout.grid,
        open: (cell, side) => this.link(cell, side, isPlain),
        onDivide: this.#watcher?.onDivide,
      },
      random,
    );
  }

  /** Joins whatever is still apart, by passages that are permitted as far as it can. */
  joinPieces(permits?: Permit): void {
    const { layout, random } = this;
    const walls: number[] = [];
    for (const cell of this.cells)
      for (const side of layout.sides(cell))
        if (!layout.isOpen(cell, side) && layout.beyond(cell, side) > cell)
          walls.push(MOST_SIDES * cell + side);
    shuffled(walls, random);
    for (const rule of [this.#level(permits), this.#level()])
      for (const wall of walls) this.link(Math.floor(wall / MOST_SIDES), wall % MOST_SIDES, rule);
  }

  /** Opens a percentage of the dead ends, into one another where it can. */
  openDeadEnds(percent: number, permits?: Permit): void {
    const { layout, random } = this;
    const isPlain = this.#level(permits);
    const isDeadEnd = (cell: number) => layout.openSides(cell).length === 1;
    const deadEnds = shuffled(this.cells.filter(isDeadEnd), random);
    let dueCount = Math.ceil((deadEnds.length * percent) / 100);
    for (const cell of deadEnds) {
      const closed = layout.sides(cell).filter((side) => {
        const other = layout.beyond(cell, side);
        return other !== NO_CELL && !layout.isOpen(cell, side) && isPlain(cell, other);
      });
      if (dueCount <= 0 || !isDeadEnd(cell) || closed.length === 0) continue;
      const twin = closed.find((side) => isDeadEnd(layout.beyond(cell, side)));
      dueCount -= twin === undefined ? 1 : 2;
      this.#open(cell, twin ?? closed[random(closed.length)]!);
      layout.hasLoops = true;
    }
  }

  /** Narrows a permit so that it also refuses tunnels. */
  #level(permits?: Permit): Permit {
    return (cell, other) => !this.#isTunnel(cell, other) && permits?.(cell, other) !== false;
  }

  #isTunnel(cell: number, other: number): boolean {
    const { crossings, grid } = this.layout;
    const apart = Math.abs(cell - other);
    return crossings.size > 0 && apart !== 1 && apart !== grid.width;
  }

  #open(cell: number, side: number): void {
    this.layout.open(cell, side);
    this.#watcher?.onOpen(cell, this.layout.beyond(cell, side));
  }
}

/** Hears each step of the building. */
export interface Watcher {
  onOpen(from: number, to: number): void;
  onDivide: NonNullable<Carver['onDivide']>;
}
