// A picture as text for a link. See docs/formats.md.
import { packBytes, unpackBytes } from '../../core/packing.js';
import { PACKED_PREFIX } from '../model/own-id.js';
import type { Picture } from '../model/picture.js';
import { MOST_BYTES, packedData, pictureFromBytes, pictureToBytes } from './picture-bytes.js';

export async function packPicture(given: Picture): Promise<string> {
  return PACKED_PREFIX + (await packBytes(pictureToBytes(given)));
}

export async function unpackPicture(text: string): Promise<Picture> {
  return pictureFromBytes(await unpackBytes(packedData(text), MOST_BYTES));
}
