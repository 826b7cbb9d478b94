import { translator } from '../../../i18n/page-text.js';

export const messages = {
  resume: 'Resume',
  resumeGame: 'Resume {name}',
  play: 'Play',
  playGame: 'Play {name}',
  showMore: '{count} more',
  continue: 'Continue',
  alsoUnderway: 'Also under way',
  journeyStanding: { one: 'Level {level}, {count} star', other: 'Level {level}, {count} stars' },
  journeyFinished: 'Finished, {count} stars',
  journeyBlurb: '{count} levels, from easy to expert',
  journey: 'The journey',
  install: 'Install',
  draw: 'Draw',
  packs: 'Worksheets',
  embedGame: 'Embed a game',
  promise: 'No ads, no accounts, and no signal needed.',
  offlineReady: 'Available offline',
  today: 'Today, {day}',
  streakLength: '{count}-day streak',
  homeworkNamed: 'Homework: {name}',
  calendar: 'Calendar',
};

export const t = translator('app', messages);
