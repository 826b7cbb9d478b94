// Divides out the paper's own light, which leaves what the pens have taken away.
import type { Box, Size } from '../../../../core/geometry.js';
import { quantile } from '../../../../core/statistics.js';
import type { Work } from '../../../../core/work.js';
import type { WorkingImage } from '../../working-image.js';
import { dilate, mapChannels, piecesOf, planeOf, type Channels, type Plane } from '../../planes.js';
import type { Paper } from './find-paper.js';

/** Each tile is large enough to have a ruled line in it, if the paper has any. */
const TILES = 10;
/** A stroke ends where it has faded to these shares of the depth just beside it, and a few pixels away. */
const EDGE = { blur: 0.4, echo: 0.24 };
export const ECHO_PX = 5;
/** What is left of an echo is small, and has less than this share of the greatest depth. */
const ECHO = { mostPixels: 150, mostShare: 0.4 };
/** The grain is as deep as all but a few pixels of a tile, in all but a few tiles. */
const GRAIN = { ofPixels: 0.995, ofTiles: 0.2 };

/** How much of the paper's red, green and blue light each pixel takes away, from 0 to 255. */
export interface Marks extends Size {
  channels: Channels;
  /** The greatest of the three, and 0 where nothing is drawn. */
  depths: Plane;
}

export const blockOf = ({ width, blockPx }: Paper, x: number, y: number) =>
  Math.floor(y / blockPx) * width + Math.floor(x / blockPx);

function divideRow(
  { width, data }: WorkingImage,
  sheet: Paper,
  { channels, depths }: Marks,
  y: number,
) {
  const [reds, greens, blues] = channels;
  for (let left = 0, block = blockOf(sheet, 0, y); left < width; left += sheet.blockPx, block++) {
    if (!sheet.isInside[block]) continue;
    const perRed = 255 / sheet.light[0][block]!;
    const perGreen = 255 / sheet.light[1][block]!;
    const perBlue = 255 / sheet.light[2][block]!;
    const end = y * width + Math.min(width, left + sheet.blockPx);
    for (let pixel = y * width + left; pixel < end; pixel++) {
      const red = (reds[pixel] = Math.max(0, (255 - data[4 * pixel]! * perRed) | 0));
      const green = (greens[pixel] = Math.max(0, (255 - data[4 * pixel + 1]! * perGreen) | 0));
      const blue = (blues[pixel] = Math.max(0, (255 - data[4 * pixel + 2]! * perBlue) | 0));
      depths[pixel] = Math.max(red, green, blue);
    }
  }
}

export function* divideOutLight(image: WorkingImage, sheet: Paper): Work<Marks> {
  const { width, height } = image;
  const empty = () => new Uint8Array(width * height);
  const marks = { width, height, channels: mapChannels(empty), depths: empty() };
  for (let y = 0; y < height; y++) {
    divideRow(image, sheet, marks, y);
    yield y / height;
  }
  return marks;
}

/** The depth of what is all over the paper, and so belongs to it: its grain, and any ruled lines. */
export function* grainOf({ width, height, depths }: Marks, sheet: Paper): Work<number> {
  const tiles = Array.from({ length: TILES ** 2 }, (): number[] => []);
  // Slanting, so that the samples cannot all fall between ruled lines.
  const step = 1 + 2 * Math.floor(depths.length / 150_000);
  for (let y = 0; y < height; y++) {
    for (let x = y % step; x < width; x += step) {
      const block = blockOf(sheet, x, y);
      const tile = Math.floor((y * TILES) / height) * TILES + Math.floor((x * TILES) / width);
      if (sheet.isPaper[block] && sheet.isInside[block]) tiles[tile]!.push(depths[y * width + x]!);
    }
    yield y / height;
  }
  const fullest = Math.max(...tiles.map((tile) => tile.length));
  const deepest = tiles
    .filter((tile) => tile.length > fullest / 2)
    .map((tile) => quantile(tile, GRAIN.ofPixels));
  return quantile(deepest, GRAIN.ofTiles);
}

/** The marks without the blur and the echoes of compression beside each stroke. */
export function* sharpen(marks: Marks): Work<Marks> {
  const { depths } = marks;
  const [beside, nearby] = [dilate(depths, marks, 1), dilate(depths, marks, ECHO_PX)];
  yield 1;
  const isKept = (pixel: number) =>
    depths[pixel]! >= Math.max(EDGE.blur * beside[pixel]!, EDGE.echo * nearby[pixel]!);
  const isSharp = planeOf(marks, (pixel) => depths[pixel]! > 0 && isKept(pixel));
  const weak = ECHO.mostShare * depths.reduce((most, depth) => Math.max(most, depth));
  const sharp = new Uint8Array(depths.length);
  for (const piece of yield* piecesOf(isSharp, marks)) {
    if (piece.length <= ECHO.mostPixels && piece.every((pixel) => depths[pixel]! < weak)) continue;
    for (const pixel of piece) sharp[pixel] = depths[pixel]!;
  }
  return { ...marks, depths: sharp };
}

/** The part of the marks within a box, reduced by a whole factor. Each pixel is the deepest under it. */
export function* reduce(marks: Marks, box: Box, factor: number): Work<Marks> {
  const width = Math.ceil((box.right - box.left) / factor);
  const height = Math.ceil((box.bottom - box.top) / factor);
  const depths = new Uint8Array(width * height);
  const channels = mapChannels(() => new Uint8Array(depths.length));
  for (let y = box.top; y < box.bottom; y++) {
    const row = Math.floor((y - box.top) / factor) * width;
    for (let x = box.left, from = y * marks.width + x; x < box.right; x++, from++) {
      const to = row + Math.floor((x - box.left) / factor);
      if (marks.depths[from]! <= depths[to]!) continue;
      depths[to] = marks.depths[from]!;
      for (let at = 0; at < 3; at++) channels[at]![to] = marks.channels[at]![from]!;
    }
    yield (y - box.top) / (box.bottom - box.top);
  }
  return { width, height, channels, depths };
}
