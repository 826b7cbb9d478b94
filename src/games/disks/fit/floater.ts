import { html, nothing } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Point } from '../../../core/geometry.js';
import type { ScreenContext } from '../context.js';
import { renderDisk } from '../drawing/picture.js';
import type { FitDisk } from '../rules/fit/table.js';
import { fitFaces } from './faces.js';
import type { Hand } from './hand.js';

/** Shows a carried disk that has found no room. Unlike the canvas, it reaches over the tray. */
export class Floater {
  readonly #context: ScreenContext;
  readonly #hand: Hand;
  readonly #element = createRef<HTMLElement>();

  constructor(context: ScreenContext, hand: Hand) {
    this.#context = context;
    this.#hand = hand;
  }

  render() {
    const disk = this.#disk;
    if (!disk) return nothing;
    const face = fitFaces(this.#context.board.theme.colors.isDark)[disk.color]!;
    return html`<div class="floater">
      <div ${ref(this.#element)}>${renderDisk(disk.radius, face, disk.radius)}</div>
    </div>`;
  }

  /** Moves the disk to where it is in this frame. */
  follow(placeOf: (disk: FitDisk) => Point): void {
    const { board, camera } = this.#context;
    const [disk, element] = [this.#disk, this.#element.value];
    if (!disk || !element) return;
    const { offsetLeft, offsetTop } = board.surface.canvas.parentElement!;
    const { x, y } = camera.toView(placeOf(disk));
    const radiusPx = disk.radius * camera.upright.scale;
    element.style.width = `${2 * radiusPx}px`;
    element.style.translate = `${offsetLeft + x - radiusPx}px ${offsetTop + y - radiusPx}px`;
  }

  get #disk(): FitDisk | undefined {
    const { held } = this.#hand;
    return held?.isCarried && !held.landing ? held.disk : undefined;
  }
}
