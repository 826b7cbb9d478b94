import { expect, test } from 'vitest';
import { Attributes } from '../../../src/element/controllers/attributes.js';
import { gameById } from '../../../src/games/registry.js';
import { openStores } from '../../../src/storage/stores.js';

const notices = { clear() {}, report() {} };

test.each([
  ['disks', { mode: 'fit', difficulty: 'easy' }, { mode: 'fti' }],
  ['color', { pattern: 'quilt', size: 'large', seed: 'a' }, { pattern: 'qilt' }],
  ['color', { questions: 'times:6', seed: 'a', mode: 'free' }, { questions: 'times:' }],
])('a game of %s with %j goes on after the slip %j', async (id, good, slip) => {
  const { parsers } = await gameById(id).loadDefinition(openStores(''));
  const host = { ...good };
  const attributes = new Attributes(host, parsers, notices);
  const readWith = (values) => {
    Object.assign(host, values);
    return [attributes.read(), attributes.errors.length];
  };
  attributes.read();

  expect(readWith(slip)).toEqual([false, 1]);
  expect(readWith(good)).toEqual([false, 0]);
  expect(readWith({ ...slip, seed: 'b' })).toEqual([true, 1]);
});
