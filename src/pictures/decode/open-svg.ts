import type { Box } from '../../core/geometry.js';
import { boundsOf } from '../model/cells.js';
import { pictureError } from '../model/errors.js';
import { sizeSvg, type SizedSvg } from './size-svg.js';
import { freeCanvas, readableCanvas, type SourceImage } from './source-image.js';

const TYPE = 'image/svg+xml';
/** An SVG with no size is looked for this far from its origin, and if it is too fine for that, nearer. */
const SEARCH_REACHES = [8192, 512];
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

async function drawSvg({ markup, width, height }: SizedSvg): Promise<CanvasRenderingContext2D> {
  const image = await loadSvg(markup);
  if (!image) {
    // A blocked image fails just as a broken one does, so a sound one tells them apart.
    const isAllowed = await loadSvg(SOUND_SVG);
    throw pictureError(isAllowed ? 'image-damaged' : 'svg-blocked', { format: 'SVG' });
  }
  const context = readableCanvas(width, height);
  context.drawImage(image, 0, 0, width, height);
  return context;
}

/** Which part of the SVG's plane within `part` has anything on it, with a pixel to spare. */
async function paintedPart(text: string, part: Box): Promise<Box | undefined> {
  const context = await drawSvg(sizeSvg(text, part)!);
  const { width, height } = context.canvas;
  const { data } = context.getImageData(0, 0, width, height);
  freeCanvas(context);
  // Some browsers add noise to the lowest bits.
  const painted = boundsOf({ columns: width, rows: height }, (pixel) => data[4 * pixel + 3]! >= 4);
  if (!painted) return undefined;
  const unit = (part.right - part.left) / width;
  return {
    left: part.left + (painted.left - 1) * unit,
    top: part.top + (painted.top - 1) * unit,
    right: part.left + (painted.right + 1) * unit,
    bottom: part.top + (painted.bottom + 1) * unit,
  };
}

function grown({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** Looks from far away first, so that nothing is missed, and then again from close by. */
async function findDrawing(text: string): Promise<Box | undefined> {
  for (const reach of SEARCH_REACHES) {
    const rough = await paintedPart(text, grown({ left: 0, top: 0, right: 0, bottom: 0 }, reach));
    if (!rough) continue;
    // A background of 100% reaches the edge of any search, and says nothing of the drawing's size.
    if (rough.left < -reach) return { left: 0, top: 0, right: 1024, bottom: 1024 };
    const closer = (await paintedPart(text, grown(rough, reach / 16))) ?? rough;
    return (await paintedPart(text, closer)) ?? closer;
  }
  return undefined;
}

/** Draws an SVG once, so that each later conversion only reads pixels. Other text gives nothing. */
export async function openSvg(text: string, name: string): Promise<SourceImage | undefined> {
  let svg = sizeSvg(text);
  if (svg?.isUnbounded) svg = sizeSvg(text, await findDrawing(text));
  if (!svg) return undefined;
  const context = await drawSvg(svg);
  const { width, height } = svg;
  return { name, width, height, bitmap: context.canvas, close: () => freeCanvas(context) };
}
