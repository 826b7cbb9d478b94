import type { LitElement, ReactiveController } from 'lit';
import { Board } from '../canvas/board.js';
import type { Values } from '../core/errors.js';
import { readChoice, type Options } from '../core/options.js';
import type { GameResult } from '../core/result.js';
import type { Action, View } from '../core/saved-game.js';
import type { Session, SessionStatus } from '../core/session.js';
import { Dialogs } from '../ui/dialogs.js';
import { Attributes } from './attributes.js';
import { emit } from './events.js';
import { giveFeedback, readFeedback, type Cue } from './feedback.js';
import type { Game, Presenter } from './game.js';
import type { Loader } from './loader.js';
import type { GameMessages, Message, Text } from './messages.js';
import { Notices, translate } from './notices.js';

export type Status = 'loading' | SessionStatus;

export type PlayHost = LitElement & {
  storageKey?: string;
  messages?: Partial<Record<string, Message>>;
};

/** Every game also has its name, and its help: a paragraph a line, keys as `Key: meaning`. */
export type Texts = GameMessages & Record<'name' | 'helpText' | 'helpKeys' | 'boardHint', string>;

/** Starting over asks first from this many moves on. */
const MOVES_WORTH_ASKING = 3;

/** The one path from input to rules to saves, events and drawing, for any game. */
export class Play<
  P,
  S,
  M,
  T extends Texts,
  L extends Loader<P, S, M> = Loader<P, S, M>,
> implements ReactiveController {
  readonly host: PlayHost;
  readonly game: Game<P, S, M, T, L>;
  readonly board: Board;
  readonly notices: Notices;
  readonly dialogs: Dialogs;
  readonly loader: L;
  readonly settings: Attributes;
  readonly presenter: Presenter<M>;
  /** What the live region says. */
  spoken = '';
  /** Runs once the new puzzle's controls are on the page, before the page hears of it. */
  layOut: (() => void) | undefined;
  /** As opposed to a pause that the game takes by itself. */
  protected isPausedByPlayer = false;
  #standIn: Session<P, S, M> | undefined;
  #pausedForDialog: Session<P, S, M> | undefined;
  #secondTimer: number | undefined;

  constructor(host: PlayHost, game: Game<P, S, M, T, L>, presenter: Presenter<M>) {
    this.host = host;
    this.game = game;
    this.presenter = presenter;
    this.notices = new Notices(host);
    this.dialogs = new Dialogs(host, this.text, (isOpen) => this.#onDialog(isOpen));
    this.loader = game.loader(this);
    this.settings = new Attributes(
      host,
      {
        controls: (text) => readChoice('controls', text, ['all', 'none']),
        feedback: readFeedback,
        ...game.settings,
      },
      this.notices,
    );
    this.board = new Board(host, {
      processInput: (elapsedMs) =>
        Boolean(this.loader.session && presenter.input.process?.(elapsedMs)),
      update: (elapsedMs) => Boolean(this.loader.session && presenter.update(elapsedMs)),
      render: () => this.#draw(),
      onVisibility: (isVisible) => (isVisible ? this.checkOtherTabs() : this.#pauseByItself()),
    });
    host.addController(this);
  }

  readonly text: Text<T> = (key, values?: Values) =>
    translate(this.host.messages, key, this.game.messages[key] as string, values);

  /** Before the first load this is a stand-in, so that `state` always has its whole shape. */
  get session(): Session<P, S, M> {
    return this.loader.session ?? (this.#standIn ??= this.loader.newSession({}));
  }

  get status(): Status {
    return this.loader.isLoading ? 'loading' : this.session.status;
  }

  /** Whether a pause keeps the player from the board. */
  get isCovered(): boolean {
    return this.loader.session?.status === 'paused';
  }

  get hasControls(): boolean {
    return this.settings.options.controls !== 'none';
  }

  get takesMoves(): boolean {
    const { status } = this;
    return status !== 'loading' && status !== 'ended' && !this.isCovered;
  }

  label(puzzle: P): string {
    return this.game.label(puzzle, this.text);
  }

  /** Catches up with the attributes now, so that a method called straight after sees them. */
  sync(): void {
    this.renderNow();
    this.loader.sync();
    if (!this.settings.areStale) return;
    this.settings.read();
    this.board.refresh();
  }

  /** Returns whether the rules took the action. */
  act(action: Action<M>, joined = false): boolean {
    const { session } = this;
    if (action === 'assist' ? this.status === 'loading' : !this.takesMoves) return false;
    const hadStarted = session.hasStarted;
    if (!session.act(action, joined)) return false;
    this.#keep();
    if (action === 'assist') return true;
    this.presenter.onAction(action);
    const { outcome } = session;
    if (outcome) this.cue(this.presenter.ending().isWin ? 'win' : 'lose');
    if (!hadStarted) emit(this.host, 'game-start');
    emit(this.host, 'game-change');
    if (outcome) emit(this.host, 'game-end', this.resultOf(session, outcome));
    return true;
  }

  /** Changes and saves choices such as what is shown, which are no part of the game. */
  setView(changes: View): void {
    this.session.view = { ...this.session.view, ...changes };
    this.#keep();
  }

  pause(): void {
    if (!this.loader.session || this.session.status === 'ended') return;
    this.isPausedByPlayer = true;
    this.session.pause();
    this.announce(this.text('pausedHint'));
    this.#keep();
  }

  resume(): void {
    if (this.session.status !== 'paused') return;
    this.isPausedByPlayer = false;
    this.session.resume();
    this.sayPosition();
    this.board.refresh();
  }

  /** Starts over as the buttons do: real progress is given up only after a question. */
  async askToStartOver(changes?: Options): Promise<void> {
    const { text } = this;
    if (this.movesAtStake >= MOVES_WORTH_ASKING) {
      const question = {
        title: text('startOverTitle'),
        text: text('startOverText'),
        action: text('startOver'),
      };
      if (!(await this.dialogs.confirm(question))) return;
    }
    this.dialogs.close();
    this.loader.startOver(changes);
    this.board.focus();
  }

  announce(text: string): void {
    // A live region is silent unless its text changes.
    this.spoken = text === this.spoken ? `${text}\u00a0` : text;
    this.host.requestUpdate();
  }

  /** Says where the player is, after any `news`. */
  sayPosition(news = ''): void {
    this.announce(`${news} ${this.presenter.position()}`.trim());
  }

  cue(cue: Cue): void {
    giveFeedback(cue, this.settings.options.feedback);
  }

  readonly checkOtherTabs = (): void => {
    if (!this.loader.isLoading) void this.loader.shelf.check(this.session);
  };

  onOpen(): void {
    this.#standIn = undefined;
    this.isPausedByPlayer = false;
    this.presenter.onOpen();
    this.spoken = '';
    if (this.board.hasFocus && !this.isCovered) this.sayPosition();
    this.board.refresh();
    this.renderNow();
    this.layOut?.();
    emit(this.host, 'game-ready');
  }

  hostUpdated(): void {
    clearTimeout(this.#secondTimer);
    if (this.loader.session?.status !== 'playing' || !this.host.isConnected) return;
    const untilNextSecondMs = 1000 - (this.session.elapsedMs % 1000);
    this.#secondTimer = setTimeout(() => this.host.requestUpdate(), untilNextSecondMs);
  }

  hostDisconnected(): void {
    this.#pauseByItself();
    clearTimeout(this.#secondTimer);
    this.loader.shelf.stopRetrying();
  }

  renderNow(): void {
    // Lit's documented way to update at once is protected, being meant for the element's own code.
    if (this.host.isConnected) (this.host as unknown as { performUpdate(): void }).performUpdate();
  }

  /** How much starting over would lose. */
  protected get movesAtStake(): number {
    return this.session.outcome ? 0 : this.session.log.length;
  }

  /** A look at a paused board would be an advantage. */
  protected get isSecret(): boolean {
    return this.isCovered;
  }

  protected resultOf(session: Session<P, S, M>, outcome: string): GameResult {
    const { id, rules, puzzle, score, elapsedMs, isAssisted } = session;
    return {
      id,
      game: rules.game,
      variant: rules.variant(puzzle),
      label: this.label(puzzle),
      score,
      elapsedMs,
      outcome,
      assisted: isAssisted,
      endedAt: Date.now(),
    };
  }

  #keep(): void {
    if (this.loader.session) this.loader.shelf.save(this.session);
    this.board.refresh();
  }

  #pauseByItself(): void {
    if (this.loader.session?.status !== 'playing') return;
    this.session.pause();
    this.#keep();
  }

  #onDialog(isOpen: boolean): void {
    if (isOpen) {
      this.#pausedForDialog = this.status === 'playing' ? this.session : undefined;
      this.#pauseByItself();
    } else if (this.#pausedForDialog === this.session && !this.isPausedByPlayer) this.resume();
  }

  #draw(): void {
    const context = this.board.surface.begin();
    if (!context || !this.loader.session || this.isSecret) return;
    this.presenter.draw(context, this.board.theme.colors);
  }
}
