import type { Context } from '../../../canvas/shapes.js';
import { scratchCanvas } from '../../../canvas/surface.js';
import type { Options } from '../../../core/options.js';
import type { Difficulty, Shape } from '../rules/choices.js';
import { provideExpert } from '../rules/expert/provide.js';
import { planFrom } from '../rules/options.js';
import { rules } from '../rules/rules.js';
import { drawThumbnail } from '../thumbnail.js';

const SIDE_PX = 192;

/** A shape, a picture maze, a difficulty, or the empty text for none. */
export type Kind = Shape | 'picture' | Difficulty | '';

/** The small maze that stands for each choice. One with a difficulty shows its route. */
const SAMPLES: Record<Kind, Options> = {
  square: { size: '5' },
  hex: { shape: 'hex', size: '5x6' },
  triangle: { shape: 'triangle', size: '7x5' },
  circle: { shape: 'circle', size: '4' },
  picture: { size: '9' },
  easy: { size: '7', difficulty: 'easy' },
  medium: { size: '7', difficulty: 'medium' },
  hard: { size: '7', difficulty: 'hard' },
  expert: { size: '7', difficulty: 'expert' },
  '': { size: '7' },
};

/** A picture maze is too fine for so small a drawing, so this is painted over a plain one. */
const HEART = ['.XX.XX.', 'XoXXXXX', 'XXXXXXX', '.XXXXX.', '..XXX..', '...X...'];
const HEART_COLORS: Record<string, string> = { X: '#e5383b', o: '#ffb3b5' };

function paintHeart(context: Context): void {
  for (const [row, signs] of HEART.entries()) {
    for (const [column, sign] of [...signs].entries()) {
      if (!(sign in HEART_COLORS)) continue;
      context.fillStyle = HEART_COLORS[sign]!;
      context.fillRect(column + 1, row + 2, 1.05, 1.05);
    }
  }
}

function draw(kind: Kind): HTMLCanvasElement {
  const walk = rules.start(planFrom({ seed: 'sample', ...SAMPLES[kind] }));
  const context = scratchCanvas(SIDE_PX, SIDE_PX);
  const isMastered = walk.maze.difficulty !== undefined;
  drawThumbnail(context, SIDE_PX, walk, { isMastered, isFinished: kind === 'picture' });
  if (kind === 'picture') paintHeart(context);
  return context.canvas;
}

/** Gives each kind's picture, drawn once. */
export function samplePictures(): (kind: Kind) => HTMLCanvasElement {
  provideExpert();
  const drawn: Partial<Record<Kind, HTMLCanvasElement>> = {};
  return (kind) => (drawn[kind] ??= draw(kind));
}
