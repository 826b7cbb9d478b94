// Which drawing this tab has open. It is kept apart, so that opening one changes no drawing or backup.
import { keep, readKept } from '../../shell/web-storage.js';

const KEY = 'playtags/drawing';

export function openDrawingId(): string | undefined {
  const id = readKept('sessionStorage', KEY);
  return typeof id === 'string' ? id : undefined;
}

export const noteOpenDrawing = (id: string): void => keep('sessionStorage', KEY, id);
