import type { Picture } from '../rules/picture.js';
import { convertImage } from './convert-image.js';
import { openSource } from './open-source.js';
import type { ConvertOptions } from './picture-from-pixels.js';

/** Reads a picture file, or converts an image. */
export async function readPicture(file: Blob, options: ConvertOptions): Promise<Picture> {
  const source = await openSource(file, options.signal);
  if ('picture' in source) return source.picture;
  return convertImage(source.image, options).finally(() => source.image.close());
}
