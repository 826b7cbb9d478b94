// Which drawing this tab has open. It is kept apart, so that opening one changes no drawing or backup.
const KEY = 'playtags/drawing';

export function openDrawingId(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function noteOpenDrawing(id: string): void {
  try {
    sessionStorage.setItem(KEY, id);
  } catch {
    // Where storage is blocked, a reload has no drawing to come back to.
  }
}
