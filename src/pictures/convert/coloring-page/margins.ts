// Finds the figure on a printed page, which may also have a frame and lines of text.
import { areaOf, unite, type Box, type Size } from '../../../core/geometry.js';
import { sum } from '../../../core/statistics.js';
import type { Work } from '../../../core/work.js';
import { piecesOf, planeOf, type Plane } from '../planes.js';

/** A frame's ink keeps within `rim` of the sides of its box, as a share of the box's longer side. */
const FRAME = { rim: 0.035, leastPageShare: 0.5 };
/** A frame holds a piece with this share of its area. With only smaller ones it may be a square face. */
const LEAST_FRAMED_SHARE = 0.12;
/** A line of text is low against the page's longer side, and its letters cover much of its length. */
const TEXT = { mostHeight: 0.07, leastLetters: 4, leastCover: 0.55 };

interface Piece {
  pixels: number[];
  box: Box;
}

const across = ({ left, right }: Box) => right - left;
const down = ({ top, bottom }: Box) => bottom - top;
const boxAround = (pieces: Piece[]) => pieces.map(({ box }) => box).reduce(unite);

function pixelBox({ width }: Size, pixel: number): Box {
  const [left, top] = [pixel % width, Math.floor(pixel / width)];
  return { left, top, right: left + 1, bottom: top + 1 };
}

/** How far one box lies within another. It is negative if it reaches beyond it. */
const insetOf = (inner: Box, { left, top, right, bottom }: Box) =>
  Math.min(inner.left - left, inner.top - top, right - inner.right, bottom - inner.bottom);

function isFrame({ pixels, box }: Piece, pieces: Piece[], page: Size): boolean {
  if (areaOf(box) < FRAME.leastPageShare * page.width * page.height) return false;
  const rim = FRAME.rim * Math.max(across(box), down(box));
  const isFramed = (other: Piece) =>
    insetOf(other.box, box) > 0 && areaOf(other.box) >= LEAST_FRAMED_SHARE * areaOf(box);
  return pieces.some(isFramed) && pixels.every((at) => insetOf(pixelBox(page, at), box) <= rim);
}

/** Groups the pieces into bands, with blank rows between one band and the next. */
function bandsOf(pieces: Piece[]): Piece[][] {
  const bands: Piece[][] = [];
  let bottom = -1;
  for (const piece of pieces.toSorted((a, b) => a.box.top - b.box.top)) {
    if (piece.box.top > bottom) bands.push([]);
    bands.at(-1)!.push(piece);
    bottom = Math.max(bottom, piece.box.bottom);
  }
  return bands;
}

function isText(band: Piece[], { width, height }: Size): boolean {
  const box = boxAround(band);
  return (
    band.length >= TEXT.leastLetters &&
    down(box) <= TEXT.mostHeight * Math.max(width, height) &&
    sum(band.map((letter) => across(letter.box))) >= TEXT.leastCover * across(box)
  );
}

/**
 * Erases frames, and text above or below the figure, which no grid could show. Gives the box of
 * what is left, or nothing if nothing was erased.
 */
export function* clearMargins(ink: Plane, page: Size): Work<Box | undefined> {
  const inked = planeOf(page, (pixel) => ink[pixel]! > 0);
  const pieces: Piece[] = [];
  for (const pixels of yield* piecesOf(inked, page)) {
    pieces.push({ pixels, box: pixels.map((pixel) => pixelBox(page, pixel)).reduce(unite) });
    yield 1;
  }
  const framed = pieces.filter((piece) => !isFrame(piece, pieces, page));
  const figure = new Set(bandsOf(framed).flatMap((band) => (isText(band, page) ? [] : band)));
  if (figure.size === 0 || figure.size === pieces.length) return undefined;
  for (const piece of pieces) if (!figure.has(piece)) for (const at of piece.pixels) ink[at] = 0;
  return boxAround([...figure]);
}
