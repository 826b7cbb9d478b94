import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkResult } from '../../../src/core/result.js';
import { meta } from '../../../src/games/maze/meta.js';
import { SHAPES } from '../../../src/games/maze/rules/choices.js';
import { rules } from '../../../src/games/maze/rules/rules.js';
import { startSession } from '../support/sessions.js';
import { anyPlan, planOf } from './plans.js';

const inFog = (plan) => startSession(rules, { ...plan, fog: true }).session;
const storedResult = (session) => checkResult(JSON.parse(JSON.stringify(session.result('', 0))));

/** Tries every wrong way first, and backs out of each. */
function explore(session, cameFrom = -1) {
  const { maze, ways, player } = session.state;
  for (const cell of maze
    .links(player)
    .filter((each) => each !== cameFrom && each !== ways[player])) {
    session.act(cell);
    explore(session, player);
  }
  if (session.state.points[player] < 0) session.act(cameFrom);
  else if (session.act(ways[player]) && !session.outcome) explore(session, player);
}

function paceThenFinish(session, times: number) {
  const { state } = session;
  const [start, next] = [state.player, state.ways[state.player]];
  for (let time = 0; time < times; time++) for (const cell of [next, start]) session.act(cell);
  explore(session);
}

test.each(SHAPES)(
  'the unluckiest search of a %s maze earns three stars, and keeps them',
  (shape) => {
    const property = fc.property(anyPlan(shape), (plan) => {
      const session = inFog(plan);
      explore(session);
      expect([session.outcome, session.state.needlessSteps]).toEqual(['solved', 0]);
      expect([session.stars, meta.journey.starsOf(storedResult(session))]).toEqual([3, 3]);
    });
    fc.assert(property, { numRuns: 10 });
  },
);

test.each([
  [1, 3],
  [10, 2],
  [100, 1],
])('pacing one passage %i times leaves %i stars', (times, stars) => {
  const session = inFog(planOf('square', 10));
  paceThenFinish(session, times);
  expect([session.state.needlessSteps, session.stars]).toEqual([2 * times - 1, stars]);
});

test('the best score keeps its three stars, in a saved run and in a result from before', () => {
  const session = inFog(planOf('square', 10));
  const { state } = session;
  for (let time = 0; time < 100; time++) for (const cell of [state.ways[0], 0]) session.act(cell);
  while (!session.outcome) session.act(state.ways[state.player]);
  expect(session.stars).toBe(3);
  expect(meta.journey.starsOf({ ...storedResult(session), earnedStars: undefined })).toBe(3);
});
