import { isRecord } from '../core/checks.js';
import { checkPicture } from './model/check-picture.js';
import type { Picture } from './model/picture.js';

/** What is stored for an own picture, under the id that `ownIdOf` gave. */
export interface PictureRecord {
  picture: Picture;
  /** The drawing that it is a version of. */
  drawingId?: string;
  /** That drawing has a later version. */
  isOutdated?: true;
}

/** Gives nothing for a record that is absent or damaged. */
export function readRecord(value: unknown): PictureRecord | undefined {
  if (!isRecord(value)) return undefined;
  try {
    return {
      picture: checkPicture(value.picture),
      ...(typeof value.drawingId === 'string' && { drawingId: value.drawingId }),
      ...(value.isOutdated === true && { isOutdated: true }),
    };
  } catch {
    return undefined;
  }
}
