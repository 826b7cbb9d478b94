import { translator } from '../../../i18n/page-text.js';

export const messages = {
  clearScoresText:
    'All results will be lost, and with them your calendar, your streaks and the stars of the journey.',
  journey: 'The journey',
  streak: 'Streak',
  play: 'Play',
};

export const t = translator('app', messages);
