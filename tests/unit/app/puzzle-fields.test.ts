import { expect, test } from 'vitest';
import { withField } from '../../../src/app/pages/embed/puzzle-fields.js';
import { gameById } from '../../../src/games/registry.js';
import { openStores } from '../../../src/storage/stores.js';

const asked = { seed: 'a', questions: 'add:20', version: '2' };

test.each([
  [{ picture: 'parrot', ...asked }, '', { picture: 'parrot' }],
  [{ pattern: 'quilt', ...asked }, '', { pattern: 'quilt', seed: 'a' }],
  [asked, 'times:6', { ...asked, questions: 'times:6' }],
  [{ mode: 'free', labels: 'letters' }, 'add:20', { questions: 'add:20' }],
])('%j with the questions %j keeps the fields that count', async (fields, questions, kept) => {
  const game = gameById('color');
  const { parsers } = await game.loadDefinition(openStores(''));
  expect(withField({ game, fields, parsers }, 'questions', questions)).toEqual(kept);
});

test.each([
  [{}, true],
  [{ mode: 'auto' }, false],
  [{ questions: 'add:20' }, false],
])('a picture with %j needs its buttons: %s', (fields, isNeeded) => {
  expect(gameById('color').needsButtons(fields)).toBe(isNeeded);
});
