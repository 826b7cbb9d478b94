import { translator } from '../i18n/page-text.js';

export const messages = {
  levelTitle: 'Level {level}',
  dailyOn: 'Daily, {day}',
  yourBest: 'Your best',
  yourFriend: 'Your friend',
  mystery: 'Mystery',
  puzzleCount: { one: '{count} puzzle', other: '{count} puzzles' },
  homeworkProgress: '{done} of {total} done',
};

export const t = translator('app', messages);
