// White stays paper: with a box that has no white, white parts are left blank.
import { difference, shadeOf, type Shade } from './shade.js';

const WHITE = /* @__PURE__ */ shadeOf([255, 255, 255]);
const LEAST_WHITE_LIGHTNESS = 88;
/** With more chroma than this it is a pale color, such as skin or sky, and deserves a crayon. */
const MOST_WHITE_CHROMA = 16;

export const isWhite = ({ lightness, chroma }: Shade) =>
  lightness >= LEAST_WHITE_LIGHTNESS && chroma <= MOST_WHITE_CHROMA;

/** Tells the shades that a box has nothing better for than bare paper: white, and white in shadow. */
export function paperTest(box: readonly Shade[]): (shade: Shade) => boolean {
  const hasWhite = box.some(isWhite);
  return (shade) => {
    if (hasWhite || shade.chroma > MOST_WHITE_CHROMA) return false;
    const error = difference(shade, WHITE);
    return box.every((crayon) => difference(shade, crayon, error) > error);
  };
}
