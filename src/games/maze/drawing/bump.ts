import { stroke, type Context } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import { Tween } from '../../../canvas/tween.js';
import type { Point } from '../../../core/geometry.js';

const NUDGE = { ms: 200, cells: 0.14 };
const SHOWN_MS = 450;

/** A step into a wall: the marker nudges toward it, and an arc marks it, also under reduced motion. */
export class Bump {
  readonly #angle: number;
  readonly #nudge = new Tween();
  #leftMs = SHOWN_MS;

  constructor(angle: number) {
    this.#angle = angle;
    this.#nudge.start(NUDGE.ms);
  }

  /** Returns whether it still shows. */
  update(elapsedMs: number): boolean {
    this.#nudge.advance(elapsedMs);
    this.#leftMs -= elapsedMs;
    return this.#leftMs > 0;
  }

  nudged({ x, y }: Point): Point {
    const reach = NUDGE.cells * Math.sin(Math.PI * this.#nudge.eased);
    return { x: x + reach * Math.cos(this.#angle), y: y + reach * Math.sin(this.#angle) };
  }

  draw(context: Context, colors: Colors, at: Point, radius: number): void {
    context.beginPath();
    context.arc(at.x, at.y, 1.6 * radius, this.#angle - Math.PI / 4, this.#angle + Math.PI / 4);
    stroke(context, colors.board, 0.8 * radius);
    stroke(context, colors.alert, 0.45 * radius);
  }
}
