import { decodeText } from '../../core/decode-text.js';
import { readImageHeader } from '../decode/image-header.js';
import { openSource, readBytes } from '../decode/open-source.js';
import { freeCanvas, readableCanvas, type SourceImage } from '../decode/source-image.js';
import { checkPalette } from '../model/check-picture.js';
import { pictureError } from '../model/errors.js';
import type { NamedColor } from '../model/picture.js';
import { parsePalette } from './parse-palette.js';
import { stripColors } from './strip.js';

/** A larger image is thinned out to this many pixels, which leaves every swatch its color. */
const MOST_PIXELS = 40_000;
/** Binary files have these. Spaces, DOS's end-of-file mark and the gaps of Windows-1252 do not count. */
const CONTROL_CHARACTER = /[^\P{Cc}\s\cZ\x80-\x9f]/u;
/** HTML, SVG and picture files are refused: their colors would be read with meaningless names. */
const MARKUP_OR_PICTURE_FILE = /^\s*<[?!a-z]|"rows"\s*:/;

/** The colors of an image of swatches. Any other image has none. */
export function readStrip(image: SourceImage): string[] {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const context = readableCanvas(width, height);
  context.imageSmoothingEnabled = false;
  context.drawImage(image.bitmap, 0, 0, width, height);
  const pixels = context.getImageData(0, 0, width, height);
  freeCanvas(context);
  return stripColors(pixels);
}

/** Reads a palette file of any kind, judging by its content. */
export async function readPalette(file: Blob): Promise<NamedColor[]> {
  const bytes = await readBytes(file);
  if (readImageHeader(bytes)) {
    const source = await openSource(file);
    const colors = 'image' in source ? readStrip(source.image) : [];
    if ('image' in source) source.image.close();
    if (colors.length < 2) throw pictureError('not-a-palette');
    return checkPalette(colors);
  }
  const text = decodeText(bytes);
  if (CONTROL_CHARACTER.test(text) || MARKUP_OR_PICTURE_FILE.test(text))
    throw pictureError('not-a-palette');
  return parsePalette(text);
}
