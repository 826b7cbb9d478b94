// A heavy player's backup, and ten times that.
import { seededRandom } from '../../../src/core/random.js';
import { follow } from '../../../src/games/maze/rules/layout.js';
import { planFrom } from '../../../src/games/maze/rules/options.js';
import { rules as mazeRules } from '../../../src/games/maze/rules/rules.js';
import { areaAround } from '../../../src/pictures/model/cells.js';
import { ownIdOf } from '../../../src/pictures/model/own-id.js';
import { PATTERNS } from '../../../src/pictures/patterns/catalog.js';
import { generatePicture } from '../../../src/pictures/patterns/generate-picture.js';
import { generatedId } from '../../../src/pictures/picture-id.js';
import { stripes } from '../../unit/support/stripes.js';

const COUNTS = { pictures: 30, mazes: 10, results: 300, finished: 100 };

function saveOf(game, id, puzzle, actions) {
  const log = actions.map((action, index) => [index * 500, action]);
  return { version: 1, game, id, puzzle, log, elapsedMs: log.length * 500, view: {} };
}

/** A photo of 48×32 cells, colored cell by cell up to two thirds. */
function picture(index) {
  const random = seededRandom(`picture ${index}`);
  const plain = stripes(48, 32, 16);
  const photo = { ...plain, name: `Photo ${index}`, cells: plain.cells.map(() => random(16)) };
  const fills = photo.cells.slice(0, 1024).map((color, cell) => [cell, color]);
  return saveOf(
    'color',
    `picture-${index}`,
    { id: ownIdOf(photo), mode: 'guided', picture: photo },
    fills,
  );
}

/** A small generated picture, colored to the end an area at a time. */
function finished(index) {
  const recipe = { pattern: PATTERNS[index % PATTERNS.length], size: 'small', seed: `${index}` };
  const picture = generatePicture(recipe);
  const filled = new Set();
  const fills = Array.from(picture.cells).flatMap((color, cell) => {
    if (filled.has(cell)) return [];
    for (const member of areaAround(picture, cell)) filled.add(member);
    return [[cell, color, 1]];
  });
  const puzzle = { id: generatedId(recipe), mode: 'guided', picture };
  return saveOf('color', `finished-${index}`, puzzle, fills);
}

function maze(index) {
  const plan = planFrom({ size: '30', seed: `maze ${index}` });
  const { ways } = mazeRules.start(plan);
  return saveOf('maze', `maze-${index}`, plan, follow(ways, 0).slice(1, -1));
}

const result = (index) => ({
  id: `result-${index}`,
  game: 'maze',
  variant: `square/${5 + (index % 4) * 5}`,
  score: index % 200,
  elapsedMs: 1000 + index,
  outcome: 'solved',
  assisted: false,
  endedAt: 1e12 + index,
});

const backupOf = (saves, results = []) =>
  Buffer.from(
    JSON.stringify({
      app: 'playtags',
      version: 1,
      games: saves.map((save, index) => ({ label: save.id, updatedAt: 1e12 + index, save })),
      results,
    }),
  );

export function heavyBackup(times) {
  const many = (count, make) => Array.from({ length: count * times }, (_, index) => make(index));
  return backupOf(
    [...many(COUNTS.mazes, maze), ...many(COUNTS.pictures, picture)],
    many(COUNTS.results, result),
  );
}

/** Finished pictures and nothing else, so that they alone grow. */
export const finishedBackup = (times) =>
  backupOf(Array.from({ length: COUNTS.finished * times }, (_, index) => finished(index)));

/** A Free picture in which one area of 180×180 cells has been recolored `count` times. */
export function recolored(count) {
  const plain = stripes(180, 181, 2);
  const picture = { ...plain, cells: plain.cells.map((_, cell) => Number(cell >= 180 * 180)) };
  const fills = Array.from({ length: count }, (_, move) => [0, move % 2, 1]);
  return saveOf('color', 'recolored', { id: ownIdOf(picture), mode: 'free', picture }, fills);
}
