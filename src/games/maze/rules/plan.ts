import { isWhole } from '../../../core/checks.js';
import { readChoice, readSwitch } from '../../../core/options.js';
import type { Picture } from '../../../pictures/model/picture.js';
import { ALGORITHMS, DIFFICULTIES, SHAPES, type Algorithm } from './choices.js';
import { mazeError } from './errors.js';
import { readOutline } from './outlines.js';
import { readReveal } from './reveal/option.js';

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
  /** `easy`, `medium`, `hard`, or `expert`, which is hard from either end. Without it the maze is as its generator made it. */
  difficulty?: string;
  /** The percentage of dead ends to open, from 0 (the default) to 100. */
  loops?: number;
  /** Passages cross over and under. For squares only. */
  bridges?: boolean;
  /** `heart`, `star`, `pumpkin`, `tree`, `fish`, or a picture whose blank cells are outside. */
  outline?: string | Picture;
  /**
   * The solution paints this picture: a gallery id, a packed picture, a `Picture`, `surprise`, or a
   * word as in `word:Anna`. For squares, up to 200 a side. Without a size, one that suits it is chosen.
   */
  reveal?: string | Picture;
}

/** All that it takes to make one particular maze. What is off is absent. */
export interface MazePlan extends Readonly<MazeOptions> {
  readonly shape: string;
  readonly algorithm: string;
  readonly seed: string;
  readonly outline?: string;
  readonly reveal?: string;
}

export interface Limits {
  side: number;
  rings: number;
}
export const GENERATION_LIMITS: Limits = { side: 1000, rings: 500 };
const MOST_REVEAL_SIDE = 200;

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

/** Throws if the other options leave no way to paint a picture. */
function checkFitsReveal({ shape, difficulty, loops, bridges, outline }: MazePlan): void {
  if (shape !== 'square') throw mazeError('reveal-needs-squares');
  const conflicts = { loops, bridges, outline, 'difficulty=expert': difficulty === 'expert' };
  const [option] = Object.entries(conflicts).find(([, isOn]) => isOn) ?? [];
  if (option) throw mazeError('reveal-conflict', { option });
}

function checkSize(shape: string, { columns, rows, rings, reveal }: MazeOptions, limits: Limits) {
  if (reveal && columns === undefined && rows === undefined) return {};
  if (shape === 'circle') {
    if (isWhole(rings, 2, limits.rings)) return { rings };
    throw mazeError('bad-rings', { value: String(rings), limit: limits.rings });
  }
  const limit = reveal ? MOST_REVEAL_SIDE : limits.side;
  if (isWhole(columns, 2, limit) && isWhole(rows, 2, limit)) return { columns, rows };
  throw mazeError('bad-size', { value: `${columns}x${rows}`, limit });
}

/** Fills in defaults and checks the rest, or throws a `GameError`. */
export function checkPlan(options: MazeOptions, limits: Limits): MazePlan {
  const shape = readChoice('shape', String(options.shape ?? 'square'), SHAPES);
  const { difficulty, outline, reveal } = options;
  const loops = readLoops(options.loops ?? 0);
  const plan = {
    shape,
    algorithm: readAlgorithm(String(options.algorithm ?? 'kruskal'), shape),
    seed: String(options.seed).trim(),
    ...checkSize(shape, options, limits),
    ...(difficulty && { difficulty: readChoice('difficulty', String(difficulty), DIFFICULTIES) }),
    ...(loops > 0 && { loops }),
    ...(readBridges(options.bridges, shape) && { bridges: true }),
    ...(outline && { outline: readOutline(outline) }),
    ...(reveal && { reveal: readReveal(reveal) }),
  };
  if (reveal) checkFitsReveal(plan);
  return plan;
}

/** A maze as its generator alone makes it. */
export const isPlain = ({ difficulty, loops, bridges, outline }: MazePlan): boolean =>
  !(difficulty || loops || bridges || outline);
