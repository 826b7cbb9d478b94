import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../src/core/decode-text.js';
import { GameError } from '../../../src/core/errors.js';
import { checkPicture } from '../../../src/pictures/model/check-picture.js';
import { parsePicture } from '../../../src/pictures/formats/parse-picture.js';

const FILE = { name: 'Bud', palette: { R: '#ff0000', P: '#ffaabb' }, rows: ['.R.', 'RPR'] };
const PICTURE = {
  name: 'Bud',
  columns: 3,
  rows: 2,
  palette: [
    { label: 'R', color: '#ff0000' },
    { label: 'P', color: '#ffaabb' },
  ],
  cells: [-1, 0, -1, 0, 1, 0],
};

const V1_FILE = readFileSync(new URL('../../fixtures/v1/picture.json', import.meta.url));

const fileWith = (changes: object) => JSON.stringify({ ...FILE, ...changes }, null, 2);
const withCode = (code: string) => expect.objectContaining({ code });

describe('parsePicture', () => {
  test('opens a file of version 1', () => {
    expect(parsePicture(decodeText(V1_FILE))).toEqual({
      name: 'Café heart',
      columns: 5,
      rows: 4,
      palette: [
        { label: 'R', color: '#e11d48' },
        { label: 'P', color: '#fda4af' },
        { label: 'W', color: '#ffffff' },
      ],
      cells: [-1, 0, -1, 0, -1, 0, 1, 0, 2, 0, -1, 0, 0, 0, -1, -1, -1, 0, -1, -1],
    });
  });

  test.each([
    ['as it is', fileWith({})],
    ['with a BOM and CRLF', `\ufeff${fileWith({}).replaceAll('\n', '\r\n')}`],
    ['with loose colors', fileWith({ palette: { R: ' F00', P: '#FaB' } })],
    ['with spaced cells', fileWith({ rows: [' . R  . ', 'R\tP R'] })],
    ['with a version', fileWith({ version: 1 })],
    ['with trailing commas', fileWith({}).replace(/(["\]])\n/g, '$1,\n')],
    ['with comments', `/* A "bud" */\n${fileWith({}).replace('"RPR"', '"RPR", // 5" wide')}`],
    ['with a last comment left open', `${fileWith({})} /* The end`],
    ['with a no-break space before a number', fileWith({ version: 1 }).replace(' 1', '\u00a01')],
    ['with line separators', `// A bud\n${fileWith({})}`.replaceAll('\n', '\u2028')],
    ['in a code fence', `\`\`\`json\n${fileWith({})}\n\`\`\`\n`],
    ['indented with no-break spaces', fileWith({}).replaceAll(' ', '\u00a0')],
    ['with capitalized fields', fileWith({}).replace('name', 'Name').replace('rows', 'ROWS')],
    ['with control characters around its name', fileWith({ name: '\tBud\0\n' })],
  ])('reads a file %s', (_, text) => expect(parsePicture(text)).toEqual(PICTURE));

  test.each(['"a,]', 'a // b', '/* a */', '```', '"a": 1'])(
    'leaves the string %s alone',
    (name) => {
      expect(parsePicture(fileWith({ name })).name).toBe(name);
    },
  );

  test('keeps the palette in the order written', () => {
    const text =
      '{ "palette": { "R": "f00", "2": "0f0", "1:": "00f", "1": "fff" }, "rows": ["1"] }';
    expect(parsePicture(text).palette.map(({ label }) => label)).toEqual(['R', '2', '1:', '1']);
  });

  test('reads long labels and emoji', () => {
    const palette = { sky: '00f', '❤️': 'f00', '🟩': '0f0' };
    expect(parsePicture(fileWith({ palette, rows: ['sky .', '❤️🟩'] })).cells).toEqual([
      0, -1, 1, 2,
    ]);
    expect(parsePicture(fileWith({ palette, rows: ['sky', '.'] })).cells).toEqual([0, -1]);
  });

  test.each([
    [['RR', 'RRR', 'RRR'], 'Row 1 has 2 cells, but should have 3.'],
    [['RR', 'RRR'], 'Row 2 has 3 cells, but should have 2.'],
    [['RR', 'Rx'], 'Row 2 uses “x”'],
    [['R constructor'], 'Row 1 uses “constructor”'],
    [['RR', 11], 'Row 2 must be text'],
  ])('names the faulty row of %j', (rows, message) => {
    expect(() => parsePicture(fileWith({ rows }))).toThrow(message);
  });

  test.each([
    ['{ "name": "Bud" "rows": [] }', 'line 1, column 17'],
    ['```json\r\n{ // "a"\r\n\u00a0\u00a0name: 1 }\r\n```', 'line 3, column 3'],
    ['/* a\nb */ { "🟩": x }', 'line 2, column 13'],
    ['{\n  "rows": [\n', 'line 3, column 1'],
  ])('names the place of the syntax error in %j', (text, place) => {
    expect(() => parsePicture(text)).toThrow(`at ${place}.`);
  });

  test('refuses endless brackets as a syntax error', () => {
    expect(() => parsePicture('['.repeat(100_000))).toThrow(withCode('picture-syntax'));
  });

  test.each([
    ['empty-file', ' \n'],
    ['picture-syntax', fileWith({}).slice(0, -5)],
    ['picture-version', fileWith({ version: 2, rows: 'of a new kind' })],
    ['bad-picture', fileWith({ rows: [] })],
    ['bad-color', fileWith({ palette: { R: 'reddish' } })],
    ['bad-label', fileWith({ palette: { '.': 'fff' } })],
    ['bad-label', fileWith({ palette: { '\0': 'fff' } })],
    ['repeated-label', fileWith({}).replace('"P"', '"R"')],
    ['blank-picture', fileWith({ rows: ['..'] })],
    ['picture-too-large', fileWith({ rows: ['R'.repeat(257)] })],
  ])('refuses with %s', (code, text) => expect(() => parsePicture(text)).toThrow(withCode(code)));

  test('gives a valid picture or a GameError for any damaged file', () => {
    const bytes = fc.array(fc.oneof(fc.nat(255), fc.constantFrom(...V1_FILE)), { maxLength: 3 });
    const splice = fc.tuple(fc.nat(V1_FILE.length), fc.nat(4), bytes);
    const spliced = fc.array(splice, { minLength: 1, maxLength: 3 }).map((splices) => {
      const file = [...V1_FILE];
      for (const [at, cut, added] of splices) file.splice(at, cut, ...added);
      return decodeText(Uint8Array.from(file));
    });
    const retyped = fc
      .dictionary(fc.constantFrom('name', 'palette', 'rows', 'version'), fc.jsonValue())
      .map(fileWith);
    const outcomes = new Set<string>();
    const holds = (damaged: string) => {
      let picture;
      try {
        picture = parsePicture(damaged);
      } catch (error) {
        expect(error).toBeInstanceOf(GameError);
        expect((error as GameError).message).not.toMatch(/\{\w{3,}\}/);
        outcomes.add((error as GameError).code);
        return;
      }
      outcomes.add('opened');
      expect(picture.cells).toHaveLength(picture.columns * picture.rows);
      expect(checkPicture(JSON.parse(JSON.stringify(picture)))).toEqual(picture);
    };
    fc.assert(fc.property(fc.oneof(spliced, retyped), holds), { numRuns: 5000 });
    // Damage that never got past the JSON reader would prove little.
    expect([...outcomes]).toEqual(
      expect.arrayContaining(['opened', 'bad-color', 'ragged-row', 'unknown-label']),
    );
  });
});

describe('checkPicture', () => {
  test('returns a plain copy', () => {
    const palette = PICTURE.palette.map(({ label, color }) => ({
      label,
      color: color.toUpperCase(),
    }));
    const given = { ...PICTURE, palette, cells: Int8Array.from(PICTURE.cells), extra: 1 };
    expect(checkPicture(given)).toStrictEqual(PICTURE);
    expect(checkPicture(PICTURE).cells).not.toBe(PICTURE.cells);
  });

  test.each([
    ['bad-picture', { columns: 1.5, rows: 4 }],
    ['bad-picture', { name: 7 }],
    ['bad-picture', { cells: [0] }],
    ['bad-picture', { cells: [0, 0, 0, 0, 0, 2] }],
    ['bad-picture', { cells: { length: 6 } }],
    ['bad-picture', { palette: new Array(2) }],
    ['picture-too-large', { rows: 1e9 }],
    ['palette-size', { palette: new Array(65) }],
    ['repeated-label', { palette: [PICTURE.palette[0], PICTURE.palette[0]] }],
  ])('refuses with %s: %j', (code, changes) => {
    expect(() => checkPicture({ ...PICTURE, ...changes })).toThrow(withCode(code));
  });
});

describe('a file as people type it', () => {
  test('may have curly quotes, color names, blank rows and rows as lists', () => {
    const picture = parsePicture(
      '{ “palette”: { “R”: “red”, “1”: { “color”: “#af593e”, “name”: “Brown” } },\n' +
        '“rows”: [[“R”, 1, null], “”, “1.R”] }',
    );
    expect(picture.palette).toEqual([
      { label: 'R', color: '#ff0000', name: 'red' },
      { label: '1', color: '#af593e', name: 'Brown' },
    ]);
    expect(picture.cells).toEqual([0, 1, -1, -1, -1, -1, 1, -1, 0]);
  });

  test('keeps curly quotes in a name, and still names a missing comma', () => {
    expect(parsePicture('{"name": "“Hi”", "palette": {"R": "f00"}, "rows": ["R"]}').name).toBe(
      '“Hi”',
    );
    expect(() => parsePicture('{“palette”: {“R”: “red”}\n “rows”: [“R”]}')).toThrow(
      'line 2, column 2',
    );
  });

  test('counts a label in graphemes', () => {
    const labels = ['👍🏽', '🇺🇦', '👨‍👩‍👧‍👦👨‍👩‍👧‍👦'];
    const palette = Object.fromEntries(labels.map((label) => [label, 'f00']));
    const picture = parsePicture(JSON.stringify({ palette, rows: ['👍🏽🇺🇦🇺🇦'] }));
    expect(picture.cells).toEqual([0, 1, 1]);
  });
});
