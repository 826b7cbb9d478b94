import { zoomMessages } from '../../canvas/zoom.js';
import { without } from '../../core/options.js';
import type { Translate } from '../../i18n/messages.js';
import { gameMessages } from '../../element/messages.js';
import { pictureMessages } from '../../pictures/messages.js';
import { isOwnId } from '../../pictures/model/own-id.js';
import { optionsOf, type ColorPuzzle } from './rules/options.js';
import { questionMessages } from './questions/messages.js';
import { naming } from './title.js';

export const colorMessages = {
  ...gameMessages,
  ...zoomMessages,
  ...pictureMessages,
  ...naming.messages,
  ...questionMessages,
  boardHint: 'Arrow keys move, Enter fills, and the period key jumps to the next cell to fill.',
  firstHint: 'Tap or drag over the cells marked {label}',
  starRule: 'A slip costs no star, and nor does one more for every twenty cells.',
  tool: 'Tool',
  helpText:
    'Choose a color, then tap the cells that carry its label, or drag from one of them. ' +
    'Any other drag moves the picture, unless you hold still first. ' +
    'Area fills all the cells that are joined to the one you tap. Pinch or use the wheel to zoom.\n' +
    'Every picture keeps its own progress. Photos never leave your device.',
  helpKeys:
    'Arrows: move the cursor; with Shift, paint as you go\n' +
    'Enter, Space: fill the cell; with Shift, its area\n' +
    'Period: jump to the next cell to fill\n' +
    'A label, or [ ], Page Up, Page Down: choose a color\n' +
    'Backspace, Ctrl+Z: undo; with Shift, redo\n' +
    '+ − *: zoom in, zoom out, show all',
  done: 'Done',
  brush: 'Brush',
  area: 'Area',
  move: 'Move',
  next: 'Next',
  fill: 'Fill',
  cursorLeft: 'Cursor left',
  cursorUp: 'Cursor up',
  cursorDown: 'Cursor down',
  cursorRight: 'Cursor right',
  palette: 'Colors',
  swatch: 'Color {label}, {name}, {count} left.',

  cellPlace: 'Row {row}, column {column}: {content}.',
  blankCell: 'blank',
  emptyCell: '{label}, empty',
  rightCell: '{label}, filled',
  otherCell: '{label}, filled with {fill}',
  colorDone: 'Color {label} is done.',
  wrongColor: 'Wrong color.',
  staysBlank: 'This cell stays blank.',
  alreadyFilled: 'Already colored.',

  finished: 'Finished!',
  cellsColored: 'Cells',
  inAlbum: 'Finished pictures',
  nextPicture: 'Next picture',
  wrongFills: 'Wrong fills',

  keepColoring: 'Keep coloring',
  downloadPng: 'Save or share',
  imageKind: 'Save as',
  plainImage: 'Image',
  wallpaper: 'Wallpaper',
  fullScreen: 'Full screen',
  imagePosition: 'Position',
  cutOut: 'Cut-out',
  saveImage: 'Save',
  shareImage: 'Share',

  pictures: 'Pictures',
  rename: 'Rename',
  deleteTitle: 'Delete this picture?',
  deleteText: '“{name}” and your progress in it will be lost.',
  delete: 'Delete',

  options: 'Mode and labels',
  mode: 'Mode',
  guided: 'Guided',
  auto: 'Auto',
  free: 'Free',
  modeHint:
    'Guided marks the cells of your color. Auto always fills in the right color. ' +
    'Free takes any color anywhere. Each mode keeps its own progress.',
};
export type ColorMessages = typeof colorMessages;

/** An own picture's label is its bare name, from which a title is made in any language. */
export function puzzleLabel(puzzle: ColorPuzzle, text: Translate<ColorMessages>): string {
  const options = optionsOf(puzzle);
  const named = isOwnId(puzzle.id) ? without(options, 'questions') : options;
  return naming.title(named, text, puzzle.picture.name);
}
