import { translator } from '../../../i18n/page-text.js';

export const messages = {
  byMakers: 'by {makers}, {license}',
  aboutPlaytags:
    'Playtags is free software under the MIT License. It has no ads, accounts or tracking. Your games, scores and photos stay on this device.',
  aboutTranslations: 'Every language but English was translated by a language model.',
  pictures: 'Pictures',
  aboutGallery: 'The gallery is adapted from this artwork, redrawn as cells in fewer colors:',
  font: 'Font',
  software: 'Software',
  noticesFile: 'The notices file has each license in full.',
};

export const t = translator('app', messages);
