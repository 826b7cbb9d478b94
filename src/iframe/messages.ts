import { translator } from '../i18n/page-text.js';

export const messages = {
  goOnInApp: 'Go on in the app',
  noNewTab: 'This page does not let the game open a new tab.',
  noPlatform: 'No learning platform was found, so your work is not kept or reported.',
  platformNotSaving: 'The learning platform is not saving your work. Check the connection.',
  fullScreen: 'Full screen',
};

export const t = translator('app', messages);
