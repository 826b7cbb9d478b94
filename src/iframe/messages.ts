import { translator } from '../i18n/page-text.js';

export const messages = {
  goOnInApp: 'Go on in the app',
  noNewTab: 'This page does not let the game open a new tab.',
  fullScreen: 'Full screen',
};

export const t = translator('app', messages);
