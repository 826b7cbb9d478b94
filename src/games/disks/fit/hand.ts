import { distance, type Point } from '../../../core/geometry.js';
import type { ScreenContext } from '../context.js';
import { MIDDLE } from '../definition.js';
import { isOnBoard } from '../rules/disks.js';
import { nooks } from '../rules/fit/nooks.js';
import { settle, type Landing } from '../rules/fit/settle.js';
import type { FitDisk, FitTable, Piece } from '../rules/fit/table.js';

/** A disk that is held over the board. With no room near it, it has no `landing`. */
export interface Held {
  disk: FitDisk;
  landing: Landing | undefined;
  /** It is being dragged. Otherwise only its outline is shown. */
  isCarried: boolean;
}

/** What the player has chosen, holds or points at. None of it is a move yet. */
export class Hand {
  readonly table: FitTable;
  held: Held | undefined;
  /** The disk on the board that a click or Enter would take back. */
  pointedAt: FitDisk | undefined;
  /** The slot of the disk that was last chosen or taken back. */
  slot = 0;
  /** Where the hand has last been, from which the keys go on. */
  point: Point = MIDDLE;
  readonly #context: ScreenContext;
  #nooks = { among: [] as FitDisk[], bySlot: new Map<number, Landing[]>() };

  constructor(context: ScreenContext, table: FitTable) {
    this.#context = context;
    this.table = table;
  }

  /** Once the chosen disk has left the tray, the next one is chosen. An empty tray has none. */
  get chosen(): Piece | undefined {
    const { tray } = this.table;
    return tray.find((piece) => piece.slot >= this.slot) ?? tray.at(-1);
  }

  /** Where a disk of the tray fits now. */
  nooksFor(piece: Piece | undefined): Landing[] {
    if (!piece) return [];
    const { disks } = this.table;
    if (this.#nooks.among !== disks) this.#nooks = { among: disks, bySlot: new Map() };
    const { bySlot } = this.#nooks;
    if (!bySlot.has(piece.slot)) bySlot.set(piece.slot, nooks(this.table, piece.slot));
    return bySlot.get(piece.slot)!;
  }

  diskAt(point: Point): FitDisk | undefined {
    return this.table.disks.find((disk) => distance(disk, point) <= disk.radius);
  }

  hold(piece: Piece, { x, y }: Point, isCarried = false): void {
    const disk = { ...piece, x: Math.round(x), y: Math.round(y) };
    const landing = isOnBoard(disk) ? settle(this.table, piece.slot, disk) : undefined;
    this.#change({ disk, landing, isCarried });
  }

  holdOver(landing: Landing): void {
    this.#change({ disk: landing.disk, landing, isCarried: false });
  }

  pointAt(disk: FitDisk): void {
    this.#change(undefined, disk);
  }

  letGo(): void {
    this.#change();
  }

  #change(held?: Held, pointedAt?: FitDisk): void {
    this.held = held;
    this.pointedAt = pointedAt;
    this.point = held?.disk ?? pointedAt ?? this.point;
    this.#context.board.refresh();
  }
}
