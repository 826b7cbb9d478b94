import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseOptions } from '../../../src/core/options.js';
import { SHAPES } from '../../../src/games/maze/rules/choices.js';
import {
  classicSizes,
  mazeParsers,
  optionsOf,
  planFrom,
} from '../../../src/games/maze/rules/options.js';
import { anyPlan, planOf } from './plans.js';

function read(given: Record<string, unknown>) {
  const { options, errors } = parseOptions(mazeParsers, { seed: 'test', ...given });
  return { plan: planFrom(options), codes: [...errors.values()].map(({ code }) => code) };
}

const DEFAULT_PLAN = planOf('square', 10);

test('a bare tag is ten squares a side, by Kruskal', () => {
  expect(read({})).toEqual({ plan: DEFAULT_PLAN, codes: [] });
});

test.each(['30x20', ' 30 X 20 ', '30 × 20', '30*20', '30, 20', '30 BY 20', '30  20', '030x020'])(
  '“%s” is 30 columns by 20 rows',
  (size) => {
    expect(read({ size })).toEqual({ plan: planOf('square', 30, 20), codes: [] });
  },
);

test.each([2, '15', '200'])('a size of %j is a square', (size) => {
  expect(read({ size }).plan).toEqual(planOf('square', Number(size)));
});

test.each(['1', '201', '5x201', '0', '-5', '2.5', '1e2', 'big', '5x', '5x5x5', '9'.repeat(30)])(
  'a size of “%s” is reported, and the default applies',
  (size) => {
    expect(read({ size })).toEqual({ plan: DEFAULT_PLAN, codes: ['bad-size'] });
  },
);

test('a size with a million spaces in it is refused without a hang', () => {
  expect(read({ size: `5${' '.repeat(1e6)}?` }).codes).toEqual(['bad-size']);
});

test('a circle takes 2 to 100 rings', () => {
  expect(read({ shape: ' CIRCLE ', size: '100' }).plan).toEqual(planOf('circle', 100));
  for (const size of ['1', '101', '30x20']) {
    expect(read({ shape: 'circle', size })).toEqual({
      plan: planOf('circle', 10),
      codes: ['bad-rings'],
    });
  }
});

test('division on another shape is reported, and the shape is kept', () => {
  expect(read({ shape: 'Hex', algorithm: 'Division' })).toEqual({
    plan: planOf('hex', 10),
    codes: ['division-needs-squares'],
  });
});

test('a seed keeps its letter case and loses stray spaces', () => {
  expect(read({ seed: '  Class 4B ' }).plan.seed).toBe('Class 4B');
});

test.each(SHAPES)('the options of a %s maze give that very maze again', (shape) => {
  const property = fc.property(anyPlan(shape), (plan) => {
    expect(read(optionsOf(plan))).toEqual({ plan, codes: [] });
  });
  fc.assert(property);
});

test('whatever is given, there is a maze to play', () => {
  const anyValue = fc.oneof(fc.anything(), fc.constantFrom(...SHAPES, 'division', '150', '3x9'));
  const anyGiven = fc.record({ shape: anyValue, size: anyValue, algorithm: anyValue });
  const property = fc.property(anyGiven, (given) => {
    const { plan } = read(given);
    expect(read(optionsOf(plan))).toEqual({ plan, codes: [] });
  });
  fc.assert(property, { numRuns: 500 });
});

test('the classic sizes are about as wide as they are high, in triangles too', () => {
  expect(classicSizes('square')).toEqual(['5', '10', '15', '20']);
  expect(classicSizes('triangle')).toEqual(['8x5', '16x10', '25x15', '34x20']);
});
