// The colors that a coloring page may get.
import { rgbOf, unpack } from '../../model/colors.js';
import type { NamedColor } from '../../model/picture.js';
import { pack, type Packed } from '../raster.js';
import { difference, nearest, shadeOf, type Shade } from '../shade.js';
import { isWhite } from '../white.js';

/** Each begins with soft colors for large areas, and ends with deep ones for small areas. */
const SCHEMES = [
  [0xffcf56, 0xff9a62, 0x8fd3f4, 0x9bd770, 0xffb3c7, 0x2fa89a, 0x9b72d0, 0xf0544f],
  [0x7cc8f2, 0xffe07a, 0xffa69e, 0x8fe0c0, 0xc7b3f5, 0xf58a3c, 0x3f7fd9, 0xe0508a],
  [0xffa8c5, 0xffe57f, 0xb9a3ee, 0x8ee0d8, 0xffb877, 0xd9468f, 0x4a90e2, 0x4fb369],
  [0xa5d96c, 0xffd95e, 0xf7a072, 0xa3d8f4, 0xe2b6ee, 0x3a9d62, 0xe65252, 0x7a6fd6],
  [0xff9671, 0xffd24d, 0x6fd0c5, 0xf9bfd8, 0xb5c7f7, 0xd1495b, 0x2b8fb3, 0x7fae3e],
];
const SOFT_COUNT = 5;
const BLACK = 0x1c1c1c;
const CREAM = 0xfff4dc;
const WHITE = 0xffffff;
/** The least ΔE00 between an area and a pen, and between an area and the paper. */
const LEAST_GAP = { pen: 27, paper: 10 };
/** A color with less chroma is a gray. */
const LEAST_CHROMA = 15;
/** An outline is no lighter than this, so that every soft color stands out against it. */
const MOST_OUTLINE_LIGHTNESS = 28;

interface ColorChoices {
  colorSeed: number;
  colors?: number;
  palette?: NamedColor[];
}

export interface PageColors {
  /** One for each pen. */
  inks: Shade[];
  /** For areas, in order of preference. */
  fills: Shade[];
  /** For details. Without it they stay paper. */
  pale?: Shade;
}

const shadeOfPacked = (color: Packed) => shadeOf(unpack(color));

/** Seeds take the schemes in turn, and each round of them puts another soft color first. */
function schemeFor(seed: number): Shade[] {
  const scheme = SCHEMES[seed % SCHEMES.length]!;
  const first = Math.floor(seed / SCHEMES.length) % SOFT_COUNT;
  return [
    ...scheme.slice(first, SOFT_COUNT),
    ...scheme.slice(0, first),
    ...scheme.slice(SOFT_COUNT),
  ].map(shadeOfPacked);
}

/** The color of an outline that was drawn with a pen: black for a gray one, and else a dark shade of it. */
export function outlineOf(pen: Packed): Packed {
  const { rgb, lightness, chroma } = shadeOfPacked(pen);
  if (lightness <= MOST_OUTLINE_LIGHTNESS) return pen;
  if (chroma < LEAST_CHROMA) return BLACK;
  const darken = (channel: number) => Math.round((channel * MOST_OUTLINE_LIGHTNESS) / lightness);
  return pack(darken(rgb[0]), darken(rgb[1]), darken(rgb[2]));
}

const standsOutFrom = (inks: Shade[]) => (fill: Shade) =>
  difference(fill, shadeOfPacked(WHITE)) >= LEAST_GAP.paper &&
  inks.every((ink) => difference(fill, ink) >= LEAST_GAP.pen);

/** The colors of a box that come nearest to the pens and to a scheme, each taken once. */
function fromBox(pens: Shade[], scheme: Shade[], box: Shade[]): PageColors {
  const inks = pens.map((pen) => box[nearest(pen, box)]!);
  const usable = box.filter(standsOutFrom(inks));
  const vivid = usable.filter(({ chroma }) => chroma >= LEAST_CHROMA);
  const left = vivid.length > 2 ? vivid : usable;
  const fills = scheme
    .slice(0, left.length)
    .flatMap((wanted) => left.splice(nearest(wanted, left), 1));
  const pale = box.find((shade) => isWhite(shade) && !fills.includes(shade));
  return { inks, fills, pale };
}

export function chooseColors(
  pens: Packed[],
  { colorSeed, colors = Infinity, palette }: ColorChoices,
): PageColors {
  const [inks, scheme] = [pens.map(shadeOfPacked), schemeFor(colorSeed)];
  if (palette)
    return fromBox(
      inks,
      scheme,
      palette.map(({ color }) => shadeOf(rgbOf(color))),
    );
  const room = Math.max(1, colors - inks.length);
  const fills = scheme.filter(standsOutFrom(inks)).slice(0, room);
  return { inks, fills, pale: fills.length < room ? shadeOfPacked(CREAM) : undefined };
}
