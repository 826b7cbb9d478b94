import { BLANK, type Picture } from '../../model/picture.js';
import { colorGap, mix } from '../../patterns/kit/colors.js';

/** A sky that fades from its top to its bottom. */
export type Ground = readonly [top: string, bottom: string];

const GROUNDS: Ground[] = [
  ['#0d1436', '#2c4283'],
  ['#1f1033', '#5d2f6e'],
  ['#06262f', '#14636b'],
  ['#2b0f1c', '#74293f'],
  ['#2a62b8', '#8cc8ee'],
  ['#e8836f', '#fde3bd'],
  ['#7466c4', '#ecd0ee'],
  ['#3b9a94', '#d3f0d8'],
];

/** The least gap at which a color stands out from the ground. */
const CLEAR_GAP = 20;
/** So much of an outline may blend in, and the shape still reads. */
const MOST_LOST_SHARE = 0.08;
/** How far down the sky a picture stands. */
const PICTURE_DEPTH = 0.6;

/** It has no blank cell, and so gets a mat where a figure has its own outline. */
export const isFullBleed = ({ cells }: Picture): boolean => !Array.from(cells).includes(BLANK);

/** The ground nearest to the picture's colors, among those from which its outline stands out. */
export function groundFor(picture: Picture): Ground {
  const cells = Array.from(picture.cells);
  const painted = cells.filter((color) => color !== BLANK);
  const outline = cells.filter((color, cell) => color !== BLANK && isOnOutline(picture, cell));
  const hasMat = isFullBleed(picture);
  const rated = GROUNDS.map((ground) => {
    const behind = mix(...ground, PICTURE_DEPTH);
    const gaps = picture.palette.map(({ color }) => colorGap(color, behind));
    const lost = outline.filter((color) => gaps[color]! < CLEAR_GAP).length / outline.length;
    const distance = painted.reduce((sum, color) => sum + gaps[color]!, 0);
    return { ground, lost: hasMat ? 0 : Math.max(lost, MOST_LOST_SHARE), distance };
  });
  return rated.sort((a, b) => a.lost - b.lost || a.distance - b.distance)[0]!.ground;
}

function isOnOutline({ columns, cells }: Picture, cell: number): boolean {
  const column = cell % columns;
  if (column === 0 || column === columns - 1) return true;
  return [-columns, -1, 1, columns].some((step) => (cells[cell + step] ?? BLANK) === BLANK);
}
