import type { ReactiveElement } from 'lit';
import { whileConnected } from '../ui/while-connected.js';

export interface LoopStages {
  /** Acts on input that lasts, such as a held key. Returns true to ask for another frame. */
  processInput?(elapsedMs: number): boolean;
  /** Moves time and animations on. Returns true to ask for another frame. */
  update(elapsedMs: number): boolean;
  render(): void;
  /** Hears when the element comes into view or leaves it. */
  onVisibility?(isVisible: boolean): void;
}

const USUAL_FRAME_MS = 1000 / 60;

/** Runs frames while something moves and the element can be seen, and none otherwise. */
export class GameLoop {
  /** Unknown until the browser has told. */
  isOnScreen: boolean | undefined;
  readonly #host: ReactiveElement;
  readonly #stages: LoopStages;
  #isVisible = false;
  #frameRequest = 0;
  #previousFrameMs: number | undefined;

  constructor(host: ReactiveElement, stages: LoopStages) {
    this.#host = host;
    this.#stages = stages;
    whileConnected(host, (signal) => {
      const observer = new IntersectionObserver((entries) => {
        this.isOnScreen = entries.at(-1)!.isIntersecting;
        this.#checkVisibility();
      });
      observer.observe(host);
      host.ownerDocument.addEventListener('visibilitychange', this.#checkVisibility, { signal });
      addEventListener('beforeprint', this.#drawUnseen, { signal });
      return () => {
        observer.disconnect();
        this.isOnScreen = undefined;
        this.#checkVisibility();
      };
    });
  }

  /** Asks for a frame. */
  readonly wake = (): void => {
    if (this.#isVisible) this.#frameRequest ||= requestAnimationFrame(this.#runFrame);
  };

  /** A printed page shows a board that is out of view too. */
  readonly #drawUnseen = (): void => {
    if (!this.#isVisible) this.#runFrame(performance.now());
  };

  readonly #checkVisibility = (): void => {
    const isVisible =
      this.isOnScreen === true && this.#host.ownerDocument.visibilityState === 'visible';
    if (isVisible === this.#isVisible) return;
    this.#isVisible = isVisible;
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    this.#previousFrameMs = undefined;
    this.#stages.onVisibility?.(isVisible);
    this.wake();
  };

  readonly #runFrame = (nowMs: number): void => {
    const elapsedMs = Math.max(0, nowMs - (this.#previousFrameMs ?? nowMs - USUAL_FRAME_MS));
    let isHeld: boolean | undefined;
    let isMoving: boolean;
    try {
      isHeld = this.#stages.processInput?.(elapsedMs);
      isMoving = this.#stages.update(elapsedMs);
    } finally {
      // Cleared this late so that a change made by the stages above asks for no second frame.
      this.#frameRequest = 0;
    }
    this.#stages.render();
    this.#previousFrameMs = isHeld || isMoving ? nowMs : undefined;
    if (isHeld || isMoving) this.wake();
  };
}
