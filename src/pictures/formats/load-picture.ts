import { lazyPart, type TaskOptions } from '../../core/loading.js';
import type { ImageOptions } from '../image-options.js';
import type { Picture } from '../model/picture.js';

/** Reads a picture file or converts an image, with code that is loaded when it is first wanted. */
export async function loadPicture(
  source: Blob | string,
  options: ImageOptions,
  run: TaskOptions,
): Promise<Picture> {
  run.onProgress?.(0);
  const { readPicture } = await lazyPart(import('./read-picture.js'));
  return readPicture(source, { ...options, ...run });
}
