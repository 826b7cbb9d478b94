import { isWhole } from '../../../core/checks.js';
import { readChoice, readSwitch } from '../../../core/options.js';
import type { Picture } from '../../../pictures/model/picture.js';
import { ALGORITHMS, DIFFICULTIES, SHAPES, type Algorithm } from './choices.js';
import { mazeError } from './errors.js';
import { readOutline } from './outlines.js';

export interface MazeOptions {
  /** Cells across, from 2 to 1000. */
  columns?: number;
  /** Cells down, from 2 to 1000. */
  rows?: number;
  /** From 2 to 500. A circle takes this instead of columns and rows. */
  rings?: number;
  /** `square` (the default), `hex`, `triangle` or `circle`. */
  shape?: string;
  /** `kruskal` (the default), `prim`, `wilson` or, for squares, `division`. */
  algorithm?: string;
  /** The same seed gives the same maze. Without one, a random one is chosen. */
  seed?: string | number;
  /** `easy`, `medium` or `hard`. Without it the maze is as its generator made it. */
  difficulty?: string;
  /** The percentage of dead ends to open, from 0 (the default) to 100. */
  loops?: number;
  /** Passages cross over and under. For squares only. */
  bridges?: boolean;
  /** `heart`, `star`, `pumpkin`, `tree`, `fish`, or a picture whose blank cells are outside. */
  outline?: string | Picture;
}

/** All that it takes to make one particular maze. What is off is absent. */
export interface MazePlan extends Readonly<MazeOptions> {
  readonly shape: string;
  readonly algorithm: string;
  readonly seed: string;
  readonly outline?: string;
}

export interface Limits {
  side: number;
  rings: number;
}
export const GENERATION_LIMITS: Limits = { side: 1000, rings: 500 };

export function readAlgorithm(text: string, shape = 'square'): Algorithm {
  const algorithm = readChoice('algorithm', text, ALGORITHMS);
  if (algorithm === 'division' && shape !== 'square') throw mazeError('division-needs-squares');
  return algorithm;
}

export function readLoops(value: string | number): number {
  const percent = Number(String(value).replace(/\s*%$/, ''));
  if (isWhole(percent, 0, 100)) return percent;
  throw mazeError('bad-loops', { value });
}

export function readBridges(value: unknown, shape = 'square'): boolean {
  const isOn = readSwitch('bridges', value);
  if (isOn && shape !== 'square') throw mazeError('bridges-need-squares');
  return isOn;
}

function checkSize(shape: string, { columns, rows, rings }: MazeOptions, limits: Limits) {
  if (shape === 'circle') {
    if (isWhole(rings, 2, limits.rings)) return { rings };
    throw mazeError('bad-rings', { value: String(rings), limit: limits.rings });
  }
  if (isWhole(columns, 2, limits.side) && isWhole(rows, 2, limits.side)) return { columns, rows };
  throw mazeError('bad-size', { value: `${columns}x${rows}`, limit: limits.side });
}

/** Fills in defaults and checks the rest, or throws a `GameError`. */
export function checkPlan(options: MazeOptions, limits: Limits): MazePlan {
  const shape = readChoice('shape', String(options.shape ?? 'square'), SHAPES);
  const { difficulty, outline } = options;
  const loops = readLoops(options.loops ?? 0);
  return {
    shape,
    algorithm: readAlgorithm(String(options.algorithm ?? 'kruskal'), shape),
    seed: String(options.seed).trim(),
    ...checkSize(shape, options, limits),
    ...(difficulty && { difficulty: readChoice('difficulty', String(difficulty), DIFFICULTIES) }),
    ...(loops > 0 && { loops }),
    ...(readBridges(options.bridges, shape) && { bridges: true }),
    ...(outline && { outline: readOutline(outline) }),
  };
}

/** A maze as its generator alone makes it. */
export const isPlain = ({ difficulty, loops, bridges, outline }: MazePlan): boolean =>
  !(difficulty || loops || bridges || outline);
