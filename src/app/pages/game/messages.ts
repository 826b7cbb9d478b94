import { translator } from '../../../i18n/page-text.js';

export const messages = {
  outlineFromPicture: 'Outline from a picture',
  makeMaze: 'Make the maze',
  addToPack: 'Add to a print pack',
  mainNavigation: 'Main',
  share: 'Share',
  sendReply: 'Send a reply',
  challengeFriend: 'Challenge a friend',
  raceBest: 'Race your best',
  tryAgain: 'Try again',
  playAgain: 'Play again',
  seeDay: 'See your day',
  nextLevel: 'Next level',
  seeJourney: 'See your journey',
};

export const t = translator('app', messages);
