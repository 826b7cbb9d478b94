import { pictureError } from '../errors.js';
import type { SizedSvg } from './size-svg.js';
import { freeCanvas, readableCanvas, type SourceImage } from './source-image.js';

const TYPE = 'image/svg+xml';
const SOUND_SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';

function loadImage(src: string): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
    image.src = src;
  });
}

/** In an `<img>`, an SVG runs no script and fetches nothing. A CSP may allow either kind of URL. */
async function loadSvg(markup: string): Promise<HTMLImageElement | undefined> {
  const image = await loadImage(`data:${TYPE},${encodeURIComponent(markup)}`);
  if (image) return image;
  const url = URL.createObjectURL(new Blob([markup], { type: TYPE }));
  return loadImage(url).finally(() => URL.revokeObjectURL(url));
}

/** Draws an SVG once, so that each later conversion only reads pixels. */
export async function openSvg(
  { markup, width, height }: SizedSvg,
  name: string,
): Promise<SourceImage> {
  const image = await loadSvg(markup);
  if (!image) {
    // A blocked image fails just as a broken one does, so a sound one tells them apart.
    const isAllowed = await loadSvg(SOUND_SVG);
    throw pictureError(isAllowed ? 'image-damaged' : 'svg-blocked', { format: 'SVG' });
  }
  const context = readableCanvas(width, height);
  context.drawImage(image, 0, 0, width, height);
  return { name, width, height, bitmap: context.canvas, close: () => freeCanvas(context) };
}
