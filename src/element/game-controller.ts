import type { GameDefinition } from '../core/definition.js';
import { Emitter } from '../core/emitter.js';
import { now } from '../core/now.js';
import { fits, type Options } from '../core/options.js';
import { isMove } from '../core/saved-game.js';
import { Session, type AnySession } from '../core/session.js';
import { openStores, type Stores } from '../storage/stores.js';
import type { Change, Game, Intent, Status } from './change.js';
import { GameLoader } from './game-loader.js';
import { markOwnChoice } from './own-choice.js';
import { preferencesOf } from './preferences.js';

/** A crash loses at most this much of the clock. */
const CLOCK_SAVE_MS = 1000;

/**
 * One game without a screen. It takes intents, applies them to the session, saves, and tells its
 * listeners what has changed.
 */
export class GameController<Puzzle, State, Move> implements Game<Puzzle, State, Move> {
  readonly changes = new Emitter<Change<Move>>();
  readonly loader: GameLoader;
  readonly #definition: GameDefinition<Puzzle, State, Move>;
  readonly #label: (puzzle: Puzzle) => string;
  #placeholder: Session<Puzzle, State, Move> | undefined;
  /** False when the game has paused itself, as it does when it is hidden. */
  #isPausedByPlayer = false;
  #contest: Options | undefined;
  #clockTimer: ReturnType<typeof setTimeout> | undefined;

  /** `label` gives a puzzle's variant as people read it, for the result. */
  constructor(
    definition: GameDefinition<Puzzle, State, Move>,
    label: (puzzle: Puzzle) => string,
    storesFor: (key: string) => Stores = openStores,
  ) {
    this.#definition = definition;
    this.#label = label;
    this.loader = new GameLoader(definition, storesFor);
    this.loader.events.subscribe((event) => {
      if (event.type === 'loaded') this.#onLoaded(event.previous);
      else if (event.type === 'revealed') this.#assistIfRevealed();
      else this.changes.emit(event);
    });
  }

  get session(): Session<Puzzle, State, Move> {
    // The loader makes its sessions from this definition alone.
    const loaded = this.loader.session as Session<Puzzle, State, Move> | undefined;
    return loaded ?? (this.#placeholder ??= this.#createPlaceholder());
  }

  get hasGame(): boolean {
    return this.loader.session !== undefined;
  }

  get status(): Status {
    return this.loader.isLoading ? 'loading' : this.session.status;
  }

  get loadProgress(): number | undefined {
    return this.loader.progress;
  }

  get hasFailed(): boolean {
    return this.loader.hasFailed;
  }

  get isCovered(): boolean {
    if (this.loader.session?.status !== 'paused') return false;
    return this.#definition.pausePolicy(this.session.puzzle) === 'strict' || this.#isPausedByPlayer;
  }

  /** A strict pause hides the board, so that nobody can study it with the clock stopped. */
  get hidesBoard(): boolean {
    return (
      !this.hasGame ||
      (this.isCovered && this.#definition.pausePolicy(this.session.puzzle) === 'strict')
    );
  }

  get takesMoves(): boolean {
    return this.status !== 'loading' && this.status !== 'ended' && !this.isCovered;
  }

  get canReopen(): boolean {
    const { rules, puzzle } = this.session;
    return this.status === 'ended' && Boolean(rules.allowsReopening?.(puzzle));
  }

  get isSeeded(): boolean {
    const { seed } = this.loader.attributes;
    return seed !== undefined && (!this.hasGame || this.session.options.seed === seed);
  }

  get movesAtStake(): number {
    const { session } = this;
    return this.#definition.movesAtStake?.(session) ?? (session.outcome ? 0 : session.log.length);
  }

  dispatch(intent: Intent<Move>): boolean {
    switch (intent.type) {
      case 'act':
        return intent.action === 'assist'
          ? this.#assist()
          : this.#move(intent.action, intent.joined);
      case 'reveal':
        return this.#reveal();
      case 'refuse':
        if (this.takesMoves) this.changes.emit({ ...intent, type: 'refusal' });
        return false;
      case 'set-view':
        this.session.setView({ ...this.session.view, ...intent.changes });
        return this.#commit({ type: 'view', changes: intent.changes });
      case 'pause':
        return this.#pause();
      case 'resume':
        return this.#resume(!intent.isUnasked);
      case 'start-over':
        this.loader.startOver(intent.changes);
        return true;
      case 'restart':
        return this.loader.restart();
      case 'reopen':
        if (!this.canReopen) return false;
        this.loader.reopen();
        return true;
      case 'switch':
        void this.loader.switchTo(() => intent.options);
        return true;
      case 'ask-lead':
        this.changes.emit(intent);
        return true;
      case 'cancel-loading':
        this.loader.cancel();
        return true;
    }
  }

  /**
   * Stops a running clock because the player cannot see the board. The function that it returns
   * starts the clock again, unless the player has paused or another game has opened since.
   */
  suspend(): () => void {
    const { session } = this.loader;
    if (session?.status !== 'playing') return () => undefined;
    session.pause();
    // The page may be closing, and then only this write is quick enough.
    this.loader.stores.games.saveClock(session);
    this.#commit({ type: 'pause', isByPlayer: false });
    return () => {
      if (session === this.session && !this.#isPausedByPlayer) this.#resume();
    };
  }

  /**
   * Names the puzzle that is a daily or a race, where a solution seen in an earlier run still counts
   * as help. It goes by options, as the board and the page change puzzles at different moments.
   */
  setContest(options: Options | undefined): void {
    this.#contest = options;
    this.#assistIfRevealed();
  }

  #move(action: Move | 'undo' | 'redo', joined?: boolean): boolean {
    if (!this.takesMoves) return false;
    this.#resume();
    const { session } = this;
    const { hasStarted, state, view: previousView } = session;
    if (!session.act(action, joined)) return false;

    const definition = this.#definition;
    const move = isMove<Move>(action) ? action : undefined;
    if (move !== undefined) {
      session.setView({
        ...previousView,
        hasPlayed: true,
        ...definition.viewAfterMove?.(state, move, previousView),
      });
    } else {
      const changes = definition.viewAfterHistory?.(state, action as 'undo' | 'redo');
      session.setView({ ...previousView, ...changes });
    }
    return this.#commit({
      type: 'move',
      action,
      previousView,
      isFirst: !hasStarted,
      isMistake: move !== undefined && Boolean(definition.isMistake?.(state, move)),
      result: session.outcome ? session.result(this.#label(session.puzzle), Date.now()) : undefined,
    });
  }

  #assist(): boolean {
    return (
      this.status !== 'loading' && this.session.act('assist') && this.#commit({ type: 'assist' })
    );
  }

  #reveal(): boolean {
    if (this.status === 'loading') return false;
    this.loader.stores.games.reveal(this.session);
    // A run that has ended is not marked as assisted afterwards. A rematch will be.
    if (this.status === 'ended') return false;
    this.session.act('assist');
    return this.#commit({ type: 'assist' });
  }

  get #isRevealedContest(): boolean {
    const { session } = this;
    if (!this.#contest || !fits(session.options, this.#contest)) return false;
    return this.loader.stores.games.isRevealed(session);
  }

  #assistIfRevealed(): void {
    if (this.#isRevealedContest) this.#assist();
  }

  #pause(): boolean {
    if (!this.hasGame || this.session.status === 'ended') return false;
    this.#isPausedByPlayer = true;
    this.session.pause();
    return this.#commit({ type: 'pause', isByPlayer: true });
  }

  #resume(isByPlayer = false): boolean {
    if (this.session.status !== 'paused') return false;
    this.#isPausedByPlayer = false;
    this.session.resume();
    return this.#commit({ type: 'resume', isByPlayer });
  }

  #onLoaded(previous: AnySession | undefined): void {
    const { session } = this;
    if (previous?.status === 'playing') previous.pause();
    const { games } = this.loader.stores;
    const before = previous?.view ??
      games.lastView(session.rules.game) ?? { ...session.view, ...this.#placeholder?.view };
    session.setView({
      ...this.#definition.openView(session.state, session.view, before),
      ...preferencesOf(before),
      ...markOwnChoice(this.#definition, this.loader.attributes, session.options),
    });
    if (this.#isRevealedContest) session.act('assist');
    this.#placeholder = undefined;
    this.#isPausedByPlayer = false;
    this.#commit({ type: 'open' });
  }

  #commit(change: Change<Move>): true {
    this.loader.save();
    this.#saveClockSoon();
    this.changes.emit(change);
    return true;
  }

  #saveClockSoon(): void {
    clearTimeout(this.#clockTimer);
    const { session, stores } = this.loader;
    if (session?.status !== 'playing' || !stores.key) return;
    this.#clockTimer = setTimeout(() => {
      stores.games.saveClock(session);
      this.#saveClockSoon();
    }, CLOCK_SAVE_MS);
  }

  #createPlaceholder(): Session<Puzzle, State, Move> {
    const definition = this.#definition;
    const session = new Session(definition.rules, definition.placeholder, '', now);
    session.setView(definition.openView(session.state, {}, {}));
    return session;
  }
}
