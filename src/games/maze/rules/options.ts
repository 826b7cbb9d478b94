import { isWhole } from '../../../core/checks.js';
import { parseSeed, readChoice, type OptionParser, type Options } from '../../../core/options.js';
import { CLASSIC_SIDES, SHAPES } from './choices.js';
import { mazeError } from './errors.js';
import { checkPlan, readAlgorithm, type Limits, type MazePlan } from './maze.js';

export const PLAY_LIMITS: Limits = { side: 200, rings: 100 };
const DEFAULT_SIZE = '10';
const TALL_ROWS = [10, 15, 20];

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

/** Sizes in the proportions of a phone's screen. A circle has none. */
export function tallSizes(shape: string): string[] {
  if (shape === 'circle') return [];
  const rowsToColumns = shape === 'hex' ? 0.54 : 0.6;
  return TALL_ROWS.map((rows) =>
    sizeOf({ columns: columnsFor(shape, Math.round(rows * rowsToColumns)), rows }),
  );
}

export function planFrom(options: Options): MazePlan {
  const [columns, rows = columns] = (options.size ?? DEFAULT_SIZE).split('x').map(Number);
  return checkPlan({ ...options, columns, rows, rings: columns }, PLAY_LIMITS);
}

export function optionsOf(plan: MazePlan): Options {
  return { shape: plan.shape, size: sizeOf(plan), algorithm: plan.algorithm, seed: plan.seed };
}
