import { LitElement, type PropertyDeclarations } from 'lit';
import type { Point } from '../core/geometry.js';
import type { SavedGame } from '../core/saved-game.js';
import type { GameErrorDetail } from './events.js';
import { Frame } from './frame.js';
import type { Presenter } from './game.js';
import type { Messages } from './messages.js';
import type { Play, PlayHost, Status, Texts } from './play.js';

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

/**
 * The members that every game has.
 *
 * @fires {CustomEvent<null>} game-ready - A new or restored puzzle is on the board.
 * @fires {CustomEvent<null>} game-start - The first move has been made.
 * @fires {CustomEvent<null>} game-change - A move has been made, undone or redone.
 * @fires {CustomEvent<GameResult>} game-end - The game has ended. Fires once a game.
 * @fires {CustomEvent<GameErrorDetail>} game-error - Input was bad or storage failed.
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
 * @cssprop --playtags-font - The font family.
 * @cssprop --playtags-radius - The rounding of corners.
 */
export abstract class GameElement<
  P,
  S,
  M,
  T extends Texts,
  OwnPresenter extends Presenter<M> & { play: Play<P, S, M, T> },
> extends LitElement {
  static override properties: PropertyDeclarations = {
    storageKey: { attribute: 'storage-key' },
    controls: {},
    feedback: {},
    messages: { attribute: false },
  };

  /** Keeps and resumes progress under this name. Without it the element stores nothing. */
  declare storageKey?: string;
  /** `none` shows the board alone. */
  declare controls?: string;
  /** `sound`, `vibration` or both. Without it the game is silent and still. */
  declare feedback?: string;
  /** Replaces any of the element's texts. The class's `defaultMessages` lists them. */
  declare messages?: Messages<T>;

  protected readonly presenter: OwnPresenter;
  readonly #play: Play<P, S, M, T>;
  readonly #frame: Frame<P, S, M, T>;

  constructor(OwnPresenter: new (host: PlayHost) => OwnPresenter) {
    super();
    this.presenter = new OwnPresenter(this);
    this.#play = this.presenter.play;
    this.#frame = new Frame(this.#play);
  }

  /** A snapshot of the game. Its arrays are read-only views, good until the next move. */
  get state(): GameState {
    const { session, status, notices, takesMoves } = this.#play;
    const { score, elapsedMs, outcome, options } = session;
    return {
      status,
      score,
      elapsedMs,
      canUndo: takesMoves && session.canUndo,
      canRedo: takesMoves && session.canRedo,
      assisted: session.isAssisted,
      ...(outcome && { outcome }),
      error: notices.latest,
      options,
    };
  }

  /** Settles with the current load, for code that comes too late for `game-ready`. */
  async whenReady(): Promise<void> {
    await this.updateComplete;
    return this.synced.play.loader.whenReady();
  }

  /** Starts a new puzzle of the same kind, or with `seed` set, the same one again. */
  newGame(): void {
    this.synced.play.loader.startOver();
  }

  /** Stops the clock and covers the board. */
  pause(): void {
    this.synced.play.pause();
  }

  /** Goes on after a pause. */
  resume(): void {
    this.synced.play.resume();
  }

  /** Takes a move back where the game allows it, and returns whether it did. */
  undo(): boolean {
    return this.synced.play.act('undo');
  }

  /** Makes an undone move again, and returns whether it did. */
  redo(): boolean {
    return this.synced.play.act('redo');
  }

  /** The whole game as a JSON-safe object with a `version`. */
  save(): SavedGame {
    return this.synced.play.session.save();
  }

  /** Opens what `save()` gave, whatever the attributes say. A refusal changes nothing. */
  load(saved: unknown): Promise<void> {
    const { loader, notices } = this.#play;
    try {
      this.#play.renderNow();
      loader.restore(saved);
      return Promise.resolve();
    } catch (failure) {
      return Promise.reject(notices.explain(failure));
    }
  }

  /** Gives the board the keyboard. */
  override focus(options: FocusOptions = {}): void {
    this.#play.renderNow();
    this.#play.board.focus(options);
  }

  /** Where a point in board units is in the viewport, for overlays and tutorials. */
  boardToClient(x: number, y: number): Point {
    const { play, camera } = this.synced;
    this.#frame.arrange();
    return play.board.surface.toClient(camera.toView({ x, y }));
  }

  /** For public methods, which must see attributes that were set a moment ago. */
  protected get synced(): OwnPresenter {
    this.#play.sync();
    return this.presenter;
  }

  protected override scheduleUpdate(): void {
    // The first update comes first: it brings in properties set before the tag was defined.
    void super.scheduleUpdate();
    this.#play.sync();
  }

  protected override render() {
    return this.#frame.render();
  }
}
