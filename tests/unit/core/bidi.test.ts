import { expect, test } from 'vitest';
import { formatMessage } from '../../../src/i18n/messages.js';
import { joined } from '../../../src/i18n/page-text.js';

test.each([
  ['Ada', 'Ada: 0:10'],
  ['Ada\u202e', 'Ada: 0:10'],
  ['\u2069\u2067Ada', 'Ada: 0:10'],
  ['\u2066Ada', 'Ada: 0:10'],
  ['\u20665×8\u2069', '\u20665×8\u2069: 0:10'],
  ['\u2068\u202eAda\u2069', 'Ada: 0:10'],
  ['ليلى', '\u2068ليلى\u2069: 0:10'],
  ['\u2069שרה\u2029', '\u2068שרה\u2069: 0:10'],
])('the name %j does not turn the result beside it', (name, text) => {
  expect(formatMessage('{name}: {result}', { name, result: '0:10' })).toBe(text);
});

test('a name needs no isolate when it stands alone, or in its own direction', () => {
  expect(formatMessage('{name}', { name: 'ليلى\u202d' })).toBe('ليلى');
  expect(formatMessage('{name}: 5', { name: 'ليلى\u202d' }, 'ar')).toBe('ليلى: 5');
});

test('a name stays isolated in a label that goes into another text', () => {
  const label = joined('ليلى', false, '5×5');
  expect(formatMessage('Maze: {label}', { label })).toBe('Maze: \u2068ليلى\u2069, 5×5');
});
