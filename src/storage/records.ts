import type { IDBPObjectStore } from 'idb';

/** The object store that has every record. See docs/formats.md. */
export const STORE = 'things';
/** The object store of version 1 of the database. */
export const OLD_STORE = 'records';

/** An object store within a transaction. */
export type Records = IDBPObjectStore<unknown, string[], string, 'readwrite'>;

export type Put = [key: IDBValidKey, value: unknown];

/** Every key that starts with `prefix`. An array sorts after any text or number. */
export function keysUnder(prefix: string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

export async function readAll(records: Records, prefix: string[]) {
  const range = keysUnder(prefix);
  const [keys, values] = await Promise.all([records.getAllKeys(range), records.getAll(range)]);
  return keys.map((key, index) => ({ key: key as string[], value: values[index] as unknown }));
}

export function abort({ transaction }: Records): void {
  try {
    transaction.abort();
  } catch {
    // It has been committed or aborted already.
  }
}

/** Waits for a transaction's `work` and its commit. If the work fails, nothing is committed. */
export async function complete<Value>(records: Records, work: Promise<Value>): Promise<Value> {
  const { transaction } = records;
  const working = work.catch((failure) => {
    abort(records);
    throw transaction.error ?? failure;
  });
  const [value] = await Promise.all([working, transaction.done]);
  return value;
}
