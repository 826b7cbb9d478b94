import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkTo, readFields, addressOf } from '../../../src/player/links.js';

const NAMES = ['shape', 'size', 'algorithm', 'seed'];
const OPTIONS = { shape: 'hex', size: '12x12', algorithm: 'wilson', seed: 'é & 1' };
const LINK = '#/maze?check=zqby&shape=hex&size=12x12&algorithm=wilson&seed=%C3%A9+%26+1';
const QUERY = addressOf(LINK).query;

test('links that have been shared keep their meaning', () => {
  expect(linkTo('maze', OPTIONS)).toBe(LINK);
  expect(readFields(QUERY, NAMES)).toEqual(OPTIONS);
});

test.each([
  ['', '', ''],
  ['#/', '', ''],
  ['#Maze/', 'maze', ''],
  ['#/maze/?seed=A?b', 'maze', 'seed=A?b'],
])('the hash "%s" is the page "%s" with the query "%s"', (hash, path, query) => {
  expect(addressOf(hash)).toEqual({ path, query });
});

test('any seed survives the trip through a URL', () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), (seed) => {
    const { hash } = new URL(linkTo('maze', { seed }), 'https://example.com/');
    expect(readFields(addressOf(hash).query, NAMES)).toEqual({ seed });
  });
  fc.assert(property);
});

test('fields may be reordered, encoded again or added by an app that passes the link on', () => {
  const passedOn = ['utm_source=mail', ...QUERY.replaceAll('+', '%20').split('&').reverse()];
  expect(readFields(passedOn.join('&'), NAMES)).toEqual(OPTIONS);
});

test('a typed link needs no check', () => {
  expect(readFields('size=5&seed=class', NAMES)).toEqual({ size: '5', seed: 'class' });
});

test.each(['sise=5', 'size=', 'constructor=1', '__proto__=1', `seed=${'x'.repeat(20_000)}`])(
  'a typed link with an unknown, empty or overlong field is damaged: %#',
  (query) => expect(readFields(query, NAMES)).toBeUndefined(),
);

test('a link cut short anywhere is damaged', () => {
  for (let length = 1; length < QUERY.length; length++)
    expect(readFields(QUERY.slice(0, length), NAMES)).toBeUndefined();
});

test('a mutated link gives the same puzzle or none', () => {
  const anyEdit = fc.tuple(fc.noBias(fc.nat(QUERY.length)), fc.nat(3), fc.string({ maxLength: 3 }));
  const property = fc.property(fc.array(anyEdit, { minLength: 1, maxLength: 3 }), (edits) => {
    const query = edits.reduce(
      (text, [at, count, added]) => text.slice(0, at) + added + text.slice(at + count),
      QUERY,
    );
    expect([OPTIONS, undefined]).toContainEqual(readFields(query, NAMES));
  });
  fc.assert(property, { numRuns: 2000 });
});
