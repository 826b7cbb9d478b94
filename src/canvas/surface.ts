import type { ReactiveElement } from 'lit';
import { clamp } from '../core/checks.js';
import type { Point, Size } from '../core/geometry.js';
import { whileConnected } from '../ui/while-connected.js';

/** iOS refuses a canvas of more than 4096 by 4096 pixels, and rounding needs some room. */
const MAX_CANVAS_PIXELS = 16_400_000;
/** Sharpness beyond this enlargement is not worth its memory. */
const MAX_ZOOM = 4;

/** A canvas that stays as sharp as the screen at whatever size its styles give it. */
export class Surface implements Size {
  /** In CSS pixels, before any transform of the page. */
  width = 0;
  height = 0;
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  #canvas: HTMLCanvasElement | undefined;
  /** How much a pinch and the page's transforms enlarge the canvas. */
  #zoom = 1;

  /** `onWiped` is called when this canvas, and those off the page, may have lost their pixels. */
  constructor(host: ReactiveElement, onChange: () => void, onWiped = onChange) {
    this.#host = host;
    this.#onChange = onChange;
    whileConnected(host, (signal) => this.#watch(signal, onWiped));
    this.listen('contextrestored', onWiped);
  }

  /** Made on first use, so that an element can be constructed where there is no DOM. */
  get canvas(): HTMLCanvasElement {
    return (this.#canvas ??= document.createElement('canvas'));
  }

  /** Canvas pixels for each CSS pixel. */
  get pixelRatio(): number {
    return Math.min(
      devicePixelRatio * this.#zoom,
      Math.sqrt(MAX_CANVAS_PIXELS / (this.width * this.height)),
    );
  }

  /** The canvas goes when its element does, so the listener needs no removing. */
  listen<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void {
    this.#host.addController({
      hostConnected: () => this.canvas.addEventListener(type, listener, { passive: false }),
    });
  }

  /** Returns the canvas's bounds. Bounds that are kept go wrong after a scroll or a layout shift. */
  measure(): DOMRect {
    const { canvas } = this;
    const style = getComputedStyle(canvas);
    // The styles of a hidden canvas give no pixels.
    const pixels = (length: string) => (canvas.offsetWidth > 0 ? parseFloat(length) : 0);
    this.width = pixels(style.width);
    this.height = pixels(style.height);
    const bounds = canvas.getBoundingClientRect();
    const scale = (visualViewport?.scale ?? 1) * (this.width ? bounds.width / this.width : 1);
    // In steps, so that a pinch does not make a new canvas at every frame.
    const zoom = clamp(Math.round(4 * scale) / 4, 1, MAX_ZOOM);
    if (zoom !== this.#zoom) {
      this.#zoom = zoom;
      this.#onChange();
    }
    return bounds;
  }

  /** A cleared context that draws in CSS pixels, or nothing while the canvas has no size. */
  begin(): CanvasRenderingContext2D | undefined {
    const { canvas, pixelRatio } = this;
    const width = Math.round(this.width * pixelRatio);
    const height = Math.round(this.height * pixelRatio);
    const context = canvas.getContext('2d');
    if (!context || !width || !height) return undefined;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    // This does the work of `reset()`, which needs iOS 17.2.
    context.restore();
    context.save();
    context.clearRect(0, 0, width, height);
    context.beginPath();
    context.scale(pixelRatio, pixelRatio);
    return context;
  }

  /** Where on the canvas a pointer is. */
  locate({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    const bounds = this.measure();
    return {
      x: ((clientX - bounds.x) * this.width) / (bounds.width || 1),
      y: ((clientY - bounds.y) * this.height) / (bounds.height || 1),
    };
  }

  toClient({ x, y }: Point): Point {
    const bounds = this.measure();
    return {
      x: bounds.x + (x * bounds.width) / (this.width || 1),
      y: bounds.y + (y * bounds.height) / (this.height || 1),
    };
  }

  #watch(signal: AbortSignal, onWiped: () => void): () => void {
    const options = { capture: true, signal };
    const measure = () => void this.measure();
    const resize = () => {
      this.measure();
      this.#onChange();
    };
    // A query knows one resolution, so each change needs a new one.
    const watchResolution = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener('change', resize, { signal, once: true });
      query.addEventListener('change', watchResolution, { signal, once: true });
    };
    watchResolution();
    visualViewport?.addEventListener('resize', measure, options);
    // No observer reports a transform. One that is not animated is noticed at the next input.
    document.addEventListener('transitionend', measure, options);
    document.addEventListener('animationend', measure, options);
    // Safari has no `contextrestored`, and drops the pixels of a tab in the background.
    document.addEventListener('visibilitychange', onWiped, options);
    const observer = new ResizeObserver(resize);
    observer.observe(this.canvas);
    return () => observer.disconnect();
  }
}

/** A canvas off the page, for drawing ahead of time or into a file. */
export function scratchCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d')!;
}
