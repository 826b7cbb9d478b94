// Programs are written against these names. If one is missing, mend the code and not the fixture.
import { describe, expect, test } from 'vitest';
import { ColorByNumber, DiskGame, MazeGame, ScoreBoard } from '../../../src/entries/index.js';
import { readFixture, RELEASES } from '../support/fixtures.js';

const CLASSES = {
  'maze-game': MazeGame,
  'disk-game': DiskGame,
  'color-by-number': ColorByNumber,
  'score-board': ScoreBoard,
};

/** CHANGELOG.md tells of each. */
const RETIRED = /^(too-few-answers|sums-\d+|times|fewerColors|firstSumsHint)( |$)/;
const inUse = (names) => names.filter((name) => !RETIRED.test(name));

describe.each(RELEASES)('of the names that version %i added', (version) => {
  const { exports, errorCodes, elements } = readFixture('release/names', version);

  test.each(['index', 'maze', 'color', 'saves'].filter((name) => name in exports))(
    'the entry %s keeps its exports',
    async (name) => {
      const entry = await import(`../../../src/entries/${name}.ts`);
      expect(Object.keys(entry)).toEqual(expect.arrayContaining(exports[name]));
    },
  );

  describe.each(Object.entries(CLASSES))('<%s>', (tag, Element) => {
    const { attributes, members, statics, messages } = elements[tag];

    test('keeps its attributes and members', () => {
      expect(Element.observedAttributes).toEqual(expect.arrayContaining(attributes));
      expect(members.filter((name) => !(name in Element.prototype))).toEqual([]);
      expect(statics.filter((name) => !(name in Element))).toEqual([]);
    });

    test('keeps its message keys, each with its placeholders', () => {
      const isKept = (line) => {
        const [key, ...placeholders] = line.split(' ');
        const text = Element.defaultMessages[key];
        return text !== undefined && placeholders.every((each) => text.includes(each));
      };
      expect(inUse(messages).filter((line) => !isKept(line))).toEqual([]);
    });
  });

  test('every error code keeps a text', () => {
    const keys = Object.values(CLASSES).flatMap((Element) => Object.keys(Element.defaultMessages));
    expect(keys).toEqual(expect.arrayContaining(inUse(errorCodes)));
  });
});
