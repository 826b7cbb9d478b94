const LETTERS = '0123456789abcdefghjkmnpqrstvwxyz';

/** `crypto.randomUUID` is missing on plain http pages; this is not. */
function randomText(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join('');
}

export const randomId = (): string => randomText(20);

/** Short enough to read out to a class. */
export const randomSeed = (): string => randomText(7);
