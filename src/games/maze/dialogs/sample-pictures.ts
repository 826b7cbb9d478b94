import { scratchCanvas } from '../../../canvas/surface.js';
import type { Options } from '../../../core/options.js';
import type { Difficulty, Shape } from '../rules/choices.js';
import { buildExpert } from '../rules/expert/build.js';
import { provideExpert } from '../rules/expert/load.js';
import { planFrom } from '../rules/options.js';
import { rules } from '../rules/rules.js';
import { drawThumbnail } from '../thumbnail.js';

provideExpert(buildExpert);

const SIDE_PX = 192;

/** A shape, a difficulty, or the empty text for none. */
export type Kind = Shape | Difficulty | '';

/** The small maze that stands for each choice. One with a difficulty shows its route. */
const SAMPLES: Record<Kind, Options> = {
  square: { size: '5' },
  hex: { shape: 'hex', size: '5x6' },
  triangle: { shape: 'triangle', size: '7x5' },
  circle: { shape: 'circle', size: '4' },
  easy: { size: '7', difficulty: 'easy' },
  medium: { size: '7', difficulty: 'medium' },
  hard: { size: '7', difficulty: 'hard' },
  expert: { size: '7', difficulty: 'expert' },
  '': { size: '7' },
};

function draw(kind: Kind): HTMLCanvasElement {
  const walk = rules.start(planFrom({ seed: 'sample', ...SAMPLES[kind] }));
  const context = scratchCanvas(SIDE_PX, SIDE_PX);
  drawThumbnail(context, SIDE_PX, walk, { isMastered: walk.maze.difficulty !== undefined });
  return context.canvas;
}

/** Gives each kind's picture, drawn once. */
export function samplePictures(): (kind: Kind) => HTMLCanvasElement {
  const drawn: Partial<Record<Kind, HTMLCanvasElement>> = {};
  return (kind) => (drawn[kind] ??= draw(kind));
}
