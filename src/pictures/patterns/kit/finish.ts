import type { Picture } from '../../model/picture.js';
import { patternMessages, type Recipe } from '../catalog.js';
import { colorGap, lookOf, type Color } from './colors.js';
import { Dice } from './dice.js';
import type { Family, Surface } from './surface.js';
import { angleOf, lengthOf } from './turns.js';

const [LEAST_COLORS, MOST_COLORS] = [6, 24];
/** Three times the least difference that the eye can see. */
const LEAST_GAP = 6;
const MOST_LONE_SHARE = 0.06;
const MOST_COLOR_SHARE = 0.5;
const MOST_DRAFTS = 50;

/** A color with less chroma counts as a gray. */
const GRAY_CHROMA = 3;
const HUE_GROUPS = 8;

/** Each color with its number of cells, the commonest first. */
export function tally(cells: Color[]): [Color, number][] {
  const counts = new Map<Color, number>();
  for (const color of cells) counts.set(color, (counts.get(color) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** A color that is hard to tell from a commoner one becomes that one. */
export function mergeAlikeColors(surface: Surface): void {
  const kept: Color[] = [];
  for (const [color] of tally(surface.cells)) {
    const alike = kept.find((other) => colorGap(color, other) < LEAST_GAP);
    if (alike) surface.paint((x, y) => surface.at(x, y) === color && alike);
    else kept.push(color);
  }
}

/** Whether none of the four cells beside this one has its color. */
export function isLone(surface: Surface, x: number, y: number): boolean {
  const color = surface.at(x, y);
  return (
    surface.at(x - 1, y) !== color &&
    surface.at(x + 1, y) !== color &&
    surface.at(x, y - 1) !== color &&
    surface.at(x, y + 1) !== color
  );
}

/** What would make a drawing tiresome to color, if anything. */
export function flawOf(surface: Surface): string | undefined {
  const { columns, cells } = surface;
  const colors = tally(cells);
  const lone = cells.filter((_, cell) =>
    isLone(surface, cell % columns, Math.floor(cell / columns)),
  );
  if (colors.length < LEAST_COLORS) return 'too few colors';
  if (colors.length > MOST_COLORS) return 'too many colors';
  if (colors[0]![1] > MOST_COLOR_SHARE * cells.length) return 'too much of one color';
  if (lone.length > MOST_LONE_SHARE * cells.length) return 'too many lone cells';
  return undefined;
}

/** As in a box of crayons: round the rainbow and then the grays, each hue from light to dark. */
function placeInBox(color: Color): number {
  const [lightness, a, b] = lookOf(color);
  const group = lengthOf(a, b) < GRAY_CHROMA ? HUE_GROUPS : Math.floor(angleOf(a, b) * HUE_GROUPS);
  return group * 100 - lightness;
}

export const diceFor = ({ pattern, seed, size }: Recipe): Dice =>
  new Dice(`${pattern}/${size}/${seed}`);

/** Nine first drafts in ten have no flaw, so the limit only keeps a broken family from hanging. */
function drawUntilFlawless(draw: Family, recipe: Recipe): Surface {
  const dice = diceFor(recipe);
  for (let drafts = 1; ; drafts++) {
    const surface = draw(dice, recipe.size);
    mergeAlikeColors(surface);
    if (!flawOf(surface) || drafts === MOST_DRAFTS) return surface;
  }
}

export function pictureFrom(draw: Family, recipe: Recipe): Picture {
  const { columns, rows, cells } = drawUntilFlawless(draw, recipe);
  const colors = [...new Set(cells)].sort((a, b) => placeInBox(a) - placeInBox(b));
  return {
    name: patternMessages[recipe.pattern],
    columns,
    rows,
    palette: colors.map((color, index) => ({ label: String(index + 1), color })),
    cells: cells.map((color) => colors.indexOf(color)),
  };
}
