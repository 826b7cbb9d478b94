import type { ReactiveController } from 'lit';
import type { Board } from '../../canvas/board.js';
import { whileConnected } from '../../ui/while-connected.js';
import type { GameView } from '../game-view.js';

/** A frame this wide, and this much wider than high, has its controls beside the board. */
const WIDE = { leastEm: 30, ratio: 1.15 };
/** A tray or an ending's card would leave the board no height, so these go beside it sooner. */
const LEAST_EM_WITH_HIGH_PANEL = 22;

/** A wide frame of this size has room for the game's choices too. */
const SPACIOUS_EM = { width: 56, height: 36 };

/** Fits the frame to its board and to the room that the page gives it. */
export class FrameLayout implements ReactiveController {
  isSpacious = false;
  readonly #board: Board;
  readonly #view: Pick<GameView, 'aspect' | 'tray'>;
  /** Unknown until the first layout. */
  #hasEnding: boolean | undefined;

  constructor(board: Board, view: Pick<GameView, 'aspect' | 'tray'>) {
    this.#board = board;
    this.#view = view;
    board.host.addController(this);
    whileConnected(board.host, () => {
      // Changing the layout inside the observer would log a resize loop error.
      const observer = new ResizeObserver(() => requestAnimationFrame(() => this.arrange()));
      observer.observe(board.host);
      return () => observer.disconnect();
    });
  }

  /** These layouts come before the next paint, so that nothing is seen to move. */
  hostUpdated(): void {
    if (this.#frame?.hasAttribute('data-ending') !== this.#hasEnding) this.arrange();
  }

  arrange(): void {
    const { host, surface } = this.#board;
    const frame = this.#frame;
    if (!frame) return;
    frame.style.setProperty('--aspect', String(this.#view.aspect));
    const { clientWidth, clientHeight } = frame;
    const emPx = parseFloat(getComputedStyle(frame).fontSize);
    this.#hasEnding = frame.hasAttribute('data-ending');
    const leastEm = this.#hasEnding || this.#view.tray ? LEAST_EM_WITH_HIGH_PANEL : WIDE.leastEm;
    const isWide = clientWidth >= leastEm * emPx && clientWidth > WIDE.ratio * clientHeight;
    frame.classList.toggle('wide', isWide);
    const isSpacious =
      isWide &&
      clientWidth >= SPACIOUS_EM.width * emPx &&
      clientHeight >= SPACIOUS_EM.height * emPx;
    frame.classList.toggle('spacious', isSpacious);
    if (isSpacious !== this.isSpacious) queueMicrotask(() => host.requestUpdate());
    this.isSpacious = isSpacious;
    surface.measure();
  }

  /** A board lies in the middle of its view, and fills it one way. The focus ring leaves out the rest. */
  fitRing(camera: GameView['camera']): void {
    const { width, height, canvas } = this.#board.surface;
    const { x, y } = camera.toView({ x: 0, y: 0 });
    const [across, down] = [Math.min(x, width - x), Math.min(y, height - y)];
    const spare = Math.min(across, down) < 0 ? 0 : Math.round(down - across);
    const inset = spare > 0 ? `${spare}px 0` : `0 ${-spare}px`;
    canvas.parentElement?.style.setProperty('--board-inset', inset);
  }

  get #frame(): HTMLElement | null | undefined {
    return this.#board.host.shadowRoot?.querySelector('.frame');
  }
}
