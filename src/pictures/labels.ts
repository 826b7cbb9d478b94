import type { Picture } from './picture.js';

export const LABEL_KINDS = ['numbers', 'letters'] as const;
export type LabelKind = (typeof LABEL_KINDS)[number];

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A to Z, then AA, AB and so on. */
function letterFor(index: number): string {
  const { length } = ALPHABET;
  return ALPHABET.charAt(Math.floor(index / length) - 1) + ALPHABET.charAt(index % length);
}

/** Only numbers become letters: labels that an author chose stay as they are. */
export function labelled(picture: Picture, kind: LabelKind): Picture {
  if (kind === 'numbers' || !picture.palette.every(({ label }) => /^\d+$/.test(label)))
    return picture;
  return {
    ...picture,
    palette: picture.palette.map(({ color }, index) => ({ label: letterFor(index), color })),
  };
}
