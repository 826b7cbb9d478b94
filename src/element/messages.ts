import { loadErrors } from '../core/loading.js';
import { optionErrors } from '../core/options.js';
import { saveErrors } from '../core/saved-game.js';
import { storedGameErrors, storageErrors } from '../storage/errors.js';
import { noticeMessages } from './controllers/notices.js';

/** The texts that all games have. */
export const gameMessages = {
  ...optionErrors,
  ...saveErrors,
  ...storageErrors,
  ...storedGameErrors,
  ...loadErrors,
  ...noticeMessages,
  comma: ', ',
  close: 'Close',
  cancel: 'Cancel',
  tryAgain: 'Try again',
  loading: 'Loading…',
  score: 'Score',
  time: 'Time',
  assisted: 'Assisted',
  stars: 'Stars: {count} of 3',
  assistedStars: 'With help, two at most.',
  newBest: 'New best!',
  newGame: 'New game',
  replay: 'Replay',
  playAgain: 'Play again',
  anotherKind: 'Another kind',
  tapToPlay: 'Tap to play',
  pause: 'Pause',
  paused: 'Paused',
  pausedHint: 'Paused. Press Enter to go on.',
  resume: 'Resume',
  more: 'More',
  show: 'Show',
  pad: 'Arrows and zoom',
  help: 'How to play',
  helpPause: 'Esc: pause or resume',
  undo: 'Undo',
  redo: 'Redo',
  nothingToUndo: 'Nothing to undo.',
  nothingToRedo: 'Nothing to redo.',
  whoLeads: 'Who leads?',
  startOverTitle: 'Start over?',
  startOverText: 'Your progress in this game will be lost.',
  startOver: 'Start over',
};
/** Every game also has its name, and its help: a paragraph a line, keys as `Key: meaning`. */
export type CommonMessages = typeof gameMessages &
  Record<'name' | 'helpText' | 'helpKeys' | 'boardHint' | 'starRule', string>;
