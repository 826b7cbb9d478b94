import { translator } from '../../../i18n/page-text.js';

export const messages = {
  late: 'late',
  streak: 'Streak',
  bestStreak: 'Best streak',
  pastDayNote: 'A past day can be played, and is marked as late.',
  streakNote: 'Any one of the three keeps your streak.',
  share: 'Share',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  dayTally: '{day}: {count} of {total}',
  streakLength: '{count}-day streak',
};

export const t = translator('app', messages);
