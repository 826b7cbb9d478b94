import type { IDBPObjectStore } from 'idb';

/** The database's one object store, within a transaction. */
export type Records = IDBPObjectStore<unknown, ['records'], 'records', 'readwrite'>;

/** Every key that starts with `prefix`. An array sorts after any text or number. */
export function keysUnder(prefix: string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

export async function readAll(records: Records, prefix: string[]) {
  const range = keysUnder(prefix);
  const [keys, values] = await Promise.all([records.getAllKeys(range), records.getAll(range)]);
  return keys.map((key, index) => ({ key: key as string[], value: values[index] as unknown }));
}
