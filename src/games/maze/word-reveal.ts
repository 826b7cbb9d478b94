// A typed word as a `reveal`. One in a script that the maze's own font lacks is drawn with the
// device's fonts. Those differ, so it travels as a picture.
import { scratchCanvas } from '../../canvas/surface.js';
import { checkCanvasReadback } from '../../pictures/decode/check-canvas.js';
import { BLANK, isBlank, MAX_SIDE_CELLS, type Picture } from '../../pictures/model/picture.js';
import { mazeError } from './rules/errors.js';
import { readReveal, WORD_PREFIX } from './rules/reveal/option.js';
import { revealOf } from './rules/reveal/pictures.js';
import { checkWordLength, fontHas, WORD_PALETTE } from './rules/reveal/word.js';

/** In cells. At this size the strokes are about two wide, as the route needs. */
const FONT_SIZE = 26;
const MOST_WIDTH = 190;
const LEAST_OPACITY = 128;

function drawWord(word: string): Picture {
  checkCanvasReadback();
  const fontOf = (size: number) => `500 ${size}px sans-serif`;
  const [columns, rows] = [MAX_SIDE_CELLS, 2 * FONT_SIZE];
  const context = scratchCanvas(columns, rows);
  context.font = fontOf(FONT_SIZE);
  const size = FONT_SIZE * Math.min(1, MOST_WIDTH / context.measureText(word).width);
  Object.assign(context, { font: fontOf(size), textAlign: 'center', textBaseline: 'middle' });
  context.fillText(word, columns / 2, rows / 2);
  const { data } = context.getImageData(0, 0, columns, rows);
  // Joined letters cannot be told apart, so the colors go in bands.
  const left = (columns - context.measureText(word).width) / 2;
  const colorOf = (cell: number) =>
    Math.floor(Math.abs((cell % columns) - left) / size) % WORD_PALETTE.length;
  const cells = Array.from({ length: columns * rows }, (_, cell) =>
    data[4 * cell + 3]! >= LEAST_OPACITY ? colorOf(cell) : BLANK,
  );
  return { name: word, columns, rows, palette: WORD_PALETTE, cells };
}

export function revealOfWord(typed: string): string {
  const word = typed.replace(/\s+/g, ' ').trim();
  checkWordLength(word);
  if (fontHas(word)) return readReveal(WORD_PREFIX + word);
  const picture = drawWord(word);
  if (isBlank(picture)) throw mazeError('bad-word', { letter: word });
  return revealOf(picture);
}
