import { translator } from '../../../i18n/page-text.js';

export const messages = {
  yourName: 'Your name, if you like',
  assistedChallenge: 'Can you beat my {result}, with help?',
  reply: 'My reply: {result}. Open it to see who won.',
  challenge: 'Can you beat my {result}?',
  share: 'Share',
  putOnSite: 'Put it on a site',
  tooLargeForLink: 'This is too large for a link that chat apps carry.',
  sendAsFile: 'Send it as a file, which opens under Pictures.',
  saveAsFile: 'Save as a file',
  tooLongForCode: 'This link is too long for a QR code.',
  link: 'Link',
  copy: 'Copy',
  send: 'Send',
  qrCode: 'QR code, to fill the screen',
  qrCodeNote: 'Tap the code to fill the screen.',
  shareFailed: 'Sharing did not work here. Copy the link instead.',
  linkCopied: 'The link is copied.',
  copyAsCode: 'Copy as a code, with no link',
  codeIsCopied: 'The code is copied.',
  copyLinkByHand: 'Select the link and copy it by hand.',
  pictureShareTitle: 'Playtags: a picture to color',
};

export const t = translator('app', messages);
