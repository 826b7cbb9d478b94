import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameError } from '../../../src/core/errors.js';
import { runAtOnce } from '../../../src/core/work.js';
import { mergeBackup } from '../../../src/storage/backup/merge.js';
import { writeBackup } from '../../../src/storage/backup/write.js';
import { gameError, resultOrRefusal } from '../support/errors.js';
import { readFixture } from '../support/fixtures.js';
import { mutationsOf } from '../support/mutate-json.js';
import { openTab, resetStorage } from '../support/storage.js';
import { collect, gamesOf, read, readFile } from '../support/backups.js';

const backup = readFixture('backup');
const text = JSON.stringify(backup, null, 2);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test('a backup of version 1 opens whole', () => {
  const { games, results, settings } = read(backup);
  const entries = games.map(({ summary: { updatedAt }, save }) => ({ updatedAt, save }));
  expect([entries, results, settings]).toEqual([gamesOf(backup), backup.results, backup.settings]);
});

test('the records of version 1 open whole', async () => {
  await resetStorage(readFixture('records'));
  expect(await collect()).toEqual({
    games: gamesOf(backup),
    results: backup.results,
    unreadable: [],
    items: Array(2).fill(expect.objectContaining({ kind: 'picture' })),
    leftOutCount: 0,
    isStorageRead: true,
  });
});

test.each([
  ['a BOM', Buffer.from(`\ufeff${text}`)],
  ['CRLF and blank lines', Buffer.from(`\n${text}\n\n`.replaceAll('\n', '\r\n'))],
  ['UTF-16LE', utf16(`\ufeff${text}`)],
  ['UTF-16BE', utf16(`\ufeff${text}`).swap16()],
  ['UTF-16 without a BOM', utf16(text)],
  ['Windows-1252', Buffer.from(text, 'latin1')],
])('a backup reads the same with %s', (_, bytes) => {
  expect(readFile(bytes)).toEqual(read(backup));
});

test.each([
  ['backup-empty', ' \r\n'],
  ['backup-syntax', text.slice(0, -20)],
  ['backup-syntax', `// My games\n${text}`],
  ['not-a-backup', 'Dear diary'],
  ['not-a-backup', JSON.stringify(readFixture('maze'))],
  ['newer-backup', JSON.stringify({ ...backup, version: 3 })],
  ['damaged-backup', JSON.stringify({ ...backup, games: null })],
])('a wrong file is refused with %s', (code, file) => {
  expect(() => readFile(Buffer.from(file))).toThrow(gameError(code));
});

test('a refusal names the game, and says when it is newer', () => {
  const newer = structuredClone(backup);
  newer.games[1].save.version = 3;
  expect(() => read(newer)).toThrow(/game 2 .* newer version/);
});

test('a mutated backup is refused clearly, or imports once and can be exported again', async () => {
  const seen = new Set<string>();
  const property = fc.asyncProperty(mutationsOf(backup), async (mutated) => {
    const contents = resultOrRefusal(() => read(mutated));
    seen.add(contents instanceof GameError ? 'refused' : 'opened');
    if (contents instanceof GameError) return void expect(contents.code).toMatch(/backup/);
    await resetStorage(readFixture('records'));
    await mergeBackup(openTab(), contents);
    expect(await mergeBackup(openTab(), contents)).toEqual({
      gameCount: 0,
      resultCount: 0,
      unreadableCount: 0,
      itemCount: 0,
    });
    const exported = await collect();
    expect([exported.leftOutCount, exported.unreadable]).toEqual([0, []]);
    expect(read({ ...backup, ...exported }).games.length).toBeGreaterThanOrEqual(
      backup.games.length,
    );
  });
  await fc.assert(property, { numRuns: 600 });
  expect(seen).toEqual(new Set(['opened', 'refused']));
});

test('mutated records are left out of a backup, which can still be imported', async () => {
  const records = readFixture('records');
  const property = fc.asyncProperty(
    fc
      .nat(records.length - 1)
      .chain((at) => fc.tuple(fc.constant(at), mutationsOf(records[at][1]))),
    async ([at, value]) => {
      await resetStorage(records.with(at, [records[at][0], value]));
      const { games, results } = read({ ...backup, ...(await collect()) });
      expect(games.length + results.length).toBeGreaterThanOrEqual(
        backup.games.length + backup.results.length - 1,
      );
    },
  );
  await fc.assert(property, { numRuns: 300 });
});

test('a collection over the limit is written as files that are each within it, and whole together', async () => {
  const limit = 1200;
  const files = runAtOnce(writeBackup({ ...backup, unreadable: [], items: [] }, limit));
  expect(files.length).toBeGreaterThan(1);
  await resetStorage();
  for (const file of files) {
    expect(file.size).toBeLessThanOrEqual(limit);
    await mergeBackup(openTab(), readFile(new Uint8Array(await file.arrayBuffer())));
  }
  expect(await collect()).toMatchObject({ games: gamesOf(backup), results: backup.results });
});
