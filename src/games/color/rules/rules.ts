import { isList, isRecord, isWhole } from '../../../core/checks.js';
import type { Rules } from '../../../core/rules.js';
import { saveError } from '../../../core/saved-game.js';
import { checkPicture } from '../../../pictures/model/check-picture.js';
import { isOwnId } from '../../../pictures/model/own-id.js';
import { BLANK, MAX_COLORS, MAX_SIDE_CELLS } from '../../../pictures/model/picture.js';
import { PATTERNS } from '../../../pictures/patterns/catalog.js';
import { loadFamily, makePattern } from '../../../pictures/patterns/load-pattern.js';
import { recipeOf } from '../../../pictures/picture-id.js';
import { parseVersion, readQuestions } from '../../../pictures/questions/option.js';
import { isPackedQuestions } from '../../../pictures/questions/pack-questions.js';
import { MODES } from './choices.js';
import { optionsOf, puzzleOf, withLabels, type ColorPuzzle } from './options.js';
import {
  areaOf,
  isDone,
  paint,
  percentDone,
  startPainting,
  unpaint,
  type Painting,
} from './painting.js';
import {
  applyAnswer,
  isAnswer,
  quizStars,
  rightAtFirstTry,
  wrongByQuestion,
  type Answer,
} from './quiz.js';

/** A trailing 1 fills the cell's whole area. */
export type Fill = [cell: number, color: number] | [cell: number, color: number, area: 1];
export type ColorMove = Fill | Answer;

/** Noting what a fill covers takes longer than filling, where the cells had many colors. */
const EFFORT_OF_RUNS = 10;
/** So that a slip costs no star even in the smallest picture. */
const FREE_SLIPS = 1;
/** A packed list begins with its checksum, so this much tells it from another. */
const LIST_NAME_LETTERS = 11;

const isFill = (value: unknown): value is Fill =>
  isList(value) &&
  isWhole(value[0], 0, MAX_SIDE_CELLS ** 2) &&
  isWhole(value[1], 0, MAX_COLORS) &&
  (value.length === 2 || (value.length === 3 && value[2] === 1));

export const rules: Rules<ColorPuzzle, Painting, ColorMove> = {
  game: 'color',
  start: startPainting,

  apply(painting, move, { isRedo }) {
    if (isAnswer(move)) return applyAnswer(painting, move);
    if (painting.quiz) return false;
    const [cell, color, isArea] = move;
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

  effort({ strokes, quiz }) {
    // With questions no cell is filled twice, so the work is bounded anyway.
    if (quiz) return 0;
    const { cells, before } = strokes.at(-1)!;
    return cells.length + EFFORT_OF_RUNS * before.length;
  },

  allowsUndo: ({ questions }) => !questions,

  revert: unpaint,
  allowsReopening: ({ mode }) => mode === 'free',
  helpsEveryMove: ({ mode }) => mode === 'auto',

  outcome: ({ remaining }) => (remaining === 0 ? 'solved' : undefined),
  score: ({ total, remaining, wrongFills, quiz }) =>
    quiz ? rightAtFirstTry(quiz) : Math.max(0, total - remaining - wrongFills),
  bestScore: ({ quiz }) => quiz?.questions.length,
  wrongAnswers: ({ quiz }) => (quiz ? wrongByQuestion(quiz) : []),
  recordsStars: ({ questions }) => Boolean(questions),
  stars({ wrongFills, total, quiz }) {
    if (quiz) return quizStars(quiz);
    const counted = wrongFills - FREE_SLIPS;
    if (20 * counted <= total) return 3;
    return 10 * counted <= total ? 2 : 1;
  },
  variant({ id, mode, questions = '' }) {
    const asked = isPackedQuestions(questions) ? questions.slice(0, LIST_NAME_LETTERS) : questions;
    return [id, mode === 'free' && 'free', asked].filter(Boolean).join('/');
  },
  options: optionsOf,
  isRanked: ({ mode }) => mode !== 'free',
  progress: percentDone,
  isWorthKeeping: ({ puzzle, remaining, quiz }) => remaining === 0 || (isOwnId(puzzle.id) && !quiz),

  writePuzzle: ({ picture, ...rest }) => (recipeOf(rest.id) ? rest : { ...rest, picture }),
  prepare(value) {
    const recipe = isRecord(value) && typeof value.id === 'string' && recipeOf(value.id);
    return recipe && loadFamily(recipe.pattern);
  },
  prepareAll: () => Promise.all(PATTERNS.map(async (pattern) => loadFamily(pattern))),

  readPuzzle({ id, mode, picture: saved, labels, questions, seed, version = 0 }, view) {
    const knownMode = MODES.find((each) => each === mode);
    if (typeof id !== 'string' || !knownMode) throw saveError('damaged-save');
    const recipe = recipeOf(id);
    const picture = checkPicture(recipe ? makePattern(recipe) : saved);
    // Saves from earlier releases have the labels in their view. Those with sums open with numbers.
    if (questions === undefined)
      return withLabels({ id, mode: knownMode, picture }, labels ?? view.labels);
    if (typeof seed !== 'string' || typeof version !== 'number') throw saveError('damaged-save');
    return puzzleOf(id, picture, {
      questions: readQuestions(questions),
      seed,
      version: parseVersion(String(version)),
    });
  },

  isMove: (value) => isFill(value) || isAnswer(value),

  packing: { fields: ['id', 'mode', 'picture', 'labels', 'questions', 'seed', 'version'] },
};
