// The buttons and figures that the games' views share.
import { html } from 'lit';
import { formatTime } from '../../core/clock.js';
import type { Options } from '../../core/options.js';
import { button, type Button, type Fact } from '../../ui/controls.js';
import { ICON_NEW, ICON_REDO, ICON_UNDO } from '../../ui/icons.js';
import { liveText } from '../../ui/live-text.js';
import type { Game, Intent } from '../change.js';
import type { Choices, Occasion, ViewContext } from '../game-view.js';
import { preferencesOf } from '../preferences.js';

const MOVES_WORTH_ASKING = 3;

export const hasControls = ({ settings }: ViewContext): boolean =>
  settings.options.controls !== 'none';

export const isFixed = ({ occasion }: Pick<ViewContext, 'occasion'>): boolean =>
  Boolean(occasion()?.isFixed);

export function startingOver(occasion?: Occasion, changes?: Options): Intent<never> {
  return occasion?.repeats && !changes ? { type: 'restart' } : { type: 'start-over', changes };
}

/** Starts over as the buttons do: real progress is given up only after a question. */
export async function askToStartOver(context: ViewContext, changes?: Options): Promise<void> {
  const { game, board, dialogs, text } = context;
  const question = {
    title: text('startOverTitle'),
    text: text('startOverText'),
    action: text('startOver'),
  };
  if (game.movesAtStake >= MOVES_WORTH_ASKING && !(await dialogs.confirm(question))) return;
  dialogs.close();
  game.dispatch(startingOver(context.occasion(), changes));
  board.focus();
}

export function newGameButton(
  context: ViewContext,
  label: 'newGame' | 'playAgain' = context.game.isSeeded ? 'playAgain' : 'newGame',
): Button {
  return {
    label: context.text(label),
    icon: ICON_NEW,
    onClick: () => void askToStartOver(context),
  };
}

/**
 * The ways to a game's sheet of puzzles. With a fixed seed the bar has Play again in its place, and
 * the sheet is in the menu.
 */
export function sheetButtons(context: ViewContext, onClick: () => void) {
  const start = newGameButton(context);
  return context.game.isSeeded
    ? { inBar: start, inMenu: [{ ...start, label: context.text('anotherKind'), onClick }] }
    : { inBar: { ...start, onClick }, inMenu: [] };
}

export function padButton({ game, text }: ViewContext): Button {
  const { showsPad } = preferencesOf(game.session.view);
  const onClick = () => game.dispatch({ type: 'set-view', changes: { showsPad: !showsPad } });
  return { label: text('pad'), look: 'switch', pressed: showsPad, onClick };
}

/** Returns whether it did, and otherwise says why not. */
export function undoOrRedo(game: Game, action: 'undo' | 'redo'): boolean {
  const reason = action === 'undo' ? 'nothingToUndo' : 'nothingToRedo';
  return game.dispatch({ type: 'act', action }) || game.dispatch({ type: 'refuse', reason });
}

export function undoButtons({ game, text }: ViewContext): Button[] {
  const historyButton = (action: 'undo' | 'redo', icon: string, isPossible: boolean) => ({
    label: text(action),
    icon,
    repeats: true,
    disabled: !isPossible || game.isCovered,
    onClick: () => undoOrRedo(game, action),
    whenDisabled: () => undoOrRedo(game, action),
  });
  return [
    historyButton('undo', ICON_UNDO, game.session.canUndo),
    historyButton('redo', ICON_REDO, game.session.canRedo),
  ];
}

export function renderChoices(groups: Choices[]) {
  return groups.map(
    ({ title, buttons }) =>
      html`<div class="options" role="group" aria-label=${title}>
        <p class="note" aria-hidden="true">${liveText(title)}</p>
        <div class="row">${buttons.map((choice) => button({ look: 'plain', ...choice }))}</div>
      </div>`,
  );
}

export function timeFact({ game, text }: ViewContext): Fact {
  return { label: text('time'), value: formatTime(game.session.elapsedMs) };
}
