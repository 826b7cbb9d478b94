import { gameMessages } from '../../element/messages.js';
import { raceMessages } from '../../element/controllers/race.js';
import { fitMessages } from './fit/messages.js';
import { diskErrors } from './rules/options.js';
import { naming } from './title.js';

export const diskMessages = {
  ...gameMessages,
  ...diskErrors,
  ...raceMessages,
  ...naming.messages,
  ...fitMessages,
  boardHint: 'Arrow keys aim and Enter places. F finds a free spot and stops the clock.',
  starRule: 'Three stars for reaching par, two for half of it.',
  mode: 'Mode',
  difficulty: 'Difficulty',
  fitCount: 'Number of puzzles',
  otherModes: 'Other modes',
  helpText:
    'Fit as many disks on the board as you can. They may touch, but not overlap or stick out. ' +
    'Tap to place one, or drag to aim and lift to place. Lift off the board to cancel.\n' +
    'In Classic the clock starts with your first disk and gets shorter with each one. ' +
    'Zen has no clock, refuses bad spots and lets you undo.\n' +
    'In Pop, choose a disk from the tray. Three or more of one color that touch pop, and score their number squared. ' +
    'Stones never pop.\n' +
    'Find spot stops the clock for the rest of the game and marks your result as assisted. ' +
    'Par is what a simple packing bot places from the same deal.',
  helpKeys:
    'Arrows, WASD: aim; hold to glide\n' +
    'Shift and an arrow: aim finely\n' +
    'Enter, Space: place the disk\n' +
    'F: find a free spot\n' +
    '1, 2, 3: choose a disk, in Pop\n' +
    'G: who leads a race\n' +
    'Backspace, Shift+Backspace: undo and redo, in Zen',
  goal: 'Fit as many disks on the board as you can.',
  disks: 'Disks',
  oneDisk: 'Disk',
  classic: 'Classic',
  popGoal: 'Make three of one color touch.',
  popStarRule: 'Three stars for {three} points, two for {two}.',
  tray: 'Disks to choose from',
  trayDisk: '{kind}, radius {radius}',
  unfitDisk: '{disk}, fits nowhere',
  nextDisk: 'Next',
  target: 'Goal',
  kind0: 'Orange dot',
  kind1: 'Blue triangle',
  kind2: 'Green square',
  kind3: 'Purple cross',
  kind4: 'Stone',
  joins: '{kind}, in a group of {count}.',
  wouldPop: '{kind}, pops {count}.',
  popped: 'Popped {count}. Score: {score}.',
  moves: 'Moves',
  trayFull: 'No disk of the tray fits anywhere.',
  fitsNowhere: 'This disk fits nowhere. Choose another.',
  timeLimit: 'Time for each disk',
  seconds: '{seconds} s',
  noClock: 'No clock',
  findSpot: 'Find spot',
  place: 'Place',

  aim: 'Radius {radius} at {x}, {y}: {verdict}. Placed: {count}.',
  free: 'free',
  overlapping: 'overlaps a disk',
  stickingOut: 'sticks out',
  placed: 'Placed.',
  aimFirst: 'Aim at a free spot first.',
  refused: 'It does not fit there.',

  gameOver: 'Game over',
  boardFull: 'Board filled!',
  overlap: 'That disk overlaps another.',
  'out-of-bounds': 'That disk is not wholly on the board.',
  timeout: 'Time ran out.',
  'no-room': 'Well packed: the next disk fits nowhere.',
  covered: 'Covered',
  percent: '{value}%',
  par: 'Par',
};
export type DiskMessages = typeof diskMessages;
