import 'fake-indexeddb/auto';
import { expect, it, vi } from 'vitest';
import { connect, DATABASE_VERSION } from '../../../src/storage/connect.js';
import { STORE } from '../../../src/storage/records.js';

it('keeps the records when a later release raises the version', async () => {
  const present = await connect(vi.fn());
  await present.put(STORE, 'kept', ['a']);
  present.close();

  const open = indexedDB.open.bind(indexedDB);
  vi.spyOn(indexedDB, 'open').mockImplementationOnce((name) => open(name, DATABASE_VERSION + 1));
  const later = await connect(vi.fn());
  expect(later.version).toBe(DATABASE_VERSION + 1);
  expect(await later.get(STORE, ['a'])).toBe('kept');
  later.close();
});
