import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../../src/core/decode-text.js';

const BOM = '\ufeff';
const ENCODERS = {
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-16LE': (text: string) => Buffer.from(text, 'utf16le'),
  'UTF-16BE': (text: string) => Buffer.from(text, 'utf16le').swap16(),
};

test.each(Object.entries(ENCODERS))('reads JSON in %s, with a BOM or none', (_, encode) => {
  const property = fc.property(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('', BOM),
    fc.constantFrom('', ' ', '\r\n'),
    (name, mark, space) => {
      const text = space + JSON.stringify({ name });
      expect(decodeText(encode(mark + text))).toBe(text);
    },
  );
  fc.assert(property);
});

test('falls back on Windows-1252', () => {
  expect(decodeText(Buffer.from('{"name":"Café Müller"}', 'latin1'))).toBe(
    '{"name":"Café Müller"}',
  );
});

test('an empty file is an empty text', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});

test('any bytes give a text, which is left for the parser to refuse', () => {
  const property = fc.property(fc.uint8Array(), (bytes) => {
    expect(decodeText(bytes).length).toBeLessThanOrEqual(bytes.length);
  });
  fc.assert(property, { numRuns: 500 });
});
