import { pictureError } from '../model/errors.js';

/** A decoded, upright image. */
export interface SourceImage {
  name: string;
  width: number;
  height: number;
  bitmap: CanvasImageSource;
  /** Frees the pixels. Abort any conversion of them first. */
  close(): void;
}

/** A canvas kept in main memory, from which pixels are cheap to read. */
export function readableCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw pictureError('canvas-blocked');
  return context;
}

/** Safari caps the memory of all canvases together, and is slow to collect dropped ones. */
export function freeCanvas({ canvas }: CanvasRenderingContext2D): void {
  canvas.width = canvas.height = 0;
}
