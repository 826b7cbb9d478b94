import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { GameError } from '../../../src/core/errors.js';
import type { Rules } from '../../../src/core/rules.js';
import { saveErrors, type SavedGame } from '../../../src/core/saved-game.js';
import { Session } from '../../../src/core/session.js';
import { resultOrRefusal } from './errors.js';
import { mutationsOf } from './mutate-json.js';

/** Time that passes only when a test says so. */
export function fakeTime() {
  let nowMs = 12_345;
  return { now: () => nowMs, wait: (ms: number) => void (nowMs += ms) };
}

export function startSession<P, S, M>(rules: Rules<P, S, M>, puzzle: P) {
  const { now, wait } = fakeTime();
  return { session: new Session(rules, puzzle, 'test-game', now), wait };
}

export function restoreSession<P, S, M>(rules: Rules<P, S, M>, saved: unknown) {
  const { now, wait } = fakeTime();
  return { session: Session.restore(rules, saved, now), wait };
}

export function readSave(path: string): SavedGame {
  return JSON.parse(readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), 'utf8'));
}

/** Each mutation of a save must be refused clearly, or open as a game that passes `checkGame`. */
export function checkMutatedSaves<P, S, M>(
  rules: Rules<P, S, M>,
  saved: SavedGame,
  checkGame: (session: Session<P, S, M>) => void,
): void {
  const seen = new Set<string>();
  const property = fc.property(mutationsOf(saved), (mutated) => {
    const opened = resultOrRefusal(() => restoreSession(rules, mutated).session);
    if (opened instanceof GameError) {
      seen.add('refused');
      expect(Object.keys(saveErrors)).toContain(opened.code);
    } else {
      seen.add('opened');
      expect(restoreSession(rules, opened.save()).session.save()).toEqual(opened.save());
      checkGame(opened);
    }
  });
  fc.assert(property, { numRuns: 1000 });
  expect(seen).toEqual(new Set(['opened', 'refused']));
}
