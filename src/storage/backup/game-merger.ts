import { puzzleKey } from '../../core/options.js';
import { Session } from '../../core/session.js';
import { assembleSave, type GameRecords, type StoredParts } from '../game-records.js';
import { latestFirst, lengthOf, type GameSummary } from '../summary.js';
import { removeDisposable } from '../write-game.js';
import { forkedId, isSame, startsWith, type CheckedGame } from './checked-game.js';

/** Merges a backup's games of one kind into the stored ones. No move that either side has is lost. */
export class GameMerger {
  readonly #games: GameRecords;
  /** The kept games of each puzzle, the latest first. */
  readonly #byPuzzle = new Map<string, GameSummary[]>();

  constructor(games: GameRecords, stored: GameSummary[]) {
    this.#games = games;
    for (const summary of stored) if (!summary.isDisposable) this.#remember(summary);
  }

  /** Returns whether storage changed. */
  async merge(game: CheckedGame): Promise<boolean> {
    const { summary, save } = game;
    const [parts, hasEnded] = await Promise.all([
      this.#games.read(summary.id),
      this.#games.hasEnded(summary.id),
    ]);
    if (parts.head === undefined) {
      if (hasEnded && summary.isUnderway) return false;
    } else {
      const log = await this.#storedLog(game, parts);
      if (log && startsWith(log, save.log)) return false;
      if (!log || !startsWith(save.log, log)) {
        // A second import finds this copy under the same id.
        return this.merge({
          ...game,
          summary: { ...summary, id: forkedId({ ...save, id: summary.id }) },
        });
      }
    }
    const placed = { ...summary, updatedAt: this.#placeInTime(summary) };
    await this.#games.create(placed, save.puzzle, save.log);
    this.#remember(placed);
    return true;
  }

  /** Lets the game with the latest progress be the one that opens, and not an untouched one. */
  async finish(): Promise<void> {
    await removeDisposable(this.#games);
    const [latest] = (await this.#games.list()).summaries;
    if (latest) await this.#games.setLastPlayed(latest);
  }

  /** The stored moves of a game, unless what has its id is unreadable or another puzzle. */
  async #storedLog(
    { summary: { id }, save, rules }: CheckedGame,
    parts: StoredParts,
  ): Promise<unknown[] | undefined> {
    if (!isSame(parts.puzzle, save.puzzle) || (await this.#games.isSetAside(id))) return undefined;
    try {
      const stored = assembleSave(id, parts);
      // Moves that the backup has too are known to be legal, so only a longer log needs replaying.
      if (parts.log.length > save.log.length) Session.restore(rules, stored, () => 0);
      return parts.log;
    } catch {
      return undefined;
    }
  }

  /** Of two games of one puzzle the later one opens, so the one that has come further is made the later. */
  #placeInTime({ id, options, mark, updatedAt }: GameSummary): number {
    const rival = this.#byPuzzle.get(puzzleKey(options))?.find((other) => other.id !== id);
    if (!rival) return updatedAt;
    return rival.updatedAt + (lengthOf(mark) > lengthOf(rival.mark) ? 1 : -1);
  }

  #remember(summary: GameSummary): void {
    const key = puzzleKey(summary.options);
    const others = this.#byPuzzle.get(key)?.filter(({ id }) => id !== summary.id) ?? [];
    this.#byPuzzle.set(key, [...others, summary].sort(latestFirst));
  }
}
