import { expect, test } from 'vitest';
import { keptOnChange, optionsOfNewGame } from '../../../src/element/sticky-options.js';
import { PICTURE_OPTIONS } from '../../../src/pictures/picture-id.js';

const FOX = { picture: 'fox' };
const QUILT = { pattern: 'quilt', size: 'small', seed: 'a' };
const ANY_QUILT = { pattern: 'quilt' };

test.each([
  [FOX, {}, QUILT],
  [ANY_QUILT, { ...ANY_QUILT, mode: 'auto' }, QUILT],
  [QUILT, ANY_QUILT, {}],
  [FOX, { ...FOX, mode: 'auto' }, {}],
])('a change from %j to %j keeps %j of a quilt', (before, after, kept) => {
  expect(keptOnChange(PICTURE_OPTIONS, QUILT, { before, after })).toEqual(kept);
});

test.each([
  [QUILT, {}, QUILT],
  [QUILT, FOX, QUILT],
  [QUILT, QUILT, QUILT],
  [QUILT, ANY_QUILT, { pattern: 'quilt', size: 'small' }],
  [FOX, QUILT, FOX],
])('a new game after %j, under the attributes %j, has %j', (present, attributes, options) => {
  expect(optionsOfNewGame(PICTURE_OPTIONS, present, attributes)).toEqual(options);
});
