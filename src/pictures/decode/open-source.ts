import { decodeText } from '../../core/decode-text.js';
import { stopIfCancelled } from '../../core/loading.js';
import { checkName } from '../model/check-picture.js';
import { pictureError } from '../model/errors.js';
import { unpackPicture } from '../formats/pack-picture.js';
import { parsePicture } from '../formats/parse-picture.js';
import type { Picture } from '../model/picture.js';
import { packedPictureIn } from '../formats/png-chunk.js';
import { readImageHeader, type ImageHeader } from './image-header.js';
import { checkFileSize, checkImageSize, isTooLarge } from './limits.js';
import { openSvg } from './open-svg.js';
import type { SourceImage } from './source-image.js';

export type Source = { picture: Picture } | { image: SourceImage };

/** Enough to see how a text starts, without decoding all of a video. */
const SNIFFED_BYTES = 1024;

export async function readBytes(blob: Blob): Promise<Uint8Array> {
  checkFileSize(blob?.size);
  let bytes;
  try {
    bytes = new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw pictureError('unreadable-file');
  }
  if (bytes.length === 0) throw pictureError('empty-file');
  return bytes;
}

async function openBitmap(blob: Blob, header: ImageHeader, name: string): Promise<SourceImage> {
  const { format } = header;
  checkImageSize(header);
  if (header.isCutShort) throw pictureError('image-cut-short', { format });
  // The stated type may be wrong, and some browsers trust it.
  const typed = blob.slice(0, blob.size, `image/${format}`);
  const bitmap = await createImageBitmap(typed).catch(() => {
    throw pictureError(format === 'HEIC' ? 'heic-unsupported' : 'image-damaged', { format });
  });
  const { width, height } = bitmap;
  // A header can understate the size.
  if (isTooLarge(bitmap)) bitmap.close();
  checkImageSize({ width, height });
  return { name, width, height, bitmap, close: () => bitmap.close() };
}

async function openBytes(blob: Blob, bytes: Uint8Array, name: string): Promise<Source> {
  const header = readImageHeader(bytes);
  const packed = header?.format === 'PNG' && packedPictureIn(bytes);
  const inside = packed && (await unpackPicture(packed).catch(() => undefined));
  if (inside) return { picture: inside };
  if (header) return { image: await openBitmap(blob, header, name) };

  const start = decodeText(bytes.subarray(0, SNIFFED_BYTES));
  // Cut mid-character, UTF-8 reads as Windows-1252, in which a BOM is three letters.
  const opening = /^(?:ï»¿)?\s*([{<])/.exec(start)?.[1];
  // A picture file may open with a comment or a code fence.
  if (opening ? opening === '{' : /["“„«](palette|rows)["”“»]/.test(start)) {
    const picture = parsePicture(decodeText(bytes));
    return { picture: { ...picture, name: picture.name || name } };
  }
  const image = opening && (await openSvg(decodeText(bytes), name));
  if (!image) throw pictureError('not-an-image');
  return { image };
}

/** Opens a picture file or an image, judging by its content. The caller closes the image. */
export async function openSource(blob: Blob, signal?: AbortSignal): Promise<Source> {
  try {
    const bytes = await readBytes(blob);
    stopIfCancelled(signal);
    const name = blob instanceof File ? checkName(blob.name.replace(/\.\w+$/, '')) : '';
    const source = await openBytes(blob, bytes, name);
    if (signal?.aborted && 'image' in source) source.image.close();
    return source;
  } finally {
    // Whatever else happened, a caller that has moved on hears only this.
    stopIfCancelled(signal);
  }
}
