import { isNumber, isRecord } from '../core/checks.js';
import { fingerprint } from '../core/random.js';
import { refuseNewer, saveError, type Entry, type SavedGame } from '../core/saved-game.js';
import { elapsedMsOf, entriesAfter } from './clock-record.js';
import { itemKey } from './items.js';
import { hasOwnPicture, joinPuzzle, PICTURE_KIND, splitPuzzle } from './own-pictures.js';
import { keysUnder, readAll, type Records } from './records.js';
import { ResultRecords } from './result-records.js';
import { isSummary, latestFirst, revisionOf, type GameSummary } from './summary.js';
import { unreadableGame, type UnreadableGame } from './unreadable.js';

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

/** Puts a save together for `Session.restore` to check, or throws if its parts do not agree. */
export function assembleSave(id: string, { head, puzzle, log, clock }: StoredParts): SavedGame {
  refuseNewer(head);
  const isIntact = isSummary(head) && head.id === id && head.mark === revisionOf(log as Entry[]);
  if (!isIntact) throw saveError('damaged-save');
  const { version, game, view } = head;
  return {
    version,
    game,
    id,
    puzzle,
    log: [...(log as Entry[]), ...entriesAfter(log as Entry[], clock)],
    elapsedMs: elapsedMsOf(head, clock),
    view,
  };
}

/** The kinds of game that have any record under a `storage-key`. */
export async function storedKinds(records: Records, storageKey: string): Promise<string[]> {
  const keys = await Promise.all(
    ['head', 'aside'].map((part) => records.getAllKeys(keysUnder([part, storageKey]))),
  );
  return [...new Set(keys.flat().map((key) => (key as string[])[2]!))];
}

/** The records of one kind of game under one `storage-key`, within one transaction. See docs/formats.md. */
export class GameRecords {
  readonly #records: Records;
  readonly #scope: [storageKey: string, game: string];

  constructor(records: Records, storageKey: string, game: string) {
    this.#records = records;
    this.#scope = [storageKey, game];
  }

  /** The latest first. `unreadable` has the ids of damaged or newer ones not yet set aside. */
  async list(): Promise<{ summaries: GameSummary[]; unreadable: string[] }> {
    const [heads, clocks] = await Promise.all([
      readAll(this.#records, this.#key('head')),
      readAll(this.#records, this.#key('clock')),
    ]);
    const clocksById = new Map(clocks.map(({ key, value }) => [key.at(-1), value]));
    const summaries: GameSummary[] = [];
    const unreadable: string[] = [];
    for (const { key, value } of heads) {
      const id = key.at(-1)!;
      if (isSummary(value) && value.id === id)
        summaries.push({ ...value, elapsedMs: elapsedMsOf(value, clocksById.get(id)) });
      else unreadable.push(id);
    }
    return { summaries: summaries.sort(latestFirst), unreadable };
  }

  /** The game that was written last, which spares a look at all the others. */
  async lastPlayed(): Promise<LastPlayed | undefined> {
    const last: unknown = await this.#records.get(this.#key('last'));
    const isGood = isRecord(last) && typeof last.id === 'string' && isNumber(last.updatedAt);
    return isGood ? (last as unknown as LastPlayed) : undefined;
  }

  setLastPlayed({ id, updatedAt }: LastPlayed): Promise<void> {
    return this.#put({ id, updatedAt }, this.#key('last'));
  }

  /** The time, but later than that of every stored game even if the device's clock was set back. */
  async nextTimestamp(): Promise<number> {
    const latest = (await this.lastPlayed()) ?? (await this.list()).summaries[0];
    return Math.max(Date.now(), (latest?.updatedAt ?? 0) + 1);
  }

  /** Dates a game after all the others. */
  async bringForward(id: string): Promise<void> {
    const [summary, last] = await Promise.all([this.summary(id), this.lastPlayed()]);
    if (!summary || last?.id === id) return;
    const latest = { ...summary, updatedAt: await this.nextTimestamp() };
    await Promise.all([this.#put(latest, this.#key('head', id)), this.setLastPlayed(latest)]);
  }

  /** Nothing if the game is gone or unreadable. */
  async summary(id: string): Promise<GameSummary | undefined> {
    const head: unknown = await this.#records.get(this.#key('head', id));
    return isSummary(head) ? head : undefined;
  }

  /** A result with the game's id counts too, such as one that a backup has brought. */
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

  /** Whether the player has deleted a puzzle's own picture. */
  async isPictureDeleted(puzzle: unknown): Promise<boolean> {
    if (!hasOwnPicture(puzzle)) return false;
    const count = await this.#records.count(itemKey(this.#scope[0], PICTURE_KIND, puzzle.id));
    // If no game is stored either, the browser has cleared the site's data, and the player deleted
    // nothing.
    return count === 0 && (await this.lastPlayed()) !== undefined;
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
    const whole = await joinPuzzle(this.#records, this.#scope[0], puzzle);
    return { head, puzzle: whole, log: chunks.flat(), clock };
  }

  /** Stores a whole game, in place of any with its id. */
  async create(summary: GameSummary, puzzle: unknown, log: Entry[]): Promise<void> {
    const stored = await splitPuzzle(this.#records, this.#scope[0], puzzle, summary.updatedAt);
    await Promise.all([
      this.remove(summary.id),
      this.#put(stored, this.#key('puzzle', summary.id)),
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

  /** Removes the games that are untouched or ended, and not worth keeping. */
  async removeDisposable(): Promise<void> {
    const disposable = (await this.list()).summaries.filter(({ isDisposable }) => isDisposable);
    await Promise.all(disposable.map(({ id }) => this.remove(id)));
  }

  /** Moves a game that cannot be read to where nothing writes. */
  async setAside(id: string): Promise<void> {
    const parts = await this.read(id);
    if (parts.head !== undefined) await this.keepUnreadable(id, parts);
    await this.remove(id);
  }

  /** Its key comes from its contents, so it is kept once. Returns whether it was new. */
  async keepUnreadable(id: string, parts: unknown): Promise<boolean> {
    const game = unreadableGame(this.#scope[1], id, parts);
    const key = this.#key('aside', fingerprint(JSON.stringify([game.head, game.puzzle, game.log])));
    if (await this.#records.count(key)) return false;
    await this.#put(game, key);
    return true;
  }

  /** The games that are set aside, and those whose summary cannot be read. */
  async listUnreadable(): Promise<UnreadableGame[]> {
    const found = (await this.#records.getAll(keysUnder(this.#key('aside')))) as UnreadableGame[];
    for (const id of (await this.list()).unreadable)
      found.push(unreadableGame(this.#scope[1], id, await this.read(id)));
    return found;
  }

  /** Rejects where `put` would throw, so that the requests made beside it are still awaited. */
  async #put(value: unknown, key: IDBValidKey): Promise<void> {
    await this.#records.put(value, key);
  }

  #key(part: string, ...rest: string[]): string[] {
    return [part, ...this.#scope, ...rest];
  }
}
