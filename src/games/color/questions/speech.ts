import type { ColorContext } from '../context.js';
import type { Answering } from './answering.js';

export function describePlace({ text }: ColorContext, { quiz, index }: Answering): string {
  return text('questionPlace', { number: index + 1, total: quiz.questions.length });
}

/** A word with gaps is spelled out, as a screen reader would garble it. */
export function describeQuestion(context: ColorContext, answering: Answering): string {
  const spell = (word: string) =>
    word.match(/_+|\P{M}\p{M}*/gu)!.map((sign) => (sign[0] === '_' ? context.text('gap') : sign));
  const words = answering.quiz.questions[answering.index]!.question.split(' ');
  const spoken = words.map((word) => (word.includes('_') ? spell(word).join(', ') : word));
  return `${describePlace(context, answering)}: ${spoken.join(' ')}`;
}

export function describeVerdict({ text }: ColorContext, { verdict }: Answering) {
  if (!verdict) return undefined;
  const { answer } = verdict.question;
  return verdict.isRight ? text('rightAnswer', { answer }) : text('wrongAnswer');
}
