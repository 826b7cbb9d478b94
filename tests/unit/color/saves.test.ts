import { describe, expect, it } from 'vitest';
import { rules as colorRules } from '../../../src/games/color/rules/rules.js';
import { checkMutatedSaves, readSave, restoreSession } from '../support/sessions.js';

describe('version 1', () => {
  it('opens a picture in progress with its wrong fill, stroke and undo history', () => {
    const saved = readSave('v1/color.json');
    const { session } = restoreSession(colorRules, saved);
    const puzzle = { ...saved.puzzle, labels: 'letters' };
    expect(session.save()).toEqual({ ...saved, version: 2, puzzle });
    expect([...session.state.filled]).toEqual([0, 0, 1, -1, 1, 1, 2, -1, -1]);
    expect(session).toMatchObject({
      status: 'paused',
      score: 4,
      elapsedMs: 4200,
      canUndo: true,
      canRedo: true,
    });
  });

  it('opens a finished picture of the player’s own, and keeps it', () => {
    const { session } = restoreSession(colorRules, readSave('v1/color-finished.json'));
    expect([session.outcome, session.isAssisted, colorRules.isWorthKeeping(session.state)]).toEqual(
      ['solved', true, true],
    );
  });
});

describe('an earlier release’s save', () => {
  it.each([
    ['letters', { labels: 'letters' }],
    ['sums-20', {}],
    ['numbers', {}],
  ])('with the labels %s in its view opens with %j', (labels, wanted) => {
    const saved = readSave('v1/color.json');
    const { session } = restoreSession(colorRules, { ...saved, view: { labels } });
    expect(session.options).toEqual({ picture: saved.puzzle.id, mode: 'guided', ...wanted });
  });
});

describe('a mutated save', () => {
  it('is refused or opens as a sound game', () => {
    checkMutatedSaves(colorRules, readSave('v1/color.json'), ({ state, puzzle }) => {
      expect(state.filled).toHaveLength(puzzle.picture.columns * puzzle.picture.rows);
      expect(state.filled.every((color) => color < puzzle.picture.palette.length)).toBe(true);
      expect(state.remainingByColor.reduce((sum, count) => sum + count)).toBe(state.remaining);
    });
  });
});
