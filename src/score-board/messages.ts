import { errorsFrom } from '../core/errors.js';
import { resultErrors } from '../core/result.js';
import { storedResultErrors, storageErrors } from '../storage/errors.js';

const scoreBoardErrors = {
  'bad-limit': '“{value}” is not a limit. Use a whole number of rows, 1 or more.',
};
export const scoreBoardError = errorsFrom(scoreBoardErrors);

/** Message keys that sites may replace. Without one, a game goes by the name in its `title.ts`. */
export const gameNames = { maze: 'Maze', disks: 'Disks', color: 'Color by number' };

export const scoreBoardMessages = {
  ...resultErrors,
  ...storageErrors,
  ...storedResultErrors,
  ...scoreBoardErrors,
  name: 'High scores',
  emptyTitle: 'No scores yet',
  emptyText: 'Finish a game, and your score will appear here.',
  ...gameNames,
  league: '{game}: {variant}',
  played: '{count} played',
  perfect: '{count} perfect',
  pictureCount: '{count} finished',
  bestOf: 'Best of {count}',
  showMore: '{count} more',
  showFewer: 'Show fewer',
  rank: 'Rank',
  player: 'Player',
  score: 'Score',
  share: '{percent}%',
  outOf: '{score} of {bestScore}',
  stars: 'Stars: {count} of 3',
  time: 'Time',
  date: 'Date',
  assisted: 'Assisted',
  newest: 'New',
  unplaced: 'Your latest score, {score}, ranks {rank} of {count}.',
  recent: 'Recent scores',
  chart: 'Recent scores, oldest first: {scores}',
  recentTimes: 'Recent times',
  timeChart: 'Recent times, oldest first: {times}',
  clear: 'Clear scores',
  clearTitle: 'Clear these scores?',
  clearText: 'All the results on this board will be lost.',
  cancel: 'Cancel',
  close: 'Close',
  dismiss: 'Dismiss',
};
export type ScoreBoardMessages = typeof scoreBoardMessages;
