import { isNumber, isRecord } from '../core/checks.js';
import type { Options } from '../core/options.js';
import { SAVE_VERSION, type Entry, type View } from '../core/saved-game.js';
import type { Session } from '../core/session.js';

/** The small part of a stored game: all that a list needs, and all that a move rewrites. */
export interface Head {
  version: number;
  game: string;
  id: string;
  /** How long the log is and when it ends: tells whether another tab has played on. */
  mark: string;
  elapsedMs: number;
  view: View;
  options: Options;
  label: string;
  /** Begun and not yet ended. */
  isUnderway: boolean;
  /** Makes way for the next game. */
  isDisposable: boolean;
  updatedAt: number;
}

export function markOf(log: Entry[]): string {
  const atMs = log.at(-1)?.[0];
  return `${log.length}@${isNumber(atMs) ? atMs : 0}`;
}

/** How many entries the log with this mark has. */
export function lengthOf(mark: unknown): number {
  return parseInt(String(mark)) || 0;
}

export function headOf<P, S, M>(session: Session<P, S, M>, label: string, updatedAt: number): Head {
  const { rules, id, elapsedMs, view, options, isUnderway } = session;
  return {
    version: SAVE_VERSION,
    game: rules.game,
    id,
    mark: markOf(session.log),
    elapsedMs,
    view,
    options,
    label,
    isUnderway,
    isDisposable: !isUnderway && !rules.treasures?.(session.state),
    updatedAt,
  };
}

export function isHead(value: unknown): value is Head {
  if (!isRecord(value) || value.version !== SAVE_VERSION || !isRecord(value.options)) return false;
  const texts = [value.game, value.id, value.mark, value.label, ...Object.values(value.options)];
  return (
    texts.every((text) => typeof text === 'string') &&
    [value.isUnderway, value.isDisposable].every((flag) => typeof flag === 'boolean') &&
    [value.elapsedMs, value.updatedAt].every(isNumber)
  );
}
