// Finds the part of an image that is not its plain margin.
import { areaOf, type Box, type Size } from '../../core/geometry.js';
import type { Work } from '../../core/work.js';
import { boundsOf } from '../model/cells.js';
import { betweenBars } from './bars.js';
import type { Raster } from './raster.js';
import { toneAt, toneGap, workingImage, type WorkingImage } from './working-image.js';

/** Compression changes a plain margin by less than this. */
const MOST_MARGIN_NOISE = 12;
/** As a share of the subject's longer side. It is a cell or more, so the background stays joined. */
const PADDING = 0.04;
/** A subject with less than this share of a reduced image is read again, for its detail. */
const SMALL_SHARE = 0.15;
/** A pasted photo is probed this many times a side, just inside its blurred edge, and nearly always hit. */
const PASTED = { probes: 25, inset: 0.02, leastShare: 0.9 };

const isMargin = (image: WorkingImage, pixel: number) =>
  toneGap(toneAt(image, pixel), toneAt(image, 0)) <= MOST_MARGIN_NOISE;

/** The box around all that differs from the top left corner, if anything does. */
function findSubject(image: WorkingImage): Box | undefined {
  const words = new Uint32Array(image.data.buffer);
  const differs = (pixel: number) => words[pixel] !== words[0] && !isMargin(image, pixel);
  return boundsOf({ columns: image.width, rows: image.height }, differs);
}

function cut(image: WorkingImage, { left, top, right, bottom }: Box): WorkingImage {
  const [width, height] = [right - left, bottom - top];
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; y++) {
    const start = 4 * ((top + y) * image.width + left);
    data.set(image.data.subarray(start, start + 4 * width), 4 * y * width);
  }
  return { width, height, data };
}

/** A box with some room around it, as far as the image goes. */
export function padded({ left, top, right, bottom }: Box, { width, height }: Size): Box {
  const room = Math.ceil(PADDING * Math.max(right - left, bottom - top));
  return {
    left: Math.max(0, left - room),
    top: Math.max(0, top - room),
    right: Math.min(width, right + room),
    bottom: Math.min(height, bottom + room),
  };
}

/** Narrows a box of the raster, and the working image of it, to the subject. */
export function* cropToSubject(
  raster: Raster,
  whole: Box,
  image: WorkingImage,
): Work<{ box: Box; image: WorkingImage }> {
  const between = betweenBars(image);
  const page = cut(image, between);
  const subject = findSubject(page);
  if (!subject) return { box: whole, image };
  const { left, top, right, bottom } = padded(subject, page);
  const part = { left, top: between.top + top, right, bottom: between.top + bottom };
  const scale = (whole.right - whole.left) / image.width;
  const at = (start: number, end: number, place: number) =>
    Math.min(end, start + Math.round(place * scale));
  const box = {
    left: at(whole.left, whole.right - 1, part.left),
    top: at(whole.top, whole.bottom - 1, part.top),
    right: at(whole.left, whole.right, part.right),
    bottom: at(whole.top, whole.bottom, part.bottom),
  };
  const lacksDetail = scale > 1 && areaOf(box) < SMALL_SHARE * areaOf(whole);
  return { box, image: lacksDetail ? yield* workingImage(raster, box) : cut(image, part) };
}

/** A photo that was pasted on a plain page, without the page. Any other image stays as it is. */
export function withoutPage(image: WorkingImage): WorkingImage {
  const box = findSubject(image);
  if (!box || areaOf(box) === image.width * image.height) return image;
  const inset = Math.floor(PASTED.inset * Math.min(box.right - box.left, box.bottom - box.top));
  const [left, top, right, bottom] = [
    box.left + inset,
    box.top + inset,
    box.right - inset,
    box.bottom - inset,
  ];
  const isHit = (x: number, y: number) => !isMargin(image, y * image.width + x);
  const hits = Array.from({ length: PASTED.probes }, (_, probe) => {
    const x = left + Math.floor((probe * (right - left)) / PASTED.probes);
    const y = top + Math.floor((probe * (bottom - top)) / PASTED.probes);
    return [isHit(x, top), isHit(x, bottom - 1), isHit(left, y), isHit(right - 1, y)];
  }).flat();
  const isPasted = hits.filter(Boolean).length >= PASTED.leastShare * hits.length;
  return isPasted ? cut(image, { left, top, right, bottom }) : image;
}
