import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pictureOfResult } from '../../../src/games/titles.js';
import {
  generatedId,
  pictureIdOf,
  pictureOptions,
  recipeOf,
  withPicture,
} from '../../../src/pictures/picture-id.js';

test('any seed comes back from its id, its options and a result’s variant', () => {
  const parts = fc.constantFrom(
    'a',
    'B',
    ':',
    '/',
    '%',
    '%2F',
    '%25',
    '/free',
    'é',
    '\ud83d',
    'x y',
  );
  fc.assert(
    fc.property(fc.string({ unit: parts, minLength: 1 }), (seed) => {
      const recipe = { pattern: 'stained-glass', size: 'small', seed };
      const id = generatedId(recipe);
      expect([recipeOf(id), pictureOptions(id), pictureIdOf(recipe)]).toEqual([recipe, recipe, id]);
      expect(pictureOfResult({ game: 'color', variant: `${id}/free/times` })).toBe(id);
    }),
  );
});

test.each([
  'tulip',
  'own-1x2y',
  'quilt',
  'quilt:small',
  'quilt:small:',
  'quilt:huge:a',
  'rug:small:a',
  'quilt:small: a',
  'quilt:small:a/b',
])('%s is no generated picture', (id) => {
  expect([recipeOf(id), pictureOptions(id)]).toEqual([undefined, { picture: id }]);
});

test('a pattern is medium by default, and names no picture without a seed', () => {
  expect(pictureIdOf({ pattern: 'quilt', seed: 'a' })).toBe('quilt:medium:a');
  expect(pictureIdOf({ pattern: 'quilt' })).toBeUndefined();
  expect(pictureIdOf({ shape: 'hex', size: '5x5', seed: 'a' })).toBeUndefined();
});

test('another picture leaves nothing of the one before', () => {
  const quilt = { pattern: 'quilt', size: 'small', seed: 'a', mode: 'free' };
  expect(withPicture(quilt, 'fox')).toEqual({ picture: 'fox', mode: 'free' });
  expect(withPicture({ picture: 'fox', mode: 'free' }, 'quilt:small:a')).toEqual(quilt);
});
