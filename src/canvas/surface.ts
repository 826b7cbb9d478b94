import type { ReactiveController, ReactiveElement } from 'lit';
import type { Point, Size } from '../core/geometry.js';

/** iOS refuses a canvas of more than 4096 by 4096 pixels, and rounding needs some room. */
const MAX_CANVAS_PIXELS = 16_400_000;

/** A canvas that stays as sharp as the screen at whatever size its styles give it. */
export class Surface implements ReactiveController, Size {
  /** In CSS pixels, before any transform of the page. */
  width = 0;
  height = 0;
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  #canvas: HTMLCanvasElement | undefined;
  #observer: ResizeObserver | undefined;
  #resolution: MediaQueryList | undefined;

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
    this.listen('contextrestored', onChange);
  }

  /** Made on first use, so that an element can be constructed where there is no DOM. */
  get canvas(): HTMLCanvasElement {
    return (this.#canvas ??= document.createElement('canvas'));
  }

  /** Canvas pixels for each CSS pixel. */
  get pixelRatio(): number {
    return Math.min(devicePixelRatio, Math.sqrt(MAX_CANVAS_PIXELS / (this.width * this.height)));
  }

  hostConnected(): void {
    this.#observer = new ResizeObserver(() => {
      this.measure();
      this.#onChange();
    });
    this.#observer.observe(this.canvas);
    this.#resolution = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    // A new observer reports at once, and the new query watches the new resolution.
    this.#resolution.onchange = () => {
      this.hostDisconnected();
      this.hostConnected();
    };
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    if (this.#resolution) this.#resolution.onchange = null;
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
    return canvas.getBoundingClientRect();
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
    context.reset();
    context.scale(pixelRatio, pixelRatio);
    return context;
  }

  /** Where on the canvas a pointer is. */
  locate({ clientX, clientY }: MouseEvent): Point {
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
}

/** A canvas off the page, for drawing ahead of time or into a file. */
export function scratchCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d')!;
}
