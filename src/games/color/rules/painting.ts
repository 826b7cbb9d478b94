import { areaAround } from '../../../pictures/model/cells.js';
import { countByColor, UNPAINTED } from '../../../pictures/model/picture.js';
import { layQuestions, type Quiz } from '../../../pictures/questions/lay-questions.js';
import type { ColorPuzzle } from './options.js';

/** Stretches of cells that had one fill: a color and a count, again and again. */
type Runs = number[];

/** A move that still stands. */
export interface Stroke {
  /** Strokes over one area share this list, so recoloring it takes no more room each time. */
  cells: ArrayLike<number>;
  color: number;
  before: Runs;
}

/** Both lists have an entry for each question. */
export interface QuizState extends Quiz {
  readonly isAnswered: boolean[];
  readonly wrongAnswers: number[];
}

export interface Painting {
  /** With questions, its picture may have fewer colors than that of the session's puzzle. */
  readonly puzzle: ColorPuzzle;
  readonly quiz?: QuizState;
  /** A palette index for each cell. */
  readonly filled: Int8Array;
  readonly totalByColor: readonly number[];
  readonly remainingByColor: number[];
  readonly total: number;
  remaining: number;
  wrongFills: number;
  /** Oldest first. */
  readonly strokes: Stroke[];
  lastUndone?: Stroke;
  /** The area of each cell, once it has been needed. */
  readonly areas: Map<number, Int32Array>;
}

function startQuiz({ picture, questions, seed = '', version }: ColorPuzzle): QuizState | undefined {
  if (!questions) return undefined;
  const quiz = layQuestions(picture, questions, seed, version);
  return {
    ...quiz,
    isAnswered: quiz.questions.map(() => false),
    wrongAnswers: quiz.questions.map(() => 0),
  };
}

export function startPainting(given: ColorPuzzle): Painting {
  const quiz = startQuiz(given);
  const puzzle = quiz ? { ...given, picture: quiz.picture } : given;
  const totalByColor = countByColor(puzzle.picture);
  const total = totalByColor.reduce((sum, count) => sum + count);
  return {
    puzzle,
    quiz,
    filled: new Int8Array(puzzle.picture.cells.length).fill(UNPAINTED),
    totalByColor,
    remainingByColor: [...totalByColor],
    total,
    remaining: total,
    wrongFills: 0,
    strokes: [],
    areas: new Map(),
  };
}

function satisfies({ mode }: ColorPuzzle, wanted: number, fill: number): boolean {
  return fill === wanted || (mode === 'free' && fill !== UNPAINTED);
}

/** Whether a cell needs nothing more. A blank one never does. */
export function isDone({ puzzle, filled }: Painting, cell: number): boolean {
  return satisfies(puzzle, puzzle.picture.cells[cell]!, filled[cell]!);
}

/** Rounded down, so that 100 means finished, but never down to 0 once a cell is done. */
export function percentDone({ total, remaining, quiz }: Painting): number {
  if (quiz)
    return Math.floor((100 * quiz.isAnswered.filter(Boolean).length) / quiz.questions.length);
  return Math.max(remaining < total ? 1 : 0, Math.floor((100 * (total - remaining)) / total));
}

export function areaOf({ puzzle, areas }: Painting, cell: number): Int32Array {
  if (!areas.has(cell)) {
    const area = Int32Array.from(areaAround(puzzle.picture, cell));
    for (const member of area) areas.set(member, area);
  }
  return areas.get(cell)!;
}

/** Fills `cells`, which all want one color. Returns false if they all had this fill already. */
export function paint(painting: Painting, cells: ArrayLike<number>, color: number): boolean {
  const { filled } = painting;
  const before: Runs = [];
  for (let from = 0, to = 0; from < cells.length; from = to) {
    const fill = filled[cells[from]!]!;
    while (to < cells.length && filled[cells[to]!] === fill) filled[cells[to++]!] = color;
    before.push(fill, to - from);
  }
  if (before.length === 2 && before[0] === color) return false;
  const stroke = { cells, color, before };
  painting.strokes.push(stroke);
  countProgress(painting, stroke, 1);
  return true;
}

export function unpaint(painting: Painting): void {
  const stroke = painting.strokes.pop()!;
  painting.lastUndone = stroke;
  const { cells, before } = stroke;
  for (let run = 0, index = 0; run < before.length; run += 2) {
    for (const end = index + before[run + 1]!; index < end; index++) {
      painting.filled[cells[index]!] = before[run]!;
    }
  }
  countProgress(painting, stroke, -1);
}

function countProgress(painting: Painting, { cells, color, before }: Stroke, sign: 1 | -1): void {
  const { puzzle } = painting;
  const wanted = puzzle.picture.cells[cells[0]!]!;
  let newlyDone = satisfies(puzzle, wanted, color) ? cells.length : 0;
  for (let run = 0; run < before.length; run += 2) {
    if (satisfies(puzzle, wanted, before[run]!)) newlyDone -= before[run + 1]!;
  }
  painting.remaining -= sign * newlyDone;
  painting.remainingByColor[wanted]! -= sign * newlyDone;
}
