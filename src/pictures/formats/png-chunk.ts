// A saved PNG carries its picture in a chunk of its own, with the names and the order of its colors.

/** The capital at the end marks it as unsafe to copy, so a program that edits the image drops it. */
export const CHUNK_TYPE = 'plTG';
/** The signature and the header chunk come before it. */
export const CHUNK_OFFSET = 33;

/** The packed picture in a PNG, if there is one. */
export function packedPictureIn(png: Uint8Array): string | undefined {
  const textAt = (from: number, length: number) =>
    new TextDecoder().decode(png.subarray(from, from + length));
  if (textAt(CHUNK_OFFSET + 4, 4) !== CHUNK_TYPE) return undefined;
  return textAt(CHUNK_OFFSET + 8, new DataView(png.buffer, png.byteOffset).getUint32(CHUNK_OFFSET));
}
