import { clamp } from '../../../core/checks.js';
import { distance, type Point } from '../../../core/geometry.js';
import type { DiskContext } from '../context.js';
import { MIDDLE } from '../definition.js';
import { BOARD } from '../rules/disks.js';
import { settle, type ColoredDisk } from '../rules/pop.js';
import { nextDisk } from '../rules/rules.js';

/** Where the next disk would land. */
export class Aim {
  /** The spot that zen mode has just refused, until the aim moves on. */
  refused: ColoredDisk | undefined;
  /** Right after a move the aim lies on the new disk, which is nobody's mistake. */
  hasMoved = false;
  /** A finger has placed a disk and left, so that nothing points at the board. */
  isLifted = false;
  readonly #context: DiskContext;
  #point = MIDDLE;
  #isExact = false;
  #settled: { key: string; among: ColoredDisk[]; disk: ColoredDisk } | undefined;

  constructor(context: DiskContext) {
    this.#context = context;
  }

  /** The chosen disk of Pop's tray. */
  get selected(): number {
    return Number(this.#context.game.session.view.selected ?? 0);
  }

  /** In Pop it has settled against its neighbors. */
  get disk(): ColoredDisk {
    const table = this.#context.game.session.state;
    const { x, y } = this.#point;
    const aimed = { x: Math.round(x), y: Math.round(y), ...nextDisk(table, this.selected) };
    if (table.puzzle.mode !== 'pop' || this.#isExact) return aimed;
    const key = JSON.stringify(aimed);
    if (this.#settled?.key !== key || this.#settled.among !== table.disks)
      this.#settled = { key, among: table.disks, disk: settle(table.disks, aimed) };
    return this.#settled.disk;
  }

  /** The point may lie off the board, where lifting a finger cancels. An exact one does not settle. */
  moveTo(point: Point, isExact = false): void {
    const { game, board } = this.#context;
    if (!game.takesMoves) return;
    const before = this.disk;
    this.#point = point;
    this.#isExact = isExact;
    this.isLifted = false;
    if (distance(before, this.disk) > 0) [this.refused, this.hasMoved] = [undefined, true];
    board.refresh();
  }

  moveWithinBoard({ x, y }: Point = this.#point): void {
    this.moveTo({ x: clamp(x, 0, BOARD.width), y: clamp(y, 0, BOARD.height) });
  }

  nudge(across: number, down: number): void {
    this.moveWithinBoard({ x: this.#point.x + across, y: this.#point.y + down });
  }

  /** The aim has come to rest. Only then is it a change of the game's view, and worth saying. */
  settle(): void {
    const { game } = this.#context;
    const { x, y } = this.disk;
    if (game.takesMoves) game.dispatch({ type: 'set-view', changes: { aim: [x, y] } });
  }
}
