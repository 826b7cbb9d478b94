import { translator } from '../../../i18n/page-text.js';

export const messages = {
  starTotal: '{earned} of {count} stars',
  playLevel: 'Play level {level}',
  alsoOpen: 'Also open',
  journeyDone: 'You have finished the journey.',
  closedLevel: 'Level {level}, not open yet',
  levelStars: 'Level {level}, stars: {count} of 3',
};

export const t = translator('app', messages);
