// A picture with questions: an answer is the only move, and a right one fills its question's cells.
import { isList, isWhole } from '../../../core/checks.js';
import { sum } from '../../../core/statistics.js';
import { QUESTION_COUNT } from '../../../pictures/questions/question.js';
import { paint, type Painting, type QuizState } from './painting.js';

/** What was typed is not kept, so a save replays alike however answers come to be compared. */
export type Answer = [question: number, verdict: 'right' | 'wrong'];

export const isAnswer = (value: unknown): value is Answer =>
  isList(value) &&
  value.length === 2 &&
  isWhole(value[0], 0, QUESTION_COUNT.most - 1) &&
  (value[1] === 'right' || value[1] === 'wrong');

export function applyAnswer(painting: Painting, [index, verdict]: Answer): boolean {
  const { quiz } = painting;
  const question = quiz?.questions[index];
  if (!question || quiz.isAnswered[index]) return false;
  if (verdict === 'wrong') quiz.wrongAnswers[index]!++;
  else quiz.isAnswered[index] = paint(painting, question.cells, question.color);
  return true;
}

export const rightAtFirstTry = ({ isAnswered, wrongAnswers }: QuizState): number =>
  isAnswered.filter((isDone, index) => isDone && wrongAnswers[index] === 0).length;

export const wrongAnswerCount = ({ wrongAnswers }: QuizState): number => sum(wrongAnswers);

/** Three stars allow a wrong answer for every ten questions, and two stars one for every three. */
export function quizStars(quiz: QuizState): number {
  const [wrong, { length }] = [wrongAnswerCount(quiz), quiz.questions];
  if (10 * wrong <= length) return 3;
  return 3 * wrong <= length ? 2 : 1;
}

/** A question that was asked twice is listed once. */
export function wrongByQuestion({ questions, wrongAnswers }: QuizState): [string, number][] {
  const counts = new Map<string, number>();
  for (const [index, { question }] of questions.entries())
    counts.set(question, (counts.get(question) ?? 0) + wrongAnswers[index]!);
  return [...counts].filter(([, times]) => times > 0);
}
