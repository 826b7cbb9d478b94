import { answerKey, isRightAnswer } from '../../pictures/questions/question.js';
import type { ColorContext } from './context.js';

/** Returns whether the answer was taken as right. Blank text is no answer, and so no wrong one. */
export function answer(game: ColorContext['game'], index: number, text: string): boolean {
  const question = game.session.state.quiz?.questions[index];
  if (!question || !answerKey(text)) return false;
  const isRight = isRightAnswer(question, text);
  return game.dispatch({ type: 'act', action: [index, isRight ? 'right' : 'wrong'] }) && isRight;
}
