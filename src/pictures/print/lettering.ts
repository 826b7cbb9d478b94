// On paper each question has a letter, and so has each of its cells.
import { seededRandom, shuffled } from '../../core/random.js';
import { cellAt, centerOf, trim } from '../model/cells.js';
import { BLANK, type Picture } from '../model/picture.js';
import type { Quiz } from '../questions/lay-questions.js';
import type { Question } from '../questions/question.js';
import { coarsen } from './coarsen.js';

export interface LetteredQuiz {
  /** Its palette has an entry for each question, with the letter and the color. */
  grid: Picture;
  /** `color` is an index into `colors`. */
  questions: (Question & { color: number })[];
  colors: Picture['palette'];
}

/** I and O look like digits, and MM is too wide for a cell. */
const LETTERS = [
  ...'ABCDEFGHJKLMNPQRSTUVWXYZ',
  ...Array.from('ABCDEFGHJKLNPRST', (letter) => letter + letter),
];

export const letterOf = (question: number): string => LETTERS[question]!;

/** The size of all letters, as a share of a cell. One size for all tells nothing of the colors. */
export const letterShare = ({ questions }: LetteredQuiz): number =>
  letterOf(questions.length - 1).length > 1 ? 0.56 : 0.68;

/** Deals each color's cells in a coarser picture to the questions that have that color. */
function coarseGrid({ grid, questions, colors }: LetteredQuiz, scale: number): Picture {
  const fine = Array.from(grid.cells);
  const colored = fine.map((question) => questions[question]?.color ?? BLANK);
  const coarse = coarsen({ ...grid, palette: colors, cells: colored }, scale);
  const cells = Array.from(coarse.cells);
  const order = shuffled([...cells.keys()], seededRandom(questions.map((each) => each.answer).join()));
  for (const color of colors.keys()) {
    const takers = [...questions.keys()].filter((each) => questions[each]!.color === color);
    for (const [turn, cell] of order.filter((each) => coarse.cells[each] === color).entries())
      cells[cell] = takers[turn % takers.length]!;
  }

  // A small detail may have vanished, and its question takes a cell back.
  const isSpare = (cell: number) => cells.filter((each) => each === cells[cell]).length > 1;
  for (const question of questions.keys()) {
    if (cells.includes(question)) continue;
    const places = [...fine.keys()].flatMap((cell) => {
      if (fine[cell] !== question) return [];
      const { x, y } = centerOf(grid, cell);
      const at = { x: (x * coarse.columns) / grid.columns, y: (y * coarse.rows) / grid.rows };
      return cellAt(coarse, at)!;
    });
    const taken = places.find(isSpare);
    if (taken !== undefined) cells[taken] = question;
  }
  return { ...coarse, palette: grid.palette, cells };
}

export function lettered({ picture, questions, questionAt }: Quiz): LetteredQuiz {
  const palette = questions.map(({ color }, index) => ({
    label: letterOf(index),
    color: picture.palette[color]!.color,
  }));
  const grid = trim({ ...picture, palette, cells: questionAt });
  return { grid, questions, colors: picture.palette };
}

/** The same questions, with the same colors, in a grid of `scale` times the width. */
export const coarsened = (quiz: LetteredQuiz, scale: number): LetteredQuiz =>
  scale < 1 ? { ...quiz, grid: coarseGrid(quiz, scale) } : quiz;
