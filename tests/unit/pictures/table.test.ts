import { expect, test } from 'vitest';
import { readTable } from '../../../src/pictures/palettes/table.js';

test.each(['\t', ';', '|', ','])('a table is split at %j', (delimiter) => {
  const text = '\ufeffTitle\r\n\r\n"a, b"_ c __\r\n"d\r\ne"_f\r\ng_h'.replaceAll('_', delimiter);
  expect(readTable(text).map(({ line, cells }) => [line, ...cells])).toEqual([
    [1, 'Title'],
    [2],
    [3, 'a, b', 'c'],
    [4, 'd\ne', 'f'],
    [6, 'g', 'h'],
  ]);
});

test('a quote that is never closed ends with its line', () => {
  expect(readTable('a,"b\nc,d').map(({ cells }) => cells)).toEqual([
    ['a', 'b'],
    ['c', 'd'],
  ]);
});
