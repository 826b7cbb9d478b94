import { beforeEach, expect, test } from 'vitest';
import { gameById } from '../../../src/games/registry.js';
import { importWithBestRuns, loadAllRules } from '../../../src/player/import-backup.js';
import { keepBestRun } from '../../../src/player/races.js';
import { listUnderway } from '../../../src/player/underway.js';
import { exportBackup } from '../../../src/storage/backup/backup.js';
import { act, stepOn } from '../support/games.js';
import { resetStorage } from '../support/storage.js';
import { boardFor } from './support.js';

const LINK = '#/maze?size=5&seed=guest';

const backupOf = async ({ stores }) => (await exportBackup(stores, await loadAllRules())).files[0];

beforeEach(() => resetStorage());

test.each([
  ['is finished here too', false],
  ['stays if it has gone another way here', true],
])('a game that was finished on another device %s', async (_, hasStrayed) => {
  const begin = async () => {
    const board = await boardFor('maze');
    await importWithBestRuns(board.stores, begun);
    await board.follow(LINK);
    return board;
  };
  const first = await boardFor('maze');
  await first.follow(LINK);
  stepOn(first.game, 3);
  const begun = await backupOf(first);

  await resetStorage();
  const laptop = await begin();
  stepOn(laptop.game, Infinity);
  await keepBestRun(laptop.stores, gameById('maze'), laptop.game.session.save());
  const finished = await backupOf(laptop);

  await resetStorage();
  const phone = await begin();
  phone.game.dispatch({ type: 'resume' });
  if (hasStrayed) act(phone.game, phone.game.session.log.at(-2)[1]);
  expect(await listUnderway(phone.stores)).toHaveLength(1);
  await importWithBestRuns(phone.stores, finished);
  expect(await listUnderway(phone.stores)).toHaveLength(hasStrayed ? 1 : 0);
});
