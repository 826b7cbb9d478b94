import { convertImage } from './convert/convert-image.js';
import type { ConvertOptions } from './convert/picture-from-pixels.js';
import { openSource } from './decode/open-source.js';
import type { Picture } from './picture.js';

/** Reads a picture file, or converts an image. */
export async function readPicture(file: Blob, options: ConvertOptions): Promise<Picture> {
  const source = await openSource(file, options.signal);
  if ('picture' in source) return source.picture;
  return convertImage(source.image, options).finally(() => source.image.close());
}
