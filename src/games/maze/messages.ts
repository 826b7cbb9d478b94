import { zoomMessages } from '../../canvas/zoom.js';
import type { Translate } from '../../i18n/messages.js';
import { gameMessages } from '../../element/messages.js';
import { raceMessages } from '../../element/controllers/race.js';
import { printMessages } from '../../print/messages.js';
import type { Difficulty, Shape } from './rules/choices.js';
import { mazeErrors } from './rules/errors.js';
import type { MazePuzzle } from './rules/options.js';
import { isOutlineName } from './rules/outlines.js';
import type { MazePlan } from './rules/plan.js';

export const mazeMessages = {
  ...gameMessages,
  ...zoomMessages,
  ...raceMessages,
  ...printMessages,
  ...mazeErrors,
  name: 'Maze',
  boardHint: 'Arrow keys move. H turns on spoken hints. The More button has all the keys.',
  firstHint: 'Swipe or drag the dot to the star',
  firstKeysHint: 'Walk the dot to the star with the arrow keys',
  starRule: 'Three stars for the best score, two for three quarters of it.',
  helpText:
    'Walk the dot to the star. Swipe, drag the dot, or tap a cell in sight. ' +
    'A long swipe runs to the next junction.\n' +
    'A new cell gives +5 on the shortest path, −1 next to it and −2 elsewhere. ' +
    'Showing the hint or the path marks your result as assisted.',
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

  solved: 'Solved!',
  perfect: 'Solved without a wrong step!',
  secondsGap: '{value} s',
  stepsGap: '{value} steps',
  outOf: '{value} of {best}',
  fewestSteps: 'Fewest steps',

  size: 'Size',
  tallSize: 'Tall, to fill a phone',
  customize: 'Shape and size',
  shape: 'Shape',
  square: 'Square',
  hex: 'Hexagon',
  triangle: 'Triangle',
  circle: 'Circle',
  difficulty: 'Difficulty',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  asGenerated: 'Plain',
  outline: 'Outline',
  noOutline: 'None',
  heart: 'Heart',
  star: 'Star',
  pumpkin: 'Pumpkin',
  tree: 'Tree',
  fish: 'Fish',
  pictureOutline: 'Picture',
  loops: 'Loops {percent}%',
  bridges: 'Bridges',
  fog: 'Fog',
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
  gridSize: '{columns}×{rows}',
  ringSize: '{rings} rings',
  variant: '{shape} {size}',
  start: 'Start',
  finish: 'Finish',

  sheetTitle: 'Mazes',
  mazeCount: 'Number of mazes',
  perPage: 'Mazes on a page',
  download: 'Download this maze',
  downloadPng: 'Download PNG',
  withSolution: 'Show the solution',
};
export type MazeMessages = typeof mazeMessages;

export function sizeLabel(
  { columns = 0, rows = 0, rings }: MazePlan,
  text: Translate<MazeMessages>,
): string {
  return rings ? text('ringSize', { rings }) : text('gridSize', { columns, rows });
}

export function puzzleLabel(puzzle: MazePuzzle, text: Translate<MazeMessages>): string {
  const { difficulty, outline, loops, bridges, fog } = puzzle;
  return [
    text('variant', { shape: text(puzzle.shape as Shape), size: sizeLabel(puzzle, text) }),
    difficulty && text(difficulty as Difficulty),
    outline && text(isOutlineName(outline) ? outline : 'pictureOutline'),
    loops && text('loops', { percent: loops }),
    bridges && text('bridges'),
    fog && text('fog'),
  ]
    .filter(Boolean)
    .join(text('comma'));
}
