import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { errorsFrom, type GameError } from '../core/errors.js';

export const storageErrors = {
  'storage-full': 'Storage is full, so nothing is being saved. Saving resumes when there is room.',
  'storage-blocked':
    'This browser blocks storage here, so progress lasts only while the page is open.',
};
const storageError = errorsFrom(storageErrors);

export const RETRY_MS = 3000;

let useStore: UseStore | undefined;

/** Runs `work` wholly or not at all, and resolves once that is certain. */
export async function transact<Value>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Value | Promise<Value>,
): Promise<Value> {
  useStore ??= createStore('playtags', 'records');
  return useStore(mode, async (store) => {
    const { transaction } = store;
    const ending = new Promise<Event>((resolve) => {
      transaction.oncomplete = transaction.onabort = resolve;
    });
    let value: Value;
    try {
      value = await work(store);
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    }
    if ((await ending).type === 'abort') throw transaction.error!;
    return value;
  });
}

export function read(store: IDBObjectStore, key: IDBValidKey): Promise<unknown> {
  return promisifyRequest<unknown>(store.get(key));
}

/** Every key that starts with `prefix`. An array sorts after any text or number. */
export function under(prefix: string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

export async function readAll(store: IDBObjectStore, prefix: string[]) {
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(under(prefix))),
    promisifyRequest<unknown[]>(store.getAll(under(prefix))),
  ]);
  return keys.map((key, index) => ({ key: key as string[], value: values[index] }));
}

export function explainStorageFailure(failure: unknown): GameError {
  const isFull = (failure as Error | null)?.name === 'QuotaExceededError';
  return storageError(isFull ? 'storage-full' : 'storage-blocked');
}
