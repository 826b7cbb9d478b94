// Small choices that need no database. Where storage is blocked or full, they last until a reload.

/** A name, as merely reading `window.localStorage` throws where it is blocked. */
type Area = 'localStorage' | 'sessionStorage';

/** Gives `null` if nothing readable was kept. */
export function readKept(area: Area, key: string): unknown {
  try {
    return JSON.parse(globalThis[area].getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

export function keep(area: Area, key: string, value: unknown): void {
  try {
    globalThis[area].setItem(key, JSON.stringify(value));
  } catch {
    // The games tell the player of storage that fails.
  }
}
