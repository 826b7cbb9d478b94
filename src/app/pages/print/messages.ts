import { translator } from '../../../i18n/page-text.js';

export const messages = {
  newPack: 'Begin a new pack',
  packsIntro:
    'A pack is printed, or sent as homework in a link. A picture can ask questions, such as times tables or your own spelling words.',
  yourPacks: 'Your packs',
  allPacks: 'All packs',
  packName: 'Name',
  missingPack:
    'That pack is not on this device. A pack travels by Send as homework, or in a backup.',
  fullPack: 'A pack holds up to {limit} parts.',
  addToThisPack: 'Add to the pack',
  addCodes: 'Add QR codes that open the puzzles on screen',
  codeOverflow: 'A picture is too large for a QR code, and prints without one.',
  screenOnly: 'not printed',
  moveUp: 'Move up',
  moveDown: 'Move down',
  movedPart: '{name} is now number {number}.',
  remove: 'Remove',
  removePart: 'Remove “{name}”?',
  sendPack: 'Send as homework',
  packResults: 'Results',
  allResults: 'Homework results',
  copyPack: 'Make a copy',
  copyName: '{name} (copy)',
  copyIsFresh: '“{name}” has the same choices, with new puzzles.',
  deletePack: 'Delete',
  deletePackTitle: 'Delete “{name}”?',
  deletePackText: 'Homework that was sent from it keeps working, and its results stay.',
};

export const t = translator('app', messages);
