/** The source of time for a game's clock. Unlike the date, it never jumps. */
export const now = (): number => performance.now();

export function localDate(date = new Date()): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
