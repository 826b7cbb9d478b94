import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SHAPES } from '../../../src/games/maze/rules/choices.js';
import { rules as mazeRules } from '../../../src/games/maze/rules/rules.js';
import { gameError } from '../support/errors.js';
import { checkMutatedSaves, readSave, restoreSession, startSession } from '../support/sessions.js';
import { anyPlan, planOf } from './plans.js';

const FIXTURES = {
  'v1/maze.json': {
    status: 'paused',
    score: 12,
    elapsedMs: 3190,
    isAssisted: true,
    state: { player: 18, steps: 7, trail: new Set([0, 6, 7, 8, 12, 18]) },
  },
  'v1/maze-solved.json': {
    outcome: 'solved',
    score: 45,
    elapsedMs: 3360,
    isAssisted: false,
    state: { player: 42, steps: 9, fewestSteps: 9 },
  },
};

test.each(Object.entries(FIXTURES))('%s opens whole', (path, expected) => {
  const { session } = restoreSession(mazeRules, readSave(path));
  expect(session).toMatchObject(expected);
  expect(session.save()).toEqual({ ...readSave(path), version: 2 });
});

test.each(SHAPES)('any walk in a %s maze comes back as it was', (shape) => {
  const property = fc.property(anyPlan(shape), fc.array(fc.nat()), (plan, turns) => {
    const { session } = startSession(mazeRules, plan);
    for (const turn of turns) {
      const ways = session.state.maze.links(session.state.player);
      session.act(ways[turn % ways.length]!);
    }
    const { player, trail, points, score, steps } = session.state;
    const { state } = restoreSession(mazeRules, session.save()).session;
    expect(state).toMatchObject({ player, trail, points, score, steps });
  });
  fc.assert(property, { numRuns: 25 });
});

test.each([
  ['a step through a wall', { log: [[0, 29]] }],
  ['a size beyond play', { log: [], puzzle: planOf('square', 201) }],
  ['no seed', { log: [], puzzle: planOf('square', 5, 5, { seed: undefined }) }],
  ['no algorithm', { log: [], puzzle: planOf('square', 5, 5, { algorithm: undefined }) }],
  ['no shape', { log: [], puzzle: planOf('hex', 5, 5, { shape: null }) }],
])('a save with %s is refused', (_, changes) => {
  const saved = { ...readSave('v1/maze.json'), ...changes };
  expect(() => restoreSession(mazeRules, saved)).toThrow(gameError('damaged-save'));
});

test.each(Object.keys(FIXTURES))('a mutation of %s can be solved, or is refused', (path) => {
  checkMutatedSaves(mazeRules, readSave(path), (session) => {
    const { state } = session;
    session.resume();
    while (!session.outcome) expect(session.act(state.ways[state.player]!)).toBe(true);
    expect(session.score).toBeLessThanOrEqual(state.bestScore);
  });
});
