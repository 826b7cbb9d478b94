import { isList, isRecord, isWhole } from '../../../core/checks.js';
import type { Rules } from '../../../core/rules.js';
import { saveError } from '../../../core/saved-game.js';
import { checkPicture } from '../../../pictures/model/check-picture.js';
import { isOwnId } from '../../../pictures/model/own-id.js';
import { BLANK, MAX_COLORS, MAX_SIDE_CELLS } from '../../../pictures/model/picture.js';
import { PATTERNS } from '../../../pictures/patterns/catalog.js';
import { loadFamily, makePattern } from '../../../pictures/patterns/load-pattern.js';
import { pictureOptions, recipeOf } from '../../../pictures/picture-id.js';
import { MODES } from './choices.js';
import { problemKindOf, withLabels, type ColorPuzzle } from './options.js';
import {
  areaOf,
  isDone,
  paint,
  percentDone,
  startPainting,
  unpaint,
  type Painting,
} from './painting.js';

/** A trailing 1 fills the cell's whole area. */
export type Fill = [cell: number, color: number] | [cell: number, color: number, area: 1];

/** Noting what a fill covers takes longer than filling, where the cells had many colors. */
const EFFORT_OF_RUNS = 10;
/** So that a slip costs no star even in the smallest picture. */
const FREE_SLIPS = 1;

export const rules: Rules<ColorPuzzle, Painting, Fill> = {
  game: 'color',
  start: startPainting,

  apply(painting, [cell, color, isArea], { isRedo }) {
    const { picture, mode } = painting.puzzle;
    const wanted = picture.cells[cell] ?? BLANK;
    if (wanted === BLANK || color >= picture.palette.length) return false;
    const isWrong = mode !== 'free' && color !== wanted;
    // A stray tap cannot spoil a finished cell, and a wrong one cannot spoil a whole area.
    if (isWrong && (mode === 'auto' || isDone(painting, cell))) return false;
    if (!paint(painting, isArea && !isWrong ? areaOf(painting, cell) : [cell], color)) return false;
    if (isWrong && !isRedo) painting.wrongFills++;
    return true;
  },

  effort({ strokes }) {
    const { cells, before } = strokes.at(-1)!;
    return cells.length + EFFORT_OF_RUNS * before.length;
  },

  allowsUndo: () => true,

  revert: unpaint,
  allowsReopening: ({ mode }) => mode === 'free',
  helpsEveryMove: ({ mode }) => mode === 'auto',

  outcome: ({ remaining }) => (remaining === 0 ? 'solved' : undefined),
  score: ({ total, remaining, wrongFills }) => Math.max(0, total - remaining - wrongFills),
  stars({ wrongFills, total }) {
    const counted = wrongFills - FREE_SLIPS;
    if (20 * counted <= total) return 3;
    return 10 * counted <= total ? 2 : 1;
  },
  variant: (puzzle) =>
    [puzzle.id, puzzle.mode === 'free' && 'free', problemKindOf(puzzle)].filter(Boolean).join('/'),
  options: ({ id, mode, labels }) => ({ ...pictureOptions(id), mode, ...(labels && { labels }) }),
  isRanked: ({ mode }) => mode !== 'free',
  progress: percentDone,
  isWorthKeeping: ({ puzzle, remaining }) => remaining === 0 || isOwnId(puzzle.id),

  writePuzzle: ({ picture, ...rest }) => (recipeOf(rest.id) ? rest : { ...rest, picture }),
  prepare(value) {
    const recipe = isRecord(value) && typeof value.id === 'string' && recipeOf(value.id);
    return recipe && loadFamily(recipe.pattern);
  },
  prepareAll: () => Promise.all(PATTERNS.map(async (pattern) => loadFamily(pattern))),

  readPuzzle({ id, mode, picture, labels }, view) {
    const knownMode = MODES.find((each) => each === mode);
    if (typeof id !== 'string' || !knownMode) throw saveError('damaged-save');
    const recipe = recipeOf(id);
    // Saves from earlier releases have the labels in their view.
    return withLabels(
      { id, mode: knownMode, picture: checkPicture(recipe ? makePattern(recipe) : picture) },
      labels ?? view.labels,
    );
  },

  isMove: (value): value is Fill =>
    isList(value) &&
    isWhole(value[0], 0, MAX_SIDE_CELLS ** 2) &&
    isWhole(value[1], 0, MAX_COLORS) &&
    (value.length === 2 || (value.length === 3 && value[2] === 1)),

  packing: { fields: ['id', 'mode', 'picture', 'labels'] },
};
