import { printMessages } from '../print/messages.js';
import { colorWords } from './model/color-names.js';
import { pictureErrors } from './model/errors.js';
import { patternSizeMessages } from './patterns/catalog.js';
import { sumMessages, titleMessages } from './title.js';

/** The texts of the dialogs that pick, import and print a picture. */
export const pictureMessages = {
  ...printMessages,
  ...pictureErrors,
  ...colorWords,
  ...titleMessages,
  ...patternSizeMessages,

  themeName: '{name}',
  myPictures: 'My pictures',
  album: 'Album',
  morePictures: 'Show {count} more',
  addHint: 'You can also drop or paste one. It never leaves this device.',
  gridSize: '{columns}×{rows}',
  percent: '{value}%',
  renamePicture: 'Rename {name}',
  deletePicture: 'Delete {name}',

  addPicture: 'Add a photo or picture',
  pictureTitle: 'Name',
  cellsAcross: 'Cells across: {count}',
  colorCount: 'Colors: {count}',
  automatic: 'Automatic size and colors',
  crop: 'Crop',
  cropHint: 'Drag the corners on the image, or use the sliders.',
  useCrop: 'Use this part',
  pickSprite: 'Pick a sprite',
  sprite: 'Sprite {number}',
  colorsInside: 'Color the areas',
  otherColors: 'Other colors',
  sourceImage: 'Your image',
  foundKind: 'Taken for: {kind}',
  kind: 'Kind of image',
  photo: 'Photo',
  drawing: 'Drawing',
  pixels: 'Pixel art',
  detail: 'Detail',
  easy: 'Easy',
  detailed: 'Detailed',
  cellCount: 'Cells: {count}',
  blankBackground: 'Leave the background blank',
  paletteChoice: 'Palette',
  imageColors: 'From the image',
  crayons: '{count} crayons',
  ownColors: 'Your own',
  openPalette: 'Open a palette file',
  usePalette: 'Use your palette of {count} colors: {names}',
  chosenFromList: 'Chosen for this picture: {count} of {total}',
  fileNotUsed: '“{name}” was not used. {cause}',
  left: 'Left',
  top: 'Top',
  right: 'Right',
  bottom: 'Bottom',
  fixedPalette: 'Your own colors, such as a box of crayons',
  summary: '{columns}×{rows} cells, {count} colors',
  startColoring: 'Start coloring',

  labels: 'Labels',
  numbers: 'Numbers',
  letters: 'Letters',
  ...sumMessages,
  fewerColors: 'Use {count} colors',

  onePage: 'One page',
  tooSmall:
    'On one page the cells are {value} mm, which is small for a child. In full size it takes {count} pages.',
  coarser: 'Print a coarser picture that fits',
  cellSize: 'Smallest cell',
  millimetres: '{value} mm',
  part: 'Columns {left} to {right}, rows {top} to {bottom}',
};

export type PictureMessages = typeof pictureMessages & { loading: string; cancel: string };
