import { isRecord, isWhole } from '../../../core/checks.js';
import { errorsFrom } from '../../../core/errors.js';
import { parseSeed, readChoice, type OptionParser, type Options } from '../../../core/options.js';
import {
  DEFAULT_DIFFICULTY,
  DEFAULT_TIME_LIMIT,
  DIFFICULTIES,
  MODES,
  type Difficulty,
} from './choices.js';

export const TICK_MS = 100;
export const LEAST_TICKS = 10;
export const MOST_TICKS = 36_000;
const TICKS_A_SECOND = 1000 / TICK_MS;

export interface DiskPuzzle {
  seed: string;
  mode: (typeof MODES)[number];
  /** The starting allowance, or 0 for no clock. */
  ticks: number;
  /** Only Fit has one. */
  difficulty?: Difficulty;
}

export type FitPuzzle = Required<DiskPuzzle>;

export const isFitPuzzle = (puzzle: DiskPuzzle): puzzle is FitPuzzle => puzzle.mode === 'fit';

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

export const parseDifficulty = (text: string = DEFAULT_DIFFICULTY): Difficulty =>
  readChoice('difficulty', text, DIFFICULTIES);

function readDifficulty(value: string, { mode }: Options): string {
  const difficulty = parseDifficulty(value);
  return mode === 'fit' ? difficulty : '';
}

export const diskParsers: Record<string, OptionParser> = {
  mode: (text) => readChoice('mode', text, MODES),
  'time-limit': readTimeLimit,
  difficulty: readDifficulty,
  seed: parseSeed,
};

export function timeLimitOf(ticks: number): string {
  return ticks === 0 ? 'off' : String(ticks / TICKS_A_SECOND);
}

export function puzzleFrom({
  seed = '',
  mode,
  difficulty,
  'time-limit': limit = DEFAULT_TIME_LIMIT,
}: Options): DiskPuzzle {
  if (mode === 'fit') return { seed, mode, ticks: 0, difficulty: parseDifficulty(difficulty) };
  if (mode === 'zen' || mode === 'pop') return { seed, mode, ticks: 0 };
  return { seed, mode: 'classic', ticks: Math.round(Number(limit) * TICKS_A_SECOND) || 0 };
}

export function optionsOf({ seed, mode, ticks, difficulty }: DiskPuzzle): Options {
  if (difficulty) return { mode, difficulty, seed };
  return mode !== 'classic' ? { mode, seed } : { mode, 'time-limit': timeLimitOf(ticks), seed };
}

/** The puzzle that a save names, or nothing if it names none. */
export function savedPuzzleFrom(value: unknown): DiskPuzzle | undefined {
  if (!isRecord(value)) return undefined;
  const { seed, ticks } = value;
  const mode = MODES.find((each) => each === value.mode);
  const hasTicks = ticks === 0 || (mode === 'classic' && isWhole(ticks, LEAST_TICKS, MOST_TICKS));
  if (typeof seed !== 'string' || !mode || !hasTicks) return undefined;
  if (mode !== 'fit') return { seed, mode, ticks };
  const difficulty = DIFFICULTIES.find((each) => each === value.difficulty);
  return difficulty && { seed, mode, ticks, difficulty };
}
