import type { Picture } from './picture.js';

export const LABEL_KINDS = ['numbers', 'letters'] as const;
export type LabelKind = (typeof LABEL_KINDS)[number];

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

let segmenter: Intl.Segmenter | undefined;

/** What a reader takes for single characters, so that a flag or a family is one. */
export function charactersOf(text: string): string[] {
  // Firefox has a segmenter from version 125.
  if (!Intl.Segmenter) return text.match(/\P{M}\p{M}*/gu) ?? [text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** In letters. An emoji is about as wide as two. */
export function labelWidth(label: string): number {
  const isWide = (character: string) => /\p{Emoji_Presentation}|\ufe0f/u.test(character);
  return charactersOf(label).reduce((sum, character) => sum + (isWide(character) ? 2 : 1), 0);
}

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
    palette: picture.palette.map((entry, index) => ({ ...entry, label: letterFor(index) })),
  };
}
