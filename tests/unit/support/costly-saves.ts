import { firstFreeSpot } from '../../../src/games/disks/rules/room.js';
import { nextRadius, rules as diskRules } from '../../../src/games/disks/rules/rules.js';
import { startSession } from './sessions.js';

export const saveOf = (game, puzzle, log) => ({
  version: 2,
  game,
  id: 'x',
  puzzle,
  log,
  elapsedMs: 0,
  view: {},
});
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const undoAndRedo = (count) => times(2 * count, (index) => [0, index % 2 ? 'redo' : 'undo']);

/** The largest picture: one area, but for its last cell. */
export const FIELD = {
  id: 'own',
  mode: 'free',
  picture: {
    name: 'Field',
    columns: 256,
    rows: 256,
    palette: [
      { label: '1', color: '#000000' },
      { label: '2', color: '#ffffff' },
    ],
    cells: times(256 ** 2, (cell) => Number(cell === 256 ** 2 - 1)),
  },
};
export const MAZE = { shape: 'square', algorithm: 'kruskal', seed: 'a', columns: 8, rows: 8 };

function zenSave(undoCount) {
  const puzzle = { seed: 'z', mode: 'zen', ticks: 0 };
  const { session } = startSession(diskRules, puzzle);
  while (!session.outcome) {
    const { x, y } = firstFreeSpot(session.state.disks, nextRadius(session.state));
    session.act([x, y], true);
  }
  return saveOf('disks', puzzle, [...session.log.slice(0, -1), ...undoAndRedo(undoCount)]);
}

/** Each kind of save that takes too long to replay, and a function that makes it. */
export const OVERLONG_SAVES = [
  [
    'area fills',
    () =>
      saveOf(
        'color',
        FIELD,
        times(5000, (at) => [0, [0, at % 2, 1]]),
      ),
  ],
  [
    'a long stroke, undone and redone',
    () => saveOf('color', FIELD, [...times(5000, (at) => [0, [at, 0], 1]), ...undoAndRedo(5000)]),
  ],
  ['a board of disks, undone and redone', () => zenSave(2000)],
  ['entries', () => saveOf('maze', MAZE, undoAndRedo(130_000))],
];
