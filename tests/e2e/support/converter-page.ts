// The browser's half of converter.ts.
import { convertImage } from '../../../src/pictures/convert/convert-image.js';
import type { ConvertOptions } from '../../../src/pictures/convert/picture-from-pixels.js';
import { fetchBlob } from '../../../src/pictures/decode/fetch-blob.js';
import { openSource } from '../../../src/pictures/decode/open-source.js';
import type { Picture } from '../../../src/pictures/model/picture.js';

async function convertBlob(blob: Blob, options: ConvertOptions = {}): Promise<Picture> {
  const source = await openSource(blob, options.signal);
  if ('picture' in source) return source.picture;
  return convertImage(source.image, options).finally(() => source.image.close());
}

const converter = { convertBlob, convertImage, fetchBlob, openSource };
Object.assign(window, { converter });

declare global {
  interface Window {
    converter: typeof converter;
  }
}
