import type { PropertyDeclarations } from 'lit';
import { Board } from '../canvas/board.js';
import type { GameDefinition } from '../core/definition.js';
import type { Point } from '../core/geometry.js';
import { loadError } from '../core/loading.js';
import { andThen } from '../core/maybe-promise.js';
import type { Messages, Translate } from '../i18n/messages.js';
import { readChoice, type OptionParser, type Options } from '../core/options.js';
import type { SavedGame } from '../core/saved-game.js';
import { isStorageFailure } from '../storage/errors.js';
import { Dialogs } from '../ui/dialogs.js';
import { whileConnected } from '../ui/while-connected.js';
import { Attributes } from './controllers/attributes.js';
import type { Change, Intent, Status, WatchedGame } from './change.js';
import { emit, type GameErrorDetail } from './events.js';
import { LaterLoader } from './controllers/later-loader.js';
import { startingOver } from './frame/common-controls.js';
import { Frame } from './frame/frame.js';
import { GameController } from './game-controller.js';
import type { Configuration } from './game-loader.js';
import type { GameView, Occasion, ViewContext } from './game-view.js';
import { GuestElement } from './guest-element.js';
import type { CommonMessages } from './messages.js';
import { Notices } from './controllers/notices.js';
import { PersonalBest } from './controllers/personal-best.js';
import { updateEachSecond } from './controllers/second-ticker.js';

export interface GameState {
  /** A game is `ready`, its clock stopped, until the first move. */
  status: Status;
  /** Points in a maze or a picture, and the number of disks placed. */
  score: number;
  elapsedMs: number;
  canUndo: boolean;
  canRedo: boolean;
  /** The game has helped the player, and its result will say so. */
  assisted: boolean;
  /** How the game ended, once it has. */
  outcome?: string;
  /** The error on show, if any. */
  error: GameErrorDetail | null;
  /** The attribute values that give this very puzzle. */
  options: Readonly<Record<string, string>>;
}

/** All that makes one game differ from another. */
export interface GameParts<Puzzle, State, Move, Texts, View> {
  definition: GameDefinition<Puzzle, State, Move>;
  messages: Texts;
  /** Parsers for attributes that change the view and leave the game alone. */
  settings?: Record<string, OptionParser>;
  /** A puzzle's variant as people read it. */
  label: (puzzle: Puzzle, text: Translate<Texts>) => string;
  createView: (context: ViewContext<Puzzle, State, Move, Texts>) => View;
}

const COMMON_SETTINGS: Record<string, OptionParser> = {
  controls: (text) => readChoice('controls', text, ['all', 'none']),
  feedback: (text) =>
    text
      .split(/[\s,]+/)
      .map((word) => readChoice('feedback', word, ['sound', 'vibration', 'none']))
      .join(' '),
};

/**
 * The members that every game has.
 *
 * @fires {CustomEvent<null>} game-ready - A new or restored puzzle is on the board.
 * @fires {CustomEvent<null>} game-start - The first move has been made.
 * @fires {CustomEvent<null>} game-change - A move has been made, undone or redone.
 * @fires {CustomEvent<GameResult>} game-end - The game has ended. Fires once a game.
 * @fires {CustomEvent<GameErrorDetail>} game-error - Input was bad or storage failed.
 *
 * @slot start - The start of the bar, for a link back to the page that the player came from.
 * @slot menu - The end of the menu. A click on anything in it closes the menu.
 * @slot next - Takes the place of the ending's main button.
 * @slot ending - Beside the ending's other buttons.
 *
 * @csspart frame - Everything that the element shows.
 * @csspart status - The bar with score, time and the main buttons.
 * @csspart board - The box around the canvas.
 * @csspart controls - The game's own buttons.
 * @csspart button - Every button.
 * @csspart ending - The card at the end of a game.
 * @csspart notice - The box that shows an error.
 * @csspart dialog - The menu, help and other dialogs.
 *
 * @cssprop --playtags-accent - Markers, selections and main buttons.
 * @cssprop --playtags-paper - The background around the board.
 * @cssprop --playtags-board - The background of the board and of buttons.
 * @cssprop --playtags-ink - Text, walls and outlines.
 * @cssprop --playtags-font - The font family. Without it, the page's.
 * @cssprop --playtags-radius - The rounding of corners.
 */
export abstract class GameElement<
  Puzzle,
  State,
  Move,
  Texts extends CommonMessages,
  View extends GameView<Move>,
> extends GuestElement {
  static override properties: PropertyDeclarations = {
    storageKey: { attribute: 'storage-key' },
    controls: {},
    feedback: {},
    messages: { attribute: false },
    occasion: { attribute: false },
  };

  /** Keeps and resumes progress under this name. Without it the element stores nothing. */
  declare storageKey?: string;
  /** `none` shows the board alone. */
  declare controls?: string;
  /** `sound`, `vibration` or both. Without it the game is silent and still. */
  declare feedback?: string;
  /** Replaces any of the element's texts. The class's `defaultMessages` lists them. */
  declare messages?: Messages<Texts>;
  /** @internal */
  declare occasion?: Occasion;

  protected readonly controller: GameController<Puzzle, State, Move>;
  protected readonly view: View;
  protected readonly board: Board;
  protected readonly notices = new Notices(this, this.language);
  readonly #attributes: Attributes;
  readonly #settings: Attributes;
  readonly #later: LaterLoader;
  readonly #frame: Frame;

  constructor(parts: GameParts<Puzzle, State, Move, Texts, View>) {
    super(parts.definition.rules.game);
    const { definition, messages, label } = parts;
    const text = this.language.translator(messages);
    const game = new GameController(definition, (puzzle) => label(puzzle, text));
    this.controller = game;
    this.#attributes = new Attributes(this, definition.parsers, this.notices);
    this.#settings = new Attributes(this, { ...COMMON_SETTINGS, ...parts.settings }, this.notices);
    this.board = new Board(this, {
      processInput: (elapsedMs) => game.hasGame && Boolean(this.view.input.process?.(elapsedMs)),
      update: (elapsedMs) => game.hasGame && this.view.update(elapsedMs),
      render: () => this.#draw(),
      onVisibility: (isVisible) => void (isVisible ? game.loader.checkOtherTabs() : game.suspend()),
    });
    const dialogs = new Dialogs(this, { text, whileOpen: () => game.suspend() });

    const context = {
      game,
      board: this.board,
      dialogs,
      text,
      errors: this.notices,
      settings: this.#settings,
      occasion: () => this.occasion,
    };
    this.view = parts.createView(context);
    this.#later = new LaterLoader(context);
    const best = new PersonalBest(this, () => game.loader.stores);
    this.#frame = new Frame(context, this.view, this.notices, this.#later, best);
    updateEachSecond(this, game);
    whileConnected(this, () => {
      game.loader.setWatching(true);
      return () => {
        game.loader.setWatching(false);
        game.suspend();
      };
    });

    game.changes.subscribe((change) => this.#onChange(change));
    // Here, outside the shadow root, only focus that comes from elsewhere is heard.
    this.addEventListener('focusin', () => void game.loader.checkOtherTabs());
  }

  /** A snapshot of the game. Its arrays are read-only views, good until the next move. */
  get state(): GameState {
    const { session, status, takesMoves, loader } = this.controller;
    const { score, elapsedMs, outcome, options } = session;
    const isCurrent = !this.#attributes.areStale && loader.hasConfiguration(this.#configuration);
    return {
      status: isCurrent ? status : 'loading',
      score,
      elapsedMs,
      canUndo: isCurrent && takesMoves && session.canUndo,
      canRedo: isCurrent && takesMoves && session.canRedo,
      assisted: session.isAssisted,
      ...(outcome && { outcome }),
      error: this.notices.latest,
      options,
    };
  }

  /** @internal */
  get stars(): number {
    return this.controller.session.stars;
  }

  /** @internal */
  get game(): WatchedGame {
    return this.controller;
  }

  /** Settles with the current load, for code that comes too late for `game-ready`. */
  async whenReady(): Promise<void> {
    await this.updateComplete;
    this.sync();
    return this.explained(this.controller.loader.whenReady());
  }

  /** Starts a new puzzle of the same kind, or with `seed` set, the same one again. */
  newGame(): void {
    this.#dispatch(startingOver(this.occasion));
  }

  /** Begins the very same puzzle again, as a new game with a new id. While loading, it does nothing. */
  restart(): void {
    this.#dispatch({ type: 'restart' });
  }

  /**
   * Opens the puzzle with these attribute values, such as `state.options`, with any progress kept
   * for it. The attributes stay as they are. A refusal changes nothing.
   */
  open(options: Readonly<Record<string, unknown>>): Promise<void> {
    this.sync();
    return this.explained(this.controller.loader.open({ ...options }));
  }

  /** Stops the clock and covers the board. */
  pause(): void {
    this.#dispatch({ type: 'pause' });
  }

  /** Goes on after a pause. */
  resume(): void {
    this.#dispatch({ type: 'resume' });
  }

  /** Takes a move back where the game allows it, and returns whether it did. */
  undo(): boolean {
    return this.#dispatch({ type: 'act', action: 'undo' });
  }

  /** Makes an undone move again, and returns whether it did. */
  redo(): boolean {
    return this.#dispatch({ type: 'act', action: 'redo' });
  }

  /** Shows an ended game again. */
  replay(): void {
    this.sync();
    if (this.controller.status !== 'ended') return;
    this.view.replay();
    this.board.refresh();
  }

  /** The game on the board as a JSON-safe object. Before there is one, it throws `not-ready`. */
  save(): SavedGame {
    this.sync();
    if (!this.controller.hasGame) throw this.notices.explain(loadError('not-ready'));
    return this.controller.session.save();
  }

  /** Opens what `save()` gave, whatever the attributes say. A refusal changes nothing. */
  async load(saved: unknown): Promise<void> {
    const { loader } = this.controller;
    try {
      await andThen(loader.prepare(saved), () => {
        this.#renderNow();
        this.#attributes.read();
        loader.restore(saved, this.#configuration);
      });
    } catch (failure) {
      throw this.notices.explain(failure);
    }
  }

  /** Gives the board the keyboard. */
  override focus(options: FocusOptions = {}): void {
    this.#renderNow();
    this.board.focus(options);
  }

  /** Where a point in board units is in the viewport, for overlays and tutorials. */
  boardToClient(x: number, y: number): Point {
    this.sync();
    this.#frame.layout.arrange();
    // A page that asks wants a point that stays where it is.
    this.view.camera.land?.();
    return this.board.surface.toClient(this.view.camera.toView({ x, y }));
  }

  /** Catches up with the attributes now, so that a method called straight after sees them. */
  protected sync(): void {
    this.#renderNow();
    this.#attributes.read();
    this.controller.loader.configure(this.#configuration);
    if (this.#settings.read()) this.board.refresh();
  }

  /** The good values of the attributes that define the puzzle. */
  protected get attributeOptions(): Options {
    return this.#attributes.options;
  }

  /** The options of the daily or the race that is being played, if any. */
  protected get contest(): Options | undefined {
    return this.occasion?.contest;
  }

  /** Rejects in the element's language. */
  protected explained(work: Promise<void>): Promise<void> {
    return work.catch((failure) => Promise.reject(this.notices.explain(failure)));
  }

  protected override scheduleUpdate(): void {
    // The first update comes first: it brings in properties set before the tag was defined.
    void super.scheduleUpdate();
    this.sync();
    this.controller.setContest(this.contest);
  }

  protected override render() {
    return this.#frame.render();
  }

  get #configuration(): Configuration {
    return { options: this.#attributes.options, storageKey: String(this.storageKey ?? '').trim() };
  }

  #dispatch(intent: Intent<Move>): boolean {
    this.sync();
    return this.controller.dispatch(intent);
  }

  #onChange(change: Change<Move>): void {
    this.view.onChange(change);
    this.#frame.onChange(change);
    this.#later.onChange(change);
    // A sound that came late would be worse than none, so it does not wait for its code.
    this.#later.parts?.giveFeedback(change, this.view, this.#settings.options.feedback);
    this.board.refresh();

    if (change.type === 'move') this.#onMove(change);
    else if (change.type === 'open') this.#onOpen();
    else if (change.type === 'loading') this.#clearOutdatedNotices(change.isStartingOver);
    else if (change.type === 'error') this.notices.report(change.error);
    else if (change.type === 'storage-recovered') this.notices.clear(isStorageFailure);
  }

  #onMove({ isFirst, result }: Extract<Change<Move>, { type: 'move' }>): void {
    if (isFirst) emit(this, 'game-start');
    emit(this, 'game-change');
    if (result) emit(this, 'game-end', result);
  }

  /** The new puzzle's controls are on the page and laid out before the page hears of it. */
  #onOpen(): void {
    this.#renderNow();
    this.#frame.layout.arrange();
    emit(this, 'game-ready');
  }

  #clearOutdatedNotices(isStartingOver: boolean): void {
    this.notices.clear((error, isLasting) =>
      isStartingOver ? !isStorageFailure(error) : !isLasting,
    );
  }

  #renderNow(): void {
    if (this.isConnected) this.performUpdate();
  }

  #draw(): void {
    const context = this.board.surface.begin();
    if (context && !this.controller.hidesBoard) this.view.draw(context, this.board.theme.colors);
    this.#frame.layout.fitRing(this.view.camera);
  }
}
