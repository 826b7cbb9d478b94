// How long a picture takes, at about one cell a second.
import type { Translate } from '../../../i18n/messages.js';
import type { PictureMessages } from '../../messages.js';
import type { Picture } from '../../model/picture.js';
import { PATTERN_SIZES, type PatternSize } from '../../patterns/catalog.js';
import { recipeOf } from '../../picture-id.js';
import { cellsToColor, type Card } from './cards.js';

/** How long a picture takes. `tiny` is shorter than any size of generated picture. */
export type Duration = 'tiny' | PatternSize;
export const DURATIONS: Duration[] = ['tiny', ...PATTERN_SIZES];

const MOST_CELLS: Record<Duration, number> = {
  tiny: 500,
  small: 1800,
  medium: 5700,
  large: Infinity,
};

const MINUTES: Record<Duration, number> = { tiny: 5, small: 15, medium: 60, large: 150 };

const cellCounts = new WeakMap<Picture, number>();

const durationFor = (cells: number) => DURATIONS.find((duration) => cells <= MOST_CELLS[duration])!;

/** Unknown for a gallery picture that has not been fetched. */
export function durationOf({ id, picture }: Card): Duration | undefined {
  if (!picture) return recipeOf(id)?.size;
  const cells = cellCounts.get(picture) ?? cellsToColor(picture);
  cellCounts.set(picture, cells);
  return durationFor(cells);
}

export function durationName(duration: Duration, text: Translate<PictureMessages>): string {
  if (duration === 'medium') return text('oneHour');
  if (duration === 'large') return text('hours');
  return text('minutes', { count: MINUTES[duration] });
}

/** Never more than the picture's duration, so that beginning it does not make it longer. */
export function minutesLeft(picture: Picture, percent: number): number {
  const cells = cellsToColor(picture);
  return Math.ceil((Math.min(MINUTES[durationFor(cells)], cells / 60) * (100 - percent)) / 100);
}
