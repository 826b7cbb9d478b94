import { translator } from '../i18n/page-text.js';

export const messages = {
  fullScreen: 'Full screen',
};

export const t = translator('app', messages);
