import type { Dice } from '../kit/dice.js';
import type { Family } from '../kit/surface.js';
import { angleOf, lengthOf } from '../kit/turns.js';
import { SCHEMES, type Scheme } from './stained-glass/glass.js';
import { Pane, type Cuts } from './stained-glass/pane.js';
import { SCENES } from './stained-glass/scenes.js';

const WINDOWS = {
  small: { columns: 27, rows: 37, border: 0, detail: 0 },
  medium: { columns: 53, rows: 71, border: 4, detail: 1 },
  large: { columns: 83, rows: 111, border: 6, detail: 2 },
};

/** How far a point lies outside the opening, which reaches `width` and `height` from its middle. */
type Outline = (x: number, y: number, width: number, height: number) => number;

const square: Outline = (x, y, width, height) => Math.max(x - width, y - height);
const round: Outline = (x, y, width, height) =>
  lengthOf(x, Math.max(0, y - height + width)) - width;
const pointed: Outline = (x, y, width, height) =>
  lengthOf(x + width * 0.3, Math.max(0, y - height + width * 1.26)) - width * 1.3;
const beveled: Outline = (x, y, width, height) =>
  Math.max(square(x, y, width, height), (x + y - width * 0.55 - height) * 0.75);

/** The top and the bottom of each frame. A small window has room only in the first three. */
const FRAMES = [
  [round, square],
  [square, square],
  [beveled, beveled],
  [pointed, square],
  [round, round],
] as const;

/** Cuts a border into tiles of about equal length: along each side, and then around the ends. */
function borderTiles(width: number, height: number, tilesInQuarter: number): Cuts {
  const side = height - width;
  const quarter = side + 1.5 * width;
  return (x, y) => {
    const turn = angleOf(Math.abs(x), Math.max(0, Math.abs(y) - side));
    const along = Math.min(Math.abs(y), side) + turn * 6 * width;
    return (along / quarter) * tilesInQuarter + 0.5;
  };
}

function chooseScheme(dice: Dice, detail: number): Scheme {
  const { backdrop, accents, border } = dice.pick(SCHEMES);
  // One glass behind a small subject keeps its outline clear.
  return { backdrop: backdrop.slice(0, detail + 1), accents: dice.shuffle(accents), border };
}

export const draw: Family = (dice, size) => {
  const { columns, rows, border, detail } = WINDOWS[size];
  const [width, height] = [(columns - 1) / 2, (rows - 1) / 2];
  const scheme = chooseScheme(dice, detail);
  const whole = Pane.blank(columns, rows);
  const pane = whole.at(0, 0, (width - border) / 12, dice.pick([1, -1]));
  dice.pick(SCENES)({ dice, pane, scheme, size, detail });

  const [top, bottom] = dice.pick(detail > 0 ? FRAMES : FRAMES.slice(0, 3));
  const outside = (x: number, y: number) =>
    (y < 0 ? top : bottom)(Math.abs(x), Math.abs(y), width, height);
  const tiles = borderTiles(width, height, dice.whole(3, 5) + detail);
  whole.cut((x, y) => outside(x, y) > -border, scheme.border, tiles);
  whole.cut((x, y) => outside(x, y) > 0, detail > 0 ? scheme.accents[0]! : scheme.border);
  return whole.glaze(detail > 1 ? 2 : 1);
};
