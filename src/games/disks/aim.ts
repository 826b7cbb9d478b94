import { clamp } from '../../core/checks.js';
import { distance, type Point } from '../../core/geometry.js';
import type { DiskContext } from './context.js';
import { MIDDLE } from './definition.js';
import { BOARD, type Circle } from './rules/disks.js';
import { nextRadius } from './rules/rules.js';

/** Where the next disk would land. */
export class Aim {
  /** The spot that zen mode has just refused, until the aim moves on. */
  refused: Circle | undefined;
  readonly #context: DiskContext;
  #point = MIDDLE;

  constructor(context: DiskContext) {
    this.#context = context;
  }

  get disk(): Circle {
    const { x, y } = this.#point;
    return {
      x: Math.round(x),
      y: Math.round(y),
      radius: nextRadius(this.#context.game.session.state),
    };
  }

  reset(): void {
    this.#point = MIDDLE;
    this.refused = undefined;
  }

  /** The point may lie off the board, where lifting a finger cancels. */
  moveTo(point: Point): void {
    const { game, board } = this.#context;
    if (!game.takesMoves) return;
    const before = this.disk;
    this.#point = point;
    if (distance(before, this.disk) > 0) this.refused = undefined;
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
