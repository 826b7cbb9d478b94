import type { Values } from '../core/errors.js';
import { optionErrors } from '../core/options.js';
import { saveErrors } from '../core/saved-game.js';
import { storageErrors } from '../storage/database.js';
import { shelfErrors } from '../storage/shelf.js';
import { noticeMessages } from './notices.js';

/** A text with `{placeholders}`, or a function for languages that need plurals or cases. */
export type Message = string | ((values: Values) => string);

/** Replacements for any of an element's texts. An error's text goes by its code. */
export type Messages<Defaults> = { [Key in keyof Defaults]?: Message };

export type Text<Defaults> = (key: keyof Defaults & string, values?: Values) => string;

/** The texts that all three games have. */
export const gameMessages = {
  ...optionErrors,
  ...saveErrors,
  ...storageErrors,
  ...shelfErrors,
  ...noticeMessages,
  close: 'Close',
  cancel: 'Cancel',
  loading: 'Loading…',
  score: 'Score',
  time: 'Time',
  assisted: 'Assisted',
  newGame: 'New game',
  playAgain: 'Play again',
  tapToPlay: 'Tap to play',
  pause: 'Pause',
  paused: 'Paused',
  pausedHint: 'Paused. Press Enter to go on.',
  resume: 'Resume',
  more: 'More',
  help: 'How to play',
  helpPause: 'Esc: pause or resume',
  undo: 'Undo',
  redo: 'Redo',
  startOverTitle: 'Start over?',
  startOverText: 'Your progress in this game will be lost.',
  startOver: 'Start over',
};
export type GameMessages = typeof gameMessages;
