import { checkResult, type GameResult } from '../core/result.js';
import { keysUnder, type Put, type Records } from './records.js';

const RESULT_VERSION = 1;

const prefixOf = (storageKey: string) => ['result', storageKey];

export const resultRecord = (storageKey: string, result: GameResult): Put => [
  [...prefixOf(storageKey), result.id],
  { version: RESULT_VERSION, result },
];

/** The results under one `storage-key`. Each has its own record, so tabs cannot overwrite one another. */
export class ResultRecords {
  readonly #records: Records;
  readonly #storageKey: string;

  constructor(records: Records, storageKey: string) {
    this.#records = records;
    this.#storageKey = storageKey;
  }

  /** A damaged or newer record is counted, and left where it is. */
  async list(): Promise<{ results: GameResult[]; unreadableCount: number }> {
    const values: unknown[] = await this.#records.getAll(keysUnder(prefixOf(this.#storageKey)));
    const results = values.flatMap((value) => {
      try {
        const { version, result } = value as Record<string, unknown>;
        return version === RESULT_VERSION ? [checkResult(result)] : [];
      } catch {
        return [];
      }
    });
    return { results, unreadableCount: values.length - results.length };
  }

  async has(id: string): Promise<boolean> {
    return (await this.#records.count([...prefixOf(this.#storageKey), id])) > 0;
  }

  /** Returns whether it was new. The first record with an id stands, even an unreadable one. */
  async add(result: GameResult): Promise<boolean> {
    if (await this.has(result.id)) return false;
    const [key, value] = resultRecord(this.#storageKey, result);
    await this.#records.put(value, key);
    return true;
  }

  async remove(isMeant: (result: GameResult) => boolean): Promise<void> {
    const meant = (await this.list()).results.filter(isMeant);
    await Promise.all(
      meant.map(({ id }) => this.#records.delete([...prefixOf(this.#storageKey), id])),
    );
  }
}
