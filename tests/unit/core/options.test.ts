import { expect, test } from 'vitest';
import { fillIn } from '../../../src/core/errors.js';
import {
  fits,
  parseOptions,
  readChoice,
  without,
  type OptionParser,
} from '../../../src/core/options.js';

const parsers: Record<string, OptionParser> = {
  mode: (text) => readChoice('mode', text, ['calm', 'wild']),
  seed: (text, { mode = 'none' }) => `${mode}:${text}`,
};

test('values are read in any case and spacing, and see the ones before them', () => {
  const { options } = parseOptions(parsers, { seed: 0, mode: ' WILD\n', other: 'x' });
  expect(options).toEqual({ mode: 'wild', seed: 'wild:0' });
});

test.each([undefined, null, false, '', '  '])('%j counts as not given', (mode) => {
  expect(parseOptions(parsers, { mode })).toEqual({ options: {}, errors: new Map() });
});

test('a bad value is left out and reported with the choices, and the rest are read', () => {
  const { options, errors } = parseOptions(parsers, { mode: 'loud', seed: 'a' });
  expect(options).toEqual({ seed: 'none:a' });
  expect(errors.get('mode')?.message).toBe('“loud” is not a known mode. Use one of: calm, wild.');
});

test.each([[Symbol()], [Object.create(null)], [true]])('a property of %o is reported', (mode) => {
  expect(parseOptions(parsers, { mode }).errors.get('mode')?.code).toBe('bad-attribute');
});

test('a fault in a reader is not passed off as bad input', () => {
  const size = () => 'x'.repeat(-1);
  expect(() => parseOptions({ size }, { size: '5' })).toThrow(RangeError);
});

test('a puzzle fits when it has every value that is wanted', () => {
  const options = { mode: 'calm', seed: 'a' };
  expect(fits(options, {})).toBe(true);
  expect(fits(options, { seed: 'a' })).toBe(true);
  expect(fits(options, { seed: 'b' })).toBe(false);
  expect(fits(without(options, 'seed'), { seed: 'a' })).toBe(false);
});

test('a value goes into a message as typed, and an unknown placeholder stays', () => {
  expect(fillIn('{a} {b} {c}', { a: '$& {b}', b: 0 })).toBe('$& {b} 0 {c}');
});
