import { errorsFrom } from '../../core/errors.js';
import { isSamePuzzle } from '../../core/options.js';
import { Playback } from '../../core/playback.js';
import { Session } from '../../core/session.js';
import type { Button } from '../../ui/controls.js';
import type { ViewContext } from '../game-view.js';
import type { CommonMessages } from '../messages.js';

export const raceMessages = {
  'other-puzzle': 'The rival’s game is of another puzzle.',
  rivalName: 'Your rival',
  toBeat: '{name}: {result}',
  assistedRival: '{name}: {result}, assisted',
  ghost: 'Ghost',
  whoLeads: 'Who leads?',
  ahead: 'You are ahead by {gap}.',
  behind: '{name} is ahead by {gap}.',
  level: 'You are level.',
};
const raceError = errorsFrom(raceMessages);

/** A rival's game, which keeps pace with the player's clock. */
export class Race<Puzzle, State, Move> {
  isGhostShown = true;
  readonly #context: ViewContext<Puzzle, State, Move, CommonMessages & typeof raceMessages>;
  #given: unknown;
  #rival: Session<Puzzle, State, Move> | undefined;
  #playing: { against: unknown; playback: Playback<Puzzle, State, Move> | undefined } | undefined;

  constructor(context: ViewContext<Puzzle, State, Move, CommonMessages & typeof raceMessages>) {
    this.#context = context;
  }

  /** Nothing unless the rival's game is of the puzzle on the board. */
  get playback(): Playback<Puzzle, State, Move> | undefined {
    const { session } = this.#context.game;
    const rival = this.#rival;
    if (this.#playing?.against !== session) {
      const isSame = rival && isSamePuzzle(rival.options, session.options);
      this.#playing = { against: session, playback: isSame ? new Playback(rival) : undefined };
    }
    return this.#playing.playback;
  }

  /** Takes a new rival once the board has a puzzle to compare it with, and reports a bad one. */
  setRival(saved: unknown): void {
    const { game, board, errors } = this.#context;
    if (saved === this.#given || game.status === 'loading') return;
    this.#given = saved;
    this.#rival = this.#playing = undefined;
    try {
      if (saved) this.#rival = Session.restore(game.session.rules, saved, () => 0);
      if (saved && !this.playback) throw raceError('other-puzzle');
    } catch (failure) {
      errors.report(failure);
    }
    board.refresh();
  }

  /** Brings the ghost up to the player's clock. Returns whether it will move on by itself. */
  advance(onEntry?: () => void): boolean {
    const { session, status } = this.#context.game;
    const { playback } = this;
    if (session.hasStarted) playback?.advance(([atMs]) => atMs <= session.elapsedMs, onEntry);
    return status === 'playing' && playback?.next !== undefined && this.isGhostShown;
  }

  /** For the bar: whom to beat, and their `result`. */
  describeRival(result: string | number): string {
    const { text } = this.#context;
    return text(this.playback?.whole.isAssisted ? 'assistedRival' : 'toBeat', {
      name: text('rivalName'),
      result,
    });
  }

  /** `gap` puts a positive `lead` into words. */
  describeLead(
    lead: number,
    gap: (amount: number) => string | number = (amount) => amount,
  ): string {
    const { text } = this.#context;
    if (lead === 0) return text('level');
    return text(lead > 0 ? 'ahead' : 'behind', {
      name: text('rivalName'),
      gap: gap(Math.abs(lead)),
    });
  }

  buttons(): Button[] {
    const { game, board, dialogs, text } = this.#context;
    const toggle = () => {
      this.isGhostShown = !this.isGhostShown;
      board.refresh();
    };
    const ask = () => {
      dialogs.close();
      game.dispatch({ type: 'ask-lead' });
    };
    const ghost = { label: text('ghost'), pressed: this.isGhostShown, onClick: toggle };
    return this.playback ? [ghost, { label: text('whoLeads'), shortcut: 'G', onClick: ask }] : [];
  }
}
