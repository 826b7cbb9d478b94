// A maze is made at once, so it cannot wait for the browser's compression streams as `packPicture` does.
import { unzlibSync, zlibSync } from 'fflate';
import { fromBase64Url, toBase64Url } from '../../../../core/base64.js';
import {
  MOST_BYTES,
  packedData,
  pictureFromBytes,
  pictureToBytes,
} from '../../../../pictures/formats/picture-bytes.js';
import { PACKED_PREFIX } from '../../../../pictures/model/own-id.js';
import type { Picture } from '../../../../pictures/model/picture.js';

export const packAtOnce = (picture: Picture): string =>
  PACKED_PREFIX + toBase64Url(zlibSync(pictureToBytes(picture), { level: 9 }));

/** Gives nothing if the text is damaged. */
function inflate(text: string): Uint8Array | undefined {
  try {
    const packed = fromBase64Url(text.slice(0, 2 * MOST_BYTES));
    const bytes = unzlibSync(packed, { out: new Uint8Array(MOST_BYTES) });
    // The data ends in a checksum, which fflate writes but does not read.
    const checksumOf = (data: Uint8Array) => data.subarray(-4).join();
    return checksumOf(zlibSync(bytes, { level: 0 })) === checksumOf(packed) ? bytes : undefined;
  } catch {
    return undefined;
  }
}

export const unpackAtOnce = (text: string): Picture => pictureFromBytes(inflate(packedData(text)));
