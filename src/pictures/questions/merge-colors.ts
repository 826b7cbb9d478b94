import { rgbOf, type Rgb } from '../model/colors.js';
import { BLANK, countByColor, type Picture } from '../model/picture.js';

export interface UsedColor {
  /** In the palette. */
  index: number;
  rgb: Rgb;
  /** How many cells have it. */
  size: number;
  /** The indexes of the colors that it stands for, with its own. */
  members: number[];
}

const bySize = (a: UsedColor, b: UsedColor) => a.size - b.size;

/** The rarest first. */
export function usedColors(picture: Picture): UsedColor[] {
  return countByColor(picture)
    .map((size, index) => {
      return { index, size, rgb: rgbOf(picture.palette[index]!.color), members: [index] };
    })
    .filter(({ size }) => size > 0)
    .sort(bySize);
}

/** The "redmean" difference, squared. Unlike CIEDE2000, it comes out the same in every engine. */
function difference({ rgb: one }: UsedColor, { rgb: other }: UsedColor): number {
  const redness = (one[0] + other[0]) / 512;
  return [2 + redness, 4, 3 - redness].reduce((sum, weight, channel) => {
    const gap = one[channel]! - other[channel]!;
    return sum + weight * gap * gap;
  }, 0);
}

/**
 * Merges into another color whichever of the `candidates` is missed least. Size counts only by its
 * root, so that two eyes outlast a second shade of fur.
 */
export function mergeOne(colors: UsedColor[], candidates = colors): UsedColor[] {
  const { gone, kept } = candidates
    .flatMap((gone) =>
      colors
        .filter((kept) => kept !== gone)
        .map((kept) => ({ gone, kept, loss: difference(gone, kept) * Math.sqrt(gone.size) })),
    )
    .reduce((best, each) => (each.loss < best.loss ? each : best));
  const both = { ...kept, size: kept.size + gone.size, members: kept.members.concat(gone.members) };
  return [...colors.filter((color) => color !== gone && color !== kept), both].sort(bySize);
}

/** The palette stays as it is, and a color that was merged away has no cells. */
export function withColors(picture: Picture, colors: UsedColor[]): Picture {
  const kept = new Map(colors.flatMap(({ index, members }) => members.map((old) => [old, index])));
  return { ...picture, cells: Array.from(picture.cells, (color) => kept.get(color) ?? BLANK) };
}
