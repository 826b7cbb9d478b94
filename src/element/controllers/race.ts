import { formatTime } from '../../core/clock.js';
import { isSamePuzzle } from '../../core/options.js';
import { Playback } from '../../core/playback.js';
import { Session, type AnySession } from '../../core/session.js';
import type { Button, Fact } from '../../ui/controls.js';
import { ICON_NEW } from '../../ui/icons.js';
import type { Ending, ViewContext } from '../game-view.js';
import type { CommonMessages } from '../messages.js';

export const raceMessages = {
  'other-puzzle': 'The rival’s game is of another puzzle.',
  rivalName: 'Your rival',
  toBeat: '{name}: {result}',
  assistedRival: '{name}: {result}, assisted',
  ghost: 'Ghost',
  ahead: 'You are ahead by {gap}.',
  behind: '{name} is ahead by {gap}.',
  level: 'You are level.',
  you: 'You',
  raceWon: 'You won!',
  raceLost: 'You lost this race',
  youWin: 'You win by {gap}.',
  rivalWins: '{name} wins by {gap}.',
  youWinUnaided: 'You win, because you had no help.',
  rivalWinsUnaided: '{name} wins, because you had help.',
  tie: 'It is a draw.',
  rematch: 'Rematch',
};

/** A long name would push the result to beat out of a phone's bar. */
function shortName(name: string): string {
  const letters = [...name];
  return letters.length > 16 ? `${letters.slice(0, 10).join('').trim()}…` : name;
}

type Run = Pick<AnySession, 'score' | 'elapsedMs' | 'isAssisted'>;

/** What a game's races are won by. */
export interface RaceMeasure {
  /** The higher wins. */
  worth: (run: Run) => number;
  show: (run: Run) => string | number;
  /** Puts a difference in `worth` into words. */
  gap: (amount: number) => string | number;
}

/** The quicker run wins. `inWords` says a number of seconds. */
export const byTime = (inWords: (seconds: number) => string): RaceMeasure => ({
  // A link holds whole tenths of a second, and both players must see the same winner.
  worth: ({ elapsedMs }) => -Math.floor(elapsedMs / 100),
  show: ({ elapsedMs }) => `${formatTime(elapsedMs)}.${Math.floor(elapsedMs / 100) % 10}`,
  gap: (tenths) => inWords(tenths / 10),
});

/** A rival's game, which keeps pace with the player's clock. */
export class Race<Puzzle, State, Move> {
  isGhostShown = true;
  readonly #context: ViewContext<Puzzle, State, Move, CommonMessages & typeof raceMessages>;
  #given: unknown;
  #triedOn: unknown;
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
    const isNew = saved !== this.#given;
    // A page may set the rival before its puzzle, so a refused one is tried on each new game.
    const isRetry = Boolean(saved) && !this.#rival && game.session !== this.#triedOn;
    if (!(isNew || isRetry) || game.status === 'loading') return;
    this.#given = saved;
    this.#triedOn = game.session;
    this.#rival = this.#playing = undefined;
    try {
      const { rules, options } = game.session;
      if (saved) this.#rival = Session.restore(rules, saved, () => 0, { options });
    } catch (failure) {
      if (isNew) errors.report(failure);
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
      name: shortName(text('rivalName')),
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

  /** Puts both runs and the winner in an ending, with one more figure, and offers a rematch. */
  conclude(ending: Ending, measure: RaceMeasure, beside: Fact): Ending {
    const { game, board, text } = this.#context;
    const [own, rival] = [game.session, this.playback?.whole];
    if (!rival?.outcome) return ending;
    const rematch = () => {
      game.dispatch({ type: 'restart' });
      board.focus();
    };
    // As in the high scores, a run without help beats any run with it.
    const lead =
      Number(rival.isAssisted) - Number(own.isAssisted) ||
      measure.worth(own) - measure.worth(rival);
    return {
      isWin: lead >= 0,
      title: text(lead === 0 ? 'tie' : lead > 0 ? 'raceWon' : 'raceLost'),
      ...(lead !== 0 && { text: this.#verdict(own, rival, lead, measure) }),
      facts: [
        { label: text('you'), value: measure.show(own) },
        { label: text('rivalName'), value: measure.show(rival) },
        beside,
      ],
      actions: [
        { label: text('rematch'), icon: ICON_NEW, onClick: rematch },
        ...ending.actions.slice(1),
      ],
    };
  }

  buttons(): Button[] {
    const { board, text } = this.#context;
    const toggle = () => {
      this.isGhostShown = !this.isGhostShown;
      board.refresh();
    };
    const ghost = {
      label: text('ghost'),
      look: 'switch' as const,
      pressed: this.isGhostShown,
      onClick: toggle,
    };
    return this.playback ? [ghost] : [];
  }

  #verdict(own: Run, rival: Run, lead: number, { gap }: RaceMeasure): string {
    const { text } = this.#context;
    const name = text('rivalName');
    if (own.isAssisted !== rival.isAssisted)
      return text(lead > 0 ? 'youWinUnaided' : 'rivalWinsUnaided', { name });
    return text(lead > 0 ? 'youWin' : 'rivalWins', { name, gap: gap(Math.abs(lead)) });
  }
}
