import type { Entry } from './saved-game.js';
import { Session } from './session.js';

/** Plays a game's log again in a session of its own, as far as it is told to. */
export class Playback<Puzzle, State, Move> {
  /** The game as it was at the end of its log. */
  readonly whole: Session<Puzzle, State, Move>;
  readonly session: Session<Puzzle, State, Move>;

  constructor(whole: Session<Puzzle, State, Move>) {
    this.whole = whole;
    this.session = new Session(whole.rules, whole.puzzle, whole.id, () => 0);
  }

  /** The entry to come. There is none at the end. */
  get next(): Entry<Move> | undefined {
    return this.whole.log[this.session.log.length];
  }

  /** Takes entries for as long as the next one `isDue`, and calls `onEntry` after each. */
  advance(isDue: (entry: Entry<Move>, index: number) => boolean, onEntry?: () => void): void {
    for (let entry = this.next; entry && isDue(entry, this.session.log.length); entry = this.next) {
      this.session.replayEntry(entry);
      onEntry?.();
    }
  }
}
