import type { ReactiveController } from 'lit';
import { ARROWS, historyKey, isActivation, lookUpKey } from '../../ui/keys.js';
import { isFixed, undoOrRedo } from '../frame/common-controls.js';
import type { KeyInput, ViewContext } from '../game-view.js';

/** Sends keys to the game, and keeps the focus where the player expects it. */
export class Keyboard implements ReactiveController {
  readonly #context: ViewContext;
  readonly #input: KeyInput;
  #hadFocus = false;

  constructor(context: ViewContext, input: KeyInput) {
    this.#context = context;
    this.#input = input;
    context.board.host.addController(this);
  }

  hostUpdate(): void {
    this.#hadFocus = this.#context.board.hasFocus;
  }

  hostUpdated(): void {
    const { board, dialogs } = this.#context;
    const { canvas } = board.surface;
    const { field } = board;
    canvas.tabIndex = field ? -1 : 0;
    const focused = board.host.shadowRoot?.activeElement;
    // A focused button that has gone would drop the keyboard to the top of the page.
    const isLost = this.#hadFocus && !dialogs.isOpen && (!focused || focused.closest('[inert]'));
    if (isLost || (field && focused === canvas)) board.focus();
  }

  readonly onKeyDown = (event: KeyboardEvent): void => {
    const { board } = this.#context;
    // A game that has been scrolled away must not play on unseen.
    if (board.loop.isOnScreen === false || event.isComposing) return;
    if (this.#pressHistory(event)) return event.preventDefault();
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (isActivation(event) && event.target !== board.surface.canvas) return;
    // Space on any board is taken for play, and must not scroll the game away.
    if (this.#pressPause(event) || this.#input.press(event) || event.key === ' ')
      event.preventDefault();
  };

  readonly onKeyUp = (event: KeyboardEvent): void => {
    // The board's focus ring waits for a key, as a page may give it the focus unasked.
    (event.currentTarget as Element).toggleAttribute('data-keys', true);
    this.#input.release?.(event);
  };

  readonly onFocusOut = (): void => this.#input.release?.();

  /** After a click on a button, Space should play the game and not press that button again. */
  readonly onClick = {
    capture: true,
    handleEvent: ({ detail }: MouseEvent) => {
      if (detail > 0) this.#context.board.focus();
    },
  };

  #pressHistory(event: KeyboardEvent): boolean {
    const { game } = this.#context;
    const { rules, puzzle } = game.session;
    const action = historyKey(event);
    if (!action || !rules.allowsUndo?.(puzzle)) return false;
    const reopens = action === 'undo' && game.canReopen && !isFixed(this.#context);
    if (reopens) game.dispatch({ type: 'reopen' });
    else undoOrRedo(game, action);
    return true;
  }

  #pressPause(event: KeyboardEvent): boolean {
    const { game } = this.#context;
    const isEscape = event.key === 'Escape';
    if (event.repeat) return isEscape;
    if (game.isCovered && (isEscape || isActivation(event)))
      return game.dispatch({ type: 'resume' });
    // A player who cannot see the cover hears again why the game does not move.
    if (game.isCovered && lookUpKey<unknown>(ARROWS, event))
      return game.dispatch({ type: 'pause' });
    return isEscape && game.status === 'playing' && game.dispatch({ type: 'pause' });
  }
}
