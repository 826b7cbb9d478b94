/** The source of time for a game's clock. Unlike the date, it never jumps. */
export const now = (): number => performance.now();
