import { errorsFrom } from '../../../core/errors.js';
import { parseSeed, readChoice, type OptionParser, type Options } from '../../../core/options.js';
import { DEFAULT_TIME_LIMIT, MODES } from './choices.js';

export const TICK_MS = 100;
export const LEAST_TICKS = 10;
export const MOST_TICKS = 36_000;
const TICKS_A_SECOND = 1000 / TICK_MS;

export interface DiskPuzzle {
  seed: string;
  mode: (typeof MODES)[number];
  /** The starting allowance, or 0 for no clock. */
  ticks: number;
}

export const diskErrors = {
  'bad-time-limit': '“{value}” is not a time limit. Use 1 to {limit} seconds, or off.',
};
const diskError = errorsFrom(diskErrors);

function readTimeLimit(value: string, { mode }: Options): string {
  const seconds = /^(\d+(?:[.,]\d+)?)\s*(?:s|secs?|seconds?)?$/i.exec(value)?.[1] ?? 'none';
  const ticks = Number(seconds.replace(',', '.')) * TICKS_A_SECOND;
  const isOff = value.toLowerCase() === 'off';
  if (!isOff && !(ticks >= LEAST_TICKS && ticks <= MOST_TICKS)) {
    throw diskError('bad-time-limit', { value, limit: MOST_TICKS / TICKS_A_SECOND });
  }
  // Only Classic has a clock, so elsewhere the attribute says nothing about the puzzle.
  return mode && mode !== 'classic' ? '' : timeLimitOf(isOff ? 0 : Math.round(ticks));
}

export const diskParsers: Record<string, OptionParser> = {
  mode: (text) => readChoice('mode', text, MODES),
  'time-limit': readTimeLimit,
  seed: parseSeed,
};

export function timeLimitOf(ticks: number): string {
  return ticks === 0 ? 'off' : String(ticks / TICKS_A_SECOND);
}

export function puzzleFrom({
  seed = '',
  mode,
  'time-limit': limit = DEFAULT_TIME_LIMIT,
}: Options): DiskPuzzle {
  if (mode === 'zen' || mode === 'pop') return { seed, mode, ticks: 0 };
  return { seed, mode: 'classic', ticks: Math.round(Number(limit) * TICKS_A_SECOND) || 0 };
}

export function optionsOf({ seed, mode, ticks }: DiskPuzzle): Options {
  return mode !== 'classic' ? { mode, seed } : { mode, 'time-limit': timeLimitOf(ticks), seed };
}
