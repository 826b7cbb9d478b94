// The small boards that stand for the kinds of game under New game.
import { scratchCanvas } from '../../canvas/surface.js';
import { seededRandom } from '../../core/random.js';
import { fitFaces, stoneFace } from './fit/faces.js';
import type { Difficulty } from './rules/choices.js';
import { puzzleFrom } from './rules/options.js';
import { rules } from './rules/rules.js';
import { drawSmallBoard, drawThumbnail, packed, SMALL_FLOOR } from './thumbnail.js';

export type Kind = Difficulty | 'classic' | 'zen' | 'pop';

const SIDE_PX = 240;
/** The radius of the smallest disk. The harder the puzzle, the more of them its picture holds. */
const LEAST_RADIUS = { easy: 27, medium: 20, hard: 14 };
const PIECE_COUNT = 40;

function fitPieces(difficulty: Difficulty) {
  const random = seededRandom(difficulty);
  const faces = fitFaces(false);
  const pieces = Array.from({ length: PIECE_COUNT }, (_, turn) => {
    const size = random(faces.length);
    const radius = Math.round(LEAST_RADIUS[difficulty] * (1 + size / 6));
    return { radius, face: turn % 3 === 0 ? stoneFace(turn, false) : faces[size]! };
  });
  return packed(pieces);
}

export function drawSample(kind: Kind): HTMLCanvasElement {
  const context = scratchCanvas(SIDE_PX, SIDE_PX);
  if (kind === 'classic' || kind === 'zen' || kind === 'pop')
    drawThumbnail(context, SIDE_PX, rules.start(puzzleFrom({ mode: kind, seed: kind })), {});
  else drawSmallBoard(context, SIDE_PX, SMALL_FLOOR, fitPieces(kind));
  return context.canvas;
}
