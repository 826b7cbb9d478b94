import { convertImage } from '../convert/convert-image.js';
import type { ConvertOptions } from '../convert/picture-from-pixels.js';
import { fetchBlob } from '../decode/fetch-blob.js';
import { openSource } from '../decode/open-source.js';
import type { Picture } from '../model/picture.js';

/** Reads a picture file, or converts an image. A text is the URL of either. */
export async function readPicture(from: Blob | string, options: ConvertOptions): Promise<Picture> {
  const file = typeof from === 'string' ? await fetchBlob(from, options.signal) : from;
  const source = await openSource(file, options.signal);
  if ('picture' in source) return source.picture;
  return convertImage(source.image, options).finally(() => source.image.close());
}
