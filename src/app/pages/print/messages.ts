import { translator } from '../../../i18n/page-text.js';

export const messages = {
  packIntro:
    'Put pictures to color, color by sums and mazes together as one pack, with the answers last.',
  addToThisPack: 'Add to the pack',
  addCodes: 'Add QR codes that open the puzzles on screen',
  codeOverflow: 'A picture is too large for a QR code, and prints without one.',
  remove: 'Remove',
};

export const t = translator('app', messages);
