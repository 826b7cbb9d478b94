import { isNumber, isRecord, isWhole } from './checks.js';
import { errorsFrom } from './errors.js';

export interface GameResult {
  /** Unique: the same result is never counted twice. */
  id: string;
  /** `maze`, `disks`, `color`, or a host's own game. */
  game: string;
  /** A stable key, such as `square/10x10`. Results compete only within one. */
  variant: string;
  /** The variant as people read it, in the language that the game was played in. */
  label?: string;
  score: number;
  /** The most that this puzzle can give. Results that have it rank by their share of it. */
  bestScore?: number;
  /** From 1 to 3, for a maze in fog, for Fit and for questions, whose stars do not follow from the score. */
  earnedStars?: number;
  elapsedMs: number;
  /** `solved`, `fitted`, `overlap`, `out-of-bounds`, `timeout` or `no-room`. */
  outcome: string;
  /** The game helped: a hint, a maze's path, the free-spot search, or auto coloring. */
  assisted: boolean;
  /** Milliseconds since the epoch. */
  endedAt: number;
  /** False for a game that does not compete, such as free coloring. */
  ranked?: boolean;
  /** The attribute values that give this very puzzle, as in `state.options`. */
  options?: Readonly<Record<string, string>>;
  /** A name that a site adds. */
  player?: string;
}

/** The third star is for play without help. */
export const capStars = (stars: number, isAssisted: boolean): number =>
  Math.min(stars, isAssisted ? 2 : 3);

export const resultErrors = {
  'bad-result': 'A result was left out: its “{field}” is missing or of the wrong kind.',
};
const resultError = errorsFrom(resultErrors);

const LATEST_DATE_MS = 8.64e15;
const isText = (value: unknown) => typeof value === 'string';
const isFlag = (value: unknown) => typeof value === 'boolean';

const FIELD_CHECKS: Record<keyof GameResult, (value: unknown) => boolean> = {
  id: (value) => isText(value) && value !== '',
  game: isText,
  variant: isText,
  label: (value) => value === undefined || isText(value),
  score: isNumber,
  bestScore: (value) => value === undefined || (isNumber(value) && value > 0),
  earnedStars: (value) => value === undefined || isWhole(value, 1, 3),
  elapsedMs: (value) => isNumber(value) && value >= 0,
  outcome: isText,
  assisted: isFlag,
  endedAt: (value) => isNumber(value) && Math.abs(value) <= LATEST_DATE_MS,
  ranked: (value) => value === undefined || isFlag(value),
  options: (value) =>
    value === undefined || (isRecord(value) && Object.values(value).every(isText)),
  player: (value) => value === undefined || isText(value),
};

/** A frozen copy with only the known fields, or a `GameError` that names the bad one. */
export function checkResult(value: unknown): GameResult {
  const result: Record<string, unknown> = {};
  for (const [field, isValid] of Object.entries(FIELD_CHECKS)) {
    const given = isRecord(value) ? value[field] : undefined;
    if (!isValid(given)) throw resultError('bad-result', { field });
    if (given !== undefined) result[field] = given;
  }
  return Object.freeze(result) as unknown as GameResult;
}
