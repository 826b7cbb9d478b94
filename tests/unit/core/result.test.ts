import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameError } from '../../../src/core/errors.js';
import { checkResult } from '../../../src/core/result.js';
import { gameError, resultOrRefusal } from '../support/errors.js';
import { mutationsOf } from '../support/mutate-json.js';

const RESULT = {
  id: 'a1',
  game: 'maze',
  variant: 'square/10x10',
  score: -4,
  elapsedMs: 0,
  outcome: 'solved',
  assisted: false,
  endedAt: 1_700_000_000_000,
};

test('gives a frozen copy with only the known fields', () => {
  const given = { ...RESULT, label: undefined, team: 'Blue' };
  expect(checkResult(given)).toStrictEqual(RESULT);
  expect([checkResult(given), given].map(Object.isFrozen)).toEqual([true, false]);
});

test('keeps the optional fields', () => {
  const full = {
    ...RESULT,
    label: '<b>Big</b>',
    ranked: false,
    player: 'Ada',
    options: { seed: 'a' },
  };
  expect(checkResult(full)).toEqual(full);
});

test.each([
  ...Object.keys(RESULT).map((field): [string, unknown] => [field, undefined]),
  ['id', ''],
  ['label', 5],
  ['score', NaN],
  ['score', '5'],
  ['elapsedMs', -1],
  ['elapsedMs', Infinity],
  ['assisted', 0],
  ['endedAt', 9e15],
  ['ranked', 'no'],
  ['player', 7],
  ['options', { size: 5 }],
])('names the field when %s is %o', (field, value) => {
  const refusal = resultOrRefusal(() => checkResult({ ...RESULT, [field]: value }));
  expect(refusal).toMatchObject({ code: 'bad-result', message: expect.stringContaining(field) });
});

test.each([[undefined], [null], ['result'], [[RESULT]]])('refuses %j', (value) => {
  expect(() => checkResult(value)).toThrow(gameError('bad-result'));
});

test('a mutated result is refused, or has a score and a date that can be shown', () => {
  const property = fc.property(mutationsOf(RESULT), (mutated) => {
    const result = resultOrRefusal(() => checkResult(mutated));
    if (result instanceof GameError) expect(result.code).toBe('bad-result');
    else expect([result.score, new Date(result.endedAt).getTime()].every(isFinite)).toBe(true);
  });
  fc.assert(property, { numRuns: 500 });
});
