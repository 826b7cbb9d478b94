import type { Picture } from './picture.js';

export const LABEL_KINDS = ['numbers', 'letters'] as const;
export type LabelKind = (typeof LABEL_KINDS)[number];

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A flag, or a character with its marks, its skin tone and any emoji that are joined to it. */
const CHARACTER =
  /\p{RI}{2}|.(?:\u200d\p{Extended_Pictographic}?|\p{M}|\p{Grapheme_Extend}|\p{Emoji_Modifier})*/gsu;

let segmenter: Intl.Segmenter | undefined;

/** What a reader takes for single characters, so that a flag or a family is one. */
export function charactersOf(text: string): string[] {
  // Making a segmenter takes a slow phone 50 ms, and most labels are digits.
  if (/^[ -~]*$/.test(text)) return [...text];
  // Firefox has a segmenter from version 125.
  if (!Intl.Segmenter) return text.match(CHARACTER) ?? [];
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

/** Labels that an author chose do not become letters. */
export function labelled(picture: Picture, kind: LabelKind): Picture {
  if (kind === 'numbers' || !picture.palette.every(({ label }) => /^\d+$/.test(label)))
    return picture;
  return {
    ...picture,
    palette: picture.palette.map((entry, index) => ({ ...entry, label: letterFor(index) })),
  };
}
