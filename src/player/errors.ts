import { errorsFrom, type GameError } from '../core/errors.js';

export const linkErrors = {
  'damaged-link': 'This link is damaged or incomplete, so its puzzle cannot be opened.',
  'future-day': 'That day has not come yet.',
  'long-homework': 'Homework can have at most {most} puzzles.',
  'closed-level': 'Level {level} opens when you have finished level {before}.',
  'too-many-hand-ins': 'This text has more than {most} hand-ins. Paste it in smaller parts.',
};
export const linkError = errorsFrom(linkErrors);

export const damagedLink = (cause?: unknown): GameError =>
  Object.assign(linkError('damaged-link'), { cause });
