import { zoomMessages } from '../../canvas/zoom.js';
import { gameMessages } from '../../element/messages.js';
import { raceMessages } from '../../element/controllers/race.js';
import { printMessages } from '../../print/messages.js';
import { mazeErrors } from './rules/errors.js';
import { naming } from './title.js';

export const mazeMessages = {
  ...gameMessages,
  ...zoomMessages,
  ...raceMessages,
  ...printMessages,
  ...mazeErrors,
  ...naming.messages,
  boardHint: 'Arrow keys move. H turns on spoken hints. The More button has all the keys.',
  firstHint: 'Swipe or drag the dot to the star',
  firstKeysHint: 'Walk the dot to the star with the arrow keys',
  pictureHint: 'The way to the star paints a picture',
  starRule: 'Three stars for the best score, two for three quarters of it.',
  fogStarRule:
    'A third step along one passage is needless. Three stars if one step in twenty is, two for one in four.',
  helpText:
    'Walk the dot to the star. Swipe, drag the dot, or tap a cell in sight. ' +
    'A long swipe runs to the next junction. In a large maze, drag slowly to look around.\n' +
    'A new cell gives +5 on the shortest path, −1 next to it and −2 elsewhere. ' +
    'Showing the hint or the path marks your result as assisted.\n' +
    'In a picture maze the right way paints a picture. Each swipe or key runs to the next junction, and with Shift a key takes one step.',
  helpKeys:
    'Arrows, WASD, IJKL: move\n' +
    'Q E Z C, U O M .: move diagonally, on hexagons and circles\n' +
    'Shift and a direction: run to the next junction\n' +
    'H, B, P, Y: hint, trail, path, score\n' +
    'G: who leads a race\n' +
    '+ − *: zoom in, zoom out, show all',
  steps: 'Steps',
  hint: 'Hint',
  breadcrumbs: 'Trail',
  path: 'Path',
  run: 'Run',
  shown: '{name} on.',
  hidden: '{name} off.',

  up: 'up',
  upRight: 'up-right',
  right: 'right',
  downRight: 'down-right',
  down: 'down',
  downLeft: 'down-left',
  left: 'left',
  upLeft: 'up-left',
  move: 'Move {direction}',
  gridPlace: 'Row {major}, column {minor}.',
  ringPlace: 'Ring {major}, cell {minor}.',
  openWays: 'Open: {ways}.',
  visitedWays: 'Visited: {ways}.',
  hintWay: 'Hint: {way}.',
  finishPlace: 'Finish: {place}',
  onBridge: 'On a bridge.',
  underBridge: '{way} under a bridge',
  blocked: 'Wall.',
  twoWays: 'Two ways lead there. Use a diagonal.',
  outOfSight: 'That cell is not in sight.',
  leadAtEnd: 'In fog the winner shows at the end.',
  scoreAtEnd: 'In fog the score shows at the end.',

  solved: 'Solved!',
  solvedWithHelp: 'Solved with help',
  perfect: 'Solved without a wrong step!',
  secondsGap: '{value} s',
  stepsGap: '{value} steps',
  outOf: '{value} of {best}',
  fewestSteps: 'Fewest steps',
  needlessSteps: 'Needless steps',

  size: 'Size',
  tallSize: 'Tall',
  customize: 'More options and sizes',
  startAtSize: 'Start at this size',
  shape: 'Shape',
  difficulty: 'Difficulty',
  picture: 'Picture',
  hiddenPicture: 'What the path paints',
  surprise: 'A surprise',
  word: 'A word',
  samePicture: 'Same picture',
  wordField: 'A name or a short word',
  choosePicture: 'Choose a picture',
  makeMaze: 'Make the maze',
  nextPicture: 'Next picture',
  asGenerated: 'Any',
  outline: 'Outline',
  noOutline: 'None',
  watch: 'Watch one being built',
  speed: 'Speed',
  play: 'Play',
  oneStep: 'One step',
  stepCount: 'Step {count} of {total}',
  kruskalStory:
    'Kruskal takes walls away in random order, wherever a wall still parts two regions.',
  primStory: 'Prim grows from one cell, and adds a random cell at its edge each time.',
  wilsonStory:
    'Wilson walks at random until it meets the maze, forgets the loops of that walk, and adds the rest.',
  divisionStory:
    'Division parts an open room with a wall that has one gap, and then does the same to each half.',
  algorithm: 'Algorithm',
  algorithmHint: 'Prim has many short dead ends, Wilson winding paths, and Division long walls.',
  kruskal: 'Kruskal',
  prim: 'Prim',
  division: 'Division',
  wilson: 'Wilson',
  columns: 'Columns',
  rows: 'Rows',
  rings: 'Rings',
  start: 'Start',
  finish: 'Finish',

  sheetTitle: 'Mazes',
  shadePath: 'Find the path and shade all its cells. What appears?',
  mazeCount: 'Number of mazes',
  answersOnPaper:
    'Solutions show only on paper. If you print the solution of the maze that you are playing, that counts as help.',
  answerWithheld:
    'The first maze is in play, so its solution is left out. Print worksheets, in the game, has it.',
  perPage: 'Mazes on a page',
  rising: 'Rising difficulty',
  risingNote: 'The mazes begin small and easy, and end at the size and difficulty above.',
  moreRoom: 'Some pages hold fewer mazes, so that their paths stay wide enough for a pencil.',
  tooFine:
    'Even on a whole page, paths are only {mm} mm wide. A smaller maze is easier to draw in.',
  download: 'Download this maze',
  downloadPng: 'Download PNG',
  withSolution: 'Show the solution',
};
export type MazeMessages = typeof mazeMessages;
