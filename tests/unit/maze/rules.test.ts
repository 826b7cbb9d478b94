import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SHAPES } from '../../../src/games/maze/rules/choices.js';
import { shortestPath } from '../../../src/games/maze/rules/maze.js';
import { rules as mazeRules } from '../../../src/games/maze/rules/rules.js';
import { startSession } from '../support/sessions.js';
import { anyPlan, cellsOf, planOf, stepsFrom } from './plans.js';

describe.each(SHAPES)('in a %s maze', (shape) => {
  test('following the hint solves it with the best score, 5 a step', () => {
    const property = fc.property(anyPlan(shape), (plan) => {
      const { session } = startSession(mazeRules, plan);
      const { state } = session;
      const steps = stepsFrom(state.maze, state.maze.start).get(state.maze.finish)!;
      for (let step = 0; step < steps; step++) session.act(state.ways[state.player]!);
      expect(session).toMatchObject({ outcome: 'solved', score: 5 * steps });
      expect(state).toMatchObject({ steps, fewestSteps: steps, bestScore: 5 * steps });
    });
    fc.assert(property, { numRuns: 30 });
  });

  test('a first visit gives +5 on the path, −1 beside it and −2 elsewhere; a second gives 0', () => {
    const gains = new Set<number>();
    const anyTurns = fc.array(fc.nat(59), { minLength: 30, maxLength: 60 });
    const property = fc.property(anyPlan(shape), anyTurns, (plan, turns) => {
      const { session } = startSession(mazeRules, plan);
      const { state } = session;
      const { maze } = state;
      const path = new Set(Array.from(shortestPath(maze)));
      const worth = (cell: number) =>
        path.has(cell) ? 5 : maze.links(cell).some((other) => path.has(other)) ? -1 : -2;
      const visited = new Set([maze.start]);
      for (const turn of turns) {
        if (session.outcome) break;
        const [ways, before] = [maze.links(state.player), session.score];
        const cell = ways[turn % ways.length]!;
        session.act(cell);
        expect(session.score - before).toBe(visited.has(cell) ? 0 : worth(cell));
        gains.add(session.score - before);
        visited.add(cell);
      }
      expect([...state.trail]).toEqual([...visited]);
    });
    fc.assert(property, { numRuns: 40 });
    expect(gains).toEqual(new Set([5, -1, -2, 0]));
  });

  test('a step goes only through an open passage', () => {
    const { session } = startSession(mazeRules, planOf(shape, 4));
    const { maze } = session.state;
    const closed = cellsOf(maze).filter((cell) => !maze.links(maze.start).includes(cell));
    expect([...closed, -1, 1e9, 0.5, NaN].filter((cell) => session.act(cell))).toEqual([]);
    expect(session).toMatchObject({ status: 'ready', state: { player: maze.start, steps: 0 } });
  });
});

test('a step cannot be undone', () => {
  const { session } = startSession(mazeRules, planOf('square', 5));
  expect([session.act(session.state.ways[0]!), session.act('undo')]).toEqual([true, false]);
});

test('results compete by shape and size, whatever the algorithm', () => {
  expect(mazeRules.variant(planOf('square', 10))).toBe('square/10x10');
  expect(mazeRules.variant(planOf('hex', 30, 20, { algorithm: 'prim' }))).toBe('hex/30x20');
  expect(mazeRules.variant(planOf('circle', 8))).toBe('circle/8');
});
