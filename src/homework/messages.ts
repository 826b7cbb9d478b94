import { translator } from '../i18n/page-text.js';

export const messages = {
  pupilName: 'Your name',
  beginHomework: 'Start',
  needsPupilName: 'Type your name first.',
  pupilNameTaken:
    'Someone of this name has begun here. If that is you, choose your name from the list. If not, add a letter of your last name.',
  earlierPupils: 'Begun on this device',
  homeworkPuzzle: 'Puzzle {number} of {total}',
  homeworkPercent: '{percent}% done',
  homeworkBegun: 'Begun',
  homeworkGoOn: 'Go on',
  homeworkDone: 'All done!',
  nextHomeworkPuzzle: 'Next puzzle',
  backToHomework: 'All puzzles',
  handIn: 'Hand in',
  nextPupil: 'Next pupil',
  changePupilName: 'Change name',
  renamingNote:
    'The work done so far gets the new name. Are you someone else? Then begin your own:',
  savePupilName: 'Save',
};

export const t = translator('app', messages);
