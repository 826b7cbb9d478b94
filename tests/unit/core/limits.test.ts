import { expect, test } from 'vitest';
import { parseOptionsOrThrow } from '../../../src/core/options.js';
import { Session } from '../../../src/core/session.js';
import { generateMaze } from '../../../src/entries/maze.js';
import { colorParsers } from '../../../src/games/color/rules/options.js';
import { diskParsers } from '../../../src/games/disks/rules/options.js';
import { mazeParsers } from '../../../src/games/maze/rules/options.js';
import { parsePicture } from '../../../src/pictures/formats/parse-picture.js';
import { gameError } from '../support/errors.js';
import { readFixture } from '../support/fixtures.js';
import { RULES } from '../support/storage.js';

const [LONGEST, TOO_LONG] = ['x'.repeat(2000), 'x'.repeat(2001)];
const pictureFile = (name) => JSON.stringify({ name, palette: { R: '#f00' }, rows: ['R'] });

test.each([
  ['a maze’s seed', (seed) => parseOptionsOrThrow(mazeParsers, { seed })],
  ['a deal’s seed', (seed) => parseOptionsOrThrow(diskParsers, { seed })],
  ['the seed of generateMaze', (seed) => generateMaze({ columns: 2, rows: 2, seed })],
  ['the name in a picture file', (name) => parsePicture(pictureFile(name))],
  [
    'the name of a picture object',
    (name) =>
      parseOptionsOrThrow(
        colorParsers(() => 'id'),
        { picture: { ...parsePicture(pictureFile('')), name } },
      ),
  ],
])('%s has a limit', (_, use) => {
  expect(() => use(LONGEST)).not.toThrow();
  expect(() => use(TOO_LONG)).toThrow(gameError('too-long'));
});

test('a longer seed or name that was stored still opens', () => {
  const [maze, disks, color] = ['maze', 'disks', 'color'].map((name) => readFixture(name));
  maze.puzzle.seed = disks.puzzle.seed = color.puzzle.picture.name = TOO_LONG;
  for (const [index, saved] of [maze, disks, color].entries()) {
    expect(Session.restore(RULES[index], { ...saved, log: [], view: {} }, () => 0).puzzle).toEqual(
      saved.puzzle,
    );
  }
});
