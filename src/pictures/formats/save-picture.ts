import { buf as crcOf } from 'crc-32';
import { pictureError } from '../model/errors.js';
import { formatPicture } from './format-picture.js';
import { enlarged } from '../components/grid/png.js';
import { packPicture } from './pack-picture.js';
import type { Picture } from '../model/picture.js';
import { CHUNK_OFFSET, CHUNK_TYPE } from './png-chunk.js';
import { download } from '../../ui/files.js';

export function savePictureFile(picture: Picture): void {
  void download(
    new Blob([formatPicture(picture)], { type: 'application/json' }),
    picture.name || 'picture',
    'json',
  );
}

/** Any program shows it, and Playtags opens it as the very same picture. */
export async function savePictureAsPng(picture: Picture): Promise<void> {
  const png = await new Promise<Blob | null>((resolve) => enlarged(picture).toBlob(resolve));
  if (!png) throw pictureError('canvas-blocked');
  const body = new TextEncoder().encode(CHUNK_TYPE + (await packPicture(picture)));
  const word = (value: number) => {
    const view = new DataView(new ArrayBuffer(4));
    view.setInt32(0, value);
    return view;
  };
  const chunk = [word(body.length - CHUNK_TYPE.length), body, word(crcOf(body))];
  const parts = [png.slice(0, CHUNK_OFFSET), ...chunk, png.slice(CHUNK_OFFSET)];
  void download(new Blob(parts, { type: png.type }), picture.name || 'picture', 'png');
}
