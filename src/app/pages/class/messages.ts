import { translator } from '../../../i18n/page-text.js';

export const messages = {
  handInsIntro:
    'Open the links that your pupils send you, or paste them here. You can paste a whole chat at once.',
  noHandInsFor: 'Nothing has been handed in for “{name}” yet.',
  pastedHandIns: 'Links or codes',
  addHandIns: 'Add hand-ins',
  addToTable: 'Add to the table',
  noHandInFound: 'There is no hand-in in this text. Each one has a code that begins with PT1x.',
  handInsAdded: 'Hand-ins added: {count}.',
  handInsKnown: 'Already counted: {count}.',
  handInsDamaged: 'Damaged or incomplete: {count}. Ask for a new link.',
  whichHomework: 'Homework',
  outdatedTable:
    'The pack’s puzzles have changed since this homework was sent. A new link has a table of its own.',
  pupilCount: 'pupils: {count}',
  finishedAll: 'Finished everything: {count} of {total}',
  pupilColumn: 'Name',
  finishedColumn: 'Finished',
  timeColumn: 'Time',
  helpColumn: 'Help',
  wrongColumn: 'Wrong answers',
  secondsColumn: 'Seconds',
  percentColumn: 'Percent done',
  lastWorked: 'Last worked on: {date}',
  questionColumn: 'Question',
  pupilsColumn: 'Pupils',
  puzzleColumn: 'Puzzle',
  numberedPuzzle: 'Puzzle {number}',
  finishedCount: '{count} of {total}',
  notBegun: 'Not begun',
  mostOftenWrong: 'Most often wrong',
  wrongQuestions: 'Wrong questions',
  puzzlesSet: 'Puzzles',
  handInCaveat:
    'A hand-in is the pupil’s own report. It does not prove who did the work, or that it was done without other help or an earlier try, and someone who knows how can forge one.',
  printTable: 'Print',
  downloadCsv: 'Download CSV',
  removeRow: 'Remove from the table',
  deleteTable: 'Delete this table',
  removeRowText: 'To get it back, you would have to open or paste the hand-in again.',
  deleteTableText: 'To get it back, you would have to open or paste every hand-in again.',
};

export const t = translator('app', messages);
