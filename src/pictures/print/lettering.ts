// On paper each question has a letter, and so has each of its cells.
import { seededRandom, shuffled } from '../../core/random.js';
import { centerOf, trim } from '../model/cells.js';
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

export const finishedOf = ({ grid, questions, colors }: LetteredQuiz): Picture => ({
  ...grid,
  palette: colors,
  cells: Array.from(grid.cells, (question) => questions[question]?.color ?? BLANK),
});

/** Deals each color's cells in a coarser picture to the questions that have that color. */
function coarseGrid(quiz: LetteredQuiz, scale: number): Picture {
  const { grid, questions } = quiz;
  const coarse = coarsen(finishedOf(quiz), scale);
  const random = seededRandom(questions.map(({ answer }) => answer).join());
  const order = shuffled([...Array.from(coarse.cells).keys()], random);
  const shares = questions.map(({ color }, question) => {
    const takers = [...questions.keys()].filter((each) => questions[each]!.color === color);
    return order
      .filter((cell) => coarse.cells[cell] === color)
      .filter((_, turn) => takers[turn % takers.length] === question);
  });

  // A small detail may have vanished, and its question takes the nearest cell that can be spared.
  for (const [question, share] of shares.entries()) {
    const former = Array.from(grid.cells).indexOf(question);
    if (share.length > 0 || former < 0) continue;
    const { x, y } = centerOf(grid, former);
    const distanceTo = (cell: number) => {
      const center = centerOf(coarse, cell);
      return Math.hypot(center.x - x * scale, center.y - y * scale);
    };
    const spare = shares.filter(({ length }) => length > 1).flat();
    const [nearest = BLANK] = spare.sort((a, b) => distanceTo(a) - distanceTo(b));
    const giver = shares.find((each) => each.includes(nearest)) ?? [];
    share.push(...giver.splice(giver.indexOf(nearest), 1));
  }

  const cells = new Int8Array(order.length).fill(BLANK);
  for (const [question, share] of shares.entries())
    for (const cell of share) cells[cell] = question;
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
