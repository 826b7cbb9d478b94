import { isList, isNumber, isRecord, isWhole } from '../core/checks.js';
import { refuseNewer, SAVE_VERSION, saveError, type Entry } from '../core/saved-game.js';
import type { AnySession } from '../core/session.js';
import { keysUnder, readAll, type Records } from './records.js';
import { ResultRecords } from './result-records.js';
import { isSummary, latestFirst, revisionOf, type GameSummary } from './summary.js';

/** A stored game as its records have it, unchecked. */
export interface StoredParts {
  head: unknown;
  puzzle: unknown;
  log: unknown[];
  clock?: unknown;
}

/** A fact that outlasts its game: that an id has `ended`, or that a puzzle was `revealed`. */
type Marker = 'ended' | 'revealed';

interface LastPlayed {
  id: string;
  updatedAt: number;
}

/** With this many records, a log is compacted. */
const MAX_LOG_RECORDS = 64;

/** The key and value of the record that keeps a game's clock between its moves. */
export function clockRecord(storageKey: string, { rules, id, log, elapsedMs }: AnySession) {
  return {
    key: ['clock', storageKey, rules.game, id],
    value: { mark: revisionOf(log), elapsedMs },
  };
}

/** Puts a save together for `Session.restore` to check, or throws if its parts do not agree. */
export function assembleSave(id: string, { head, puzzle, log, clock }: StoredParts): unknown {
  refuseNewer(head);
  const isIntact = isSummary(head) && head.id === id && head.mark === revisionOf(log as Entry[]);
  if (!isIntact) throw saveError('damaged-save');
  const clockMs =
    isRecord(clock) &&
    clock.mark === head.mark &&
    isWhole(clock.elapsedMs, 0, Number.MAX_SAFE_INTEGER)
      ? clock.elapsedMs
      : 0;
  return { ...head, puzzle, log, elapsedMs: Math.max(head.elapsedMs, clockMs) };
}

/** A damaged or newer game, just as it was found. */
export interface UnreadableGame extends StoredParts {
  game: string;
  id: string;
}

export function unreadableGame(game: string, id: string, parts: unknown): UnreadableGame {
  const { head, puzzle, log } = isRecord(parts) ? parts : ({} as Record<string, unknown>);
  return { game, id, head, puzzle, log: isList(log) ? log : [] };
}

/** An older release sets a game aside that is only too new for it, which counts for nothing here. */
function isUnreadableHere(aside: unknown): boolean {
  if (!isRecord(aside)) return aside !== undefined;
  const { byVersion, head } = aside;
  return !(isNumber(byVersion) && isSummary(head) && head.version > byVersion);
}

/** The records of one game under one `storage-key`, within one transaction. See docs/formats.md. */
export class GameRecords {
  readonly #records: Records;
  readonly #scope: [storageKey: string, game: string];

  constructor(records: Records, storageKey: string, game: string) {
    this.#records = records;
    this.#scope = [storageKey, game];
  }

  /** The latest first. `unreadable` has the ids of damaged or newer ones not yet set aside. */
  async list(): Promise<{ summaries: GameSummary[]; unreadable: string[] }> {
    const [heads, asides] = await Promise.all([
      readAll(this.#records, this.#key('head')),
      this.#asides(),
    ]);
    const setAside = new Set(asides.map(({ key }) => key.at(-1)));
    const summaries: GameSummary[] = [];
    const unreadable: string[] = [];
    for (const { key, value } of heads) {
      const id = key.at(-1)!;
      if (setAside.has(id)) continue;
      if (isSummary(value) && value.id === id) summaries.push(value);
      else unreadable.push(id);
    }
    return { summaries: summaries.sort(latestFirst), unreadable };
  }

  /** What the last write has left, or nothing if the first release made all that there is. */
  async lastPlayed(): Promise<LastPlayed | undefined> {
    const last: unknown = await this.#records.get(this.#key('last'));
    const isGood = isRecord(last) && typeof last.id === 'string' && isNumber(last.updatedAt);
    return isGood ? (last as unknown as LastPlayed) : undefined;
  }

  setLastPlayed({ id, updatedAt }: LastPlayed): Promise<void> {
    return this.#put({ id, updatedAt }, this.#key('last'));
  }

  /** Nothing if the game is gone, unreadable or set aside. */
  async summary(id: string): Promise<GameSummary | undefined> {
    const [head, isSetAside] = await Promise.all([
      this.#records.get(this.#key('head', id)) as Promise<unknown>,
      this.isSetAside(id),
    ]);
    return isSummary(head) && !isSetAside ? head : undefined;
  }

  /** A result tells too, for the first release left no marker. */
  async hasEnded(id: string): Promise<boolean> {
    const results = new ResultRecords(this.#records, this.#scope[0]);
    return (await Promise.all([this.hasMarker('ended', id), results.has(id)])).includes(true);
  }

  async hasMarker(marker: Marker, name: string): Promise<boolean> {
    return (await this.#records.count(this.#key(marker, name))) > 0;
  }

  setMarker(marker: Marker, name: string): Promise<void> {
    return this.#put(true, this.#key(marker, name));
  }

  async isSetAside(id: string): Promise<boolean> {
    return isUnreadableHere(await this.#records.get(this.#key('aside', id)));
  }

  /** Nothing if there is no such game. An unreadable one has a revision that no log has. */
  async revision(id: string): Promise<string | undefined> {
    const head: unknown = await this.#records.get(this.#key('head', id));
    if (head === undefined) return undefined;
    return isSummary(head) ? head.mark : 'unreadable';
  }

  async read(id: string): Promise<StoredParts> {
    const [clock, head, puzzle, chunks] = await Promise.all([
      this.#records.get(this.#key('clock', id)) as Promise<unknown>,
      this.#records.get(this.#key('head', id)) as Promise<unknown>,
      this.#records.get(this.#key('puzzle', id)) as Promise<unknown>,
      this.#records.getAll(keysUnder(this.#key('log', id))) as Promise<unknown[]>,
    ]);
    return { head, puzzle, log: chunks.flat(), clock };
  }

  /** Stores a whole game, in place of any with its id. */
  async create(summary: GameSummary, puzzle: unknown, log: Entry[]): Promise<void> {
    await Promise.all([
      this.remove(summary.id),
      this.#put(puzzle, this.#key('puzzle', summary.id)),
      this.append(summary, log, 0),
    ]);
  }

  /**
   * Where the next write of a log should begin: at its `storedLength`, or for a log in many records,
   * at the first record that is no longer than all that follows it. Each entry is thus rewritten
   * only a few times, however long the game is.
   */
  async appendPosition(id: string, storedLength: number): Promise<number> {
    const range = keysUnder(this.#key('log', id));
    if ((await this.#records.count(range)) < MAX_LOG_RECORDS) return storedLength;
    const starts = (await this.#records.getAllKeys(range)).map((key) => (key as number[]).at(-1)!);
    const isShort = (start: number, index: number) => {
      const end = starts[index + 1] ?? storedLength;
      return end - start <= storedLength - end;
    };
    return starts.find(isShort) ?? storedLength;
  }

  /** Writes the summary, and the log `from` an index on, so a move costs the same in any game. */
  async append(summary: GameSummary, log: Entry[], from: number): Promise<void> {
    const logKey = this.#key('log', summary.id);
    await Promise.all([
      this.#put(summary, this.#key('head', summary.id)),
      this.#records.delete(IDBKeyRange.bound([...logKey, from], [...logKey, []])),
      from < log.length && this.#put(log.slice(from), [...logKey, from]),
    ]);
  }

  async remove(id: string): Promise<void> {
    const parts = ['head', 'puzzle', 'log', 'clock'];
    await Promise.all(parts.map((part) => this.#records.delete(keysUnder(this.#key(part, id)))));
  }

  /**
   * Copies a game to where nothing writes, and leaves it in place for a version that can read it.
   * With `parts`, it keeps one that a backup has brought.
   */
  async setAside(id: string, parts?: StoredParts): Promise<void> {
    const { head, puzzle, log } = parts ?? (await this.read(id));
    await this.#put({ byVersion: SAVE_VERSION, head, puzzle, log }, this.#key('aside', id));
  }

  /** The games that are set aside, and those whose summary cannot be read. */
  async listUnreadable(): Promise<UnreadableGame[]> {
    const game = this.#scope[1];
    const asides = await this.#asides();
    const found = asides.map(({ key, value }) => unreadableGame(game, key.at(-1)!, value));
    for (const id of (await this.list()).unreadable)
      found.push(unreadableGame(game, id, await this.read(id)));
    return found;
  }

  async #asides() {
    const asides = await readAll(this.#records, this.#key('aside'));
    return asides.filter(({ value }) => isUnreadableHere(value));
  }

  /** Rejects where `put` would throw, so that the requests made beside it are still awaited. */
  async #put(value: unknown, key: IDBValidKey): Promise<void> {
    await this.#records.put(value, key);
  }

  #key(part: string, ...rest: string[]): string[] {
    return [part, ...this.#scope, ...rest];
  }
}
