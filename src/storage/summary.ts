import { isNumber, isRecord, isWhole } from '../core/checks.js';
import { isOptions, isSamePuzzle, type Options } from '../core/options.js';
import { SAVE_VERSION, type Entry, type SavedView } from '../core/saved-game.js';
import type { AnySession } from '../core/session.js';

/** The small part of a stored game: all that a list needs, and all that a move rewrites. */
export interface GameSummary {
  version: number;
  game: string;
  id: string;
  /** The revision of the log. The stored format has this name for it. */
  mark: string;
  elapsedMs: number;
  view: SavedView;
  options: Options;
  /** Begun and not yet ended. */
  isUnderway: boolean;
  /** Untouched or ended, and so removed when the next game is stored. */
  isDisposable: boolean;
  /** In percent, for a game that counts it. The first release did not store this. */
  progress?: number;
  updatedAt: number;
}

/** A log's length and last time, as in `8@2940`. It tells whether another tab has played on. */
export function revisionOf(log: Entry[]): string {
  const atMs = log.at(-1)?.[0];
  return `${log.length}@${isNumber(atMs) ? atMs : 0}`;
}

/** How many entries the log of this revision has. */
export function lengthOf(revision: string): number {
  return parseInt(revision) || 0;
}

/** How many entries two logs have in common before they part. */
export function sharedLength(a: unknown[], b: unknown[]): number {
  const index = a.findIndex((entry, at) => JSON.stringify(entry) !== JSON.stringify(b[at]));
  return index < 0 ? a.length : index;
}

export const startsWith = (log: unknown[], start: unknown[]): boolean =>
  sharedLength(start, log) === start.length;

export function summarize(session: AnySession, updatedAt: number): GameSummary {
  const { rules, id, state, elapsedMs, view, options, isUnderway } = session;
  return {
    version: SAVE_VERSION,
    game: rules.game,
    id,
    mark: revisionOf(session.log),
    elapsedMs,
    view,
    options,
    isUnderway,
    isDisposable: !isUnderway && !rules.isWorthKeeping?.(state),
    ...(rules.progress && { progress: rules.progress(state) }),
    updatedAt,
  };
}

export function isSummary(value: unknown): value is GameSummary {
  if (!isRecord(value) || !isWhole(value.version, 1, SAVE_VERSION) || !isOptions(value.options))
    return false;
  const texts = [value.game, value.id, value.mark];
  return (
    texts.every((text) => typeof text === 'string') &&
    [value.isUnderway, value.isDisposable].every((flag) => typeof flag === 'boolean') &&
    [value.elapsedMs, value.updatedAt, value.progress ?? 0].every(isNumber)
  );
}

/** Under way, or not yet touched. */
export function isUnfinished({ isUnderway, mark }: GameSummary): boolean {
  return isUnderway || lengthOf(mark) === 0;
}

/** Under way, or finished and kept. */
export function hasProgress({ isUnderway, isDisposable, mark }: GameSummary): boolean {
  return isUnderway || (!isDisposable && lengthOf(mark) > 0);
}

/** If the first game is untouched, a game of the same puzzle with progress moves ahead of it. */
export function progressFirst(summaries: GameSummary[]): GameSummary[] {
  const [first] = summaries;
  const better =
    first &&
    summaries.find((other) => hasProgress(other) && isSamePuzzle(other.options, first.options));
  return better ? [...new Set([better, ...summaries])] : summaries;
}

export const latestFirst = (a: GameSummary, b: GameSummary): number => b.updatedAt - a.updatedAt;
