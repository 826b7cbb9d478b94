import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressOf, linkTo, readFields, takeFields } from '../../../src/player/links.js';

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

const FIELDS = [...NAMES, 'picture', 'daily', 'date'];
const read = (link: string) =>
  readFields(addressOf(new URL(link, 'https://example.com/').hash).query, FIELDS);

test.each([
  ...['.', ')', ').', '!?', '">', '。', '”', '*', '_', '\u200e'].map((end) => LINK + end),
  ...['?utm_source=news', '?from=feed&x=1', '&fbclid=Ab1', '#top'].map((end) => LINK + end),
  ...['&amp;', '&amp;amp;', '&#038;'].map((ampersand) => LINK.replaceAll('&', ampersand)),
  `${LINK.replaceAll('&', '&amp;').replace('wilson', 'wil son')}).`,
])('%s opens the puzzle that was sent', (link) => expect(read(link)).toEqual(OPTIONS));

test('a link opens with a break anywhere in its query', () => {
  const link = linkTo('maze', { size: '9', seed: 'two words' });
  for (let at = link.indexOf('?') + 1; at < link.length; at++)
    expect(read(`${link.slice(0, at)} ${link.slice(at)}`)).toEqual(read(link));
});

test.each([
  ['daily=2026-12-29&fbclid=Ab1', { daily: '2026-12-29' }],
  ['date=2026-12-29).', { date: '2026-12-29' }],
  ['size=9&amp;seed=otter?utm_source=news', { size: '9', seed: 'otter' }],
  ['utm_source=news&size=9', { size: '9' }],
  ['picture=p1_ab cd-.', { picture: 'p1_abcd-' }],
  ['seed=why?', { seed: 'why?' }],
  ['seed=p1_a b.', { seed: 'p1_a b.' }],
])('the typed query %s is mended only where that is certain', (query, fields) => {
  expect(read(`#/maze?${query}`)).toEqual(fields);
});

test('a seed keeps its own punctuation, and is not guessed if that is lost', () => {
  const released = linkTo('maze', { seed: 'Jr.' }).replace('%2E', '.');
  expect(read(`${released}.`)).toEqual({ seed: 'Jr.' });
  expect(read(released.slice(0, -1))).toBeUndefined();
});

test.each(['#/daily.', '#/daily/)', '#/daily&fbclid=1'])('%s is the page', (hash) => {
  expect(addressOf(hash)).toEqual({ path: 'daily', query: '' });
});

test('a frame’s own fields come off a checked link', () => {
  const { query } = addressOf(`${LINK}&amp;lang=de&amp;theme=dark.`);
  const { taken, rest } = takeFields(query, ['lang', 'theme']);
  expect(taken).toEqual({ lang: 'de', theme: 'dark' });
  expect(readFields(rest, NAMES)).toEqual(OPTIONS);
});

test('a written link has no fragile end and no long run, and reads back the same', () => {
  for (const sign of 'a._*- é')
    for (const length of [1, 248, 249, 250, 251, 498, 499, 500, 2000]) {
      const seed = 'x'.repeat(length) + sign;
      const link = linkTo('maze', { seed });
      expect(link).not.toMatch(/[._*-]$|[\w-]{301}/);
      expect(new URLSearchParams(addressOf(link).query).get('seed')).toBe(seed);
    }
});
