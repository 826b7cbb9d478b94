import { isWhole } from '../../../core/checks.js';
import {
  parseSeed,
  readChoice,
  readSwitch,
  type OptionParser,
  type Options,
} from '../../../core/options.js';
import { CLASSIC_SIDES, DEFAULT_SIZE, DIFFICULTIES, SHAPES } from './choices.js';
import { mazeError } from './errors.js';
import { gridOf } from './maze.js';
import { areaWithin, readOutline } from './outlines.js';
import {
  checkPlan,
  readAlgorithm,
  readBridges,
  readLoops,
  type Limits,
  type MazeOptions,
  type MazePlan,
} from './plan.js';
import { readReveal } from './reveal/option.js';

export const PLAY_LIMITS: Limits = { side: 200, rings: 100 };
export interface MazePuzzle extends MazePlan {
  /** Only what the player has seen is shown. */
  readonly fog?: true;
}

const TALL_ROWS = 20;

function readSize(value: string, { shape }: Options): string {
  const [, first, second = first] =
    /^(\d+)(?:(?:\s*(?:[x×*,]|by)\s*|\s+)(\d+))?$/i.exec(value) ?? [];
  const [columns, rows] = [Number(first), Number(second)];
  const limit = shape === 'circle' ? PLAY_LIMITS.rings : PLAY_LIMITS.side;
  const isInRange = isWhole(columns, 2, limit) && isWhole(rows, 2, limit);
  if (isInRange && (shape !== 'circle' || columns === rows)) return sizeOf({ columns, rows });
  throw mazeError(shape === 'circle' ? 'bad-rings' : 'bad-size', { value, limit });
}

export const mazeParsers: Record<string, OptionParser> = {
  shape: (text) => readChoice('shape', text, SHAPES),
  size: readSize,
  algorithm: (text, { shape }) => readAlgorithm(text, shape),
  seed: parseSeed,
  difficulty: (text) => readChoice('difficulty', text, DIFFICULTIES),
  loops: (text) => String(readLoops(text) || ''),
  bridges: (_, { shape }, given) => (readBridges(given, shape) ? 'on' : ''),
  outline(_, earlier, given) {
    const outline = readOutline(given);
    areaWithin(gridOf(planFrom(earlier)), outline);
    return outline;
  },
  reveal: (_, earlier, given) => planFrom({ ...earlier, reveal: readReveal(given) }).reveal!,
  fog: (_, __, given) => (readSwitch('fog', given) ? 'on' : ''),
};

export function sizeOf({ columns, rows, rings }: Partial<MazePlan>): string {
  return columns === rows ? String(rings ?? columns) : `${columns}x${rows}`;
}

/** A triangle is narrow, so it takes more of them across to make a board as wide as it is high. */
export function columnsFor(shape: string, rows: number): number {
  return shape === 'triangle'
    ? Math.min(PLAY_LIMITS.side, Math.round(rows * Math.sqrt(3)) - 1)
    : rows;
}

export function classicSizes(shape: string): string[] {
  return CLASSIC_SIDES.map((rows) => sizeOf({ columns: columnsFor(shape, rows), rows }));
}

/** A size in the proportions of a phone's screen. A circle has none. */
export function tallSize(shape: string): string | undefined {
  if (shape === 'circle') return undefined;
  const columns = Math.round(TALL_ROWS * (shape === 'hex' ? 0.54 : 0.6));
  return sizeOf({ columns: columnsFor(shape, columns), rows: TALL_ROWS });
}

export function checkPuzzle(value: MazeOptions & { fog?: unknown }): MazePuzzle {
  return { ...checkPlan(value, PLAY_LIMITS), ...(readSwitch('fog', value.fog) && { fog: true }) };
}

export function planFrom(options: Options): MazePuzzle {
  const size = options.size || (options.reveal ? undefined : DEFAULT_SIZE);
  const [columns, rows = columns] = size?.split('x').map(Number) ?? [];
  return checkPuzzle({ ...options, columns, rows, rings: columns });
}

/** The options that the first release did not have, where they are on. */
export function extrasOf({
  difficulty,
  loops,
  bridges,
  outline,
  reveal,
  fog,
}: MazePuzzle): Options {
  return {
    ...(difficulty && { difficulty }),
    ...(loops && { loops: String(loops) }),
    ...(bridges && { bridges: 'on' }),
    ...(outline && { outline }),
    ...(reveal && { reveal }),
    ...(fog && { fog: 'on' }),
  };
}

export function optionsOf(puzzle: MazePuzzle): Options {
  const { shape, algorithm, seed } = puzzle;
  const hasSize = (puzzle.columns ?? puzzle.rings) !== undefined;
  return { shape, ...(hasSize && { size: sizeOf(puzzle) }), algorithm, seed, ...extrasOf(puzzle) };
}
