import { fits } from '../../core/options.js';
import {
  askToStartOver,
  newGameButton,
  renderChoices,
  sheetButtons,
} from '../../element/frame/common-controls.js';
import { openLazily } from '../../element/lazy-dialog.js';
import type { Button } from '../../ui/controls.js';
import { ICON_CLOCK } from '../../ui/icons.js';
import type { DiskContext, ScreenContext } from './context.js';
import { TIME_LIMITS } from './rules/choices.js';

/** The buttons that open the sheet of modes. */
export function newDisksButtons(context: ScreenContext) {
  const load = () => import('./new-game-dialog.js');
  const onClick = () => void openLazily(context, load, ({ openDialog }) => openDialog(context));
  return sheetButtons(context, onClick);
}

/** A level, a daily and a race have their own ways onward. */
export const endingButtons = (
  context: ScreenContext,
  onward: 'playAgain' | 'nextPuzzle',
): Button[] =>
  context.occasion() || context.game.isSeeded
    ? [newGameButton(context, 'playAgain')]
    : [{ ...newGameButton(context), label: context.text(onward) }, newDisksButtons(context).inBar];

function timeLimitButton(context: DiskContext, limit: string): Button {
  const options = { mode: 'classic', 'time-limit': limit };
  return {
    label: limit === 'off' ? context.text('noClock') : context.text('seconds', { seconds: limit }),
    pressed: fits(context.game.session.options, options),
    onClick: () => void askToStartOver(context, options),
  };
}

export function menuButtons(context: ScreenContext): Button[] {
  const { game, dialogs, text } = context;
  const { inMenu } = newDisksButtons(context);
  if (game.session.puzzle.mode !== 'classic') return inMenu;
  const title = text('timeLimit');
  const buttons = TIME_LIMITS.map((limit) => timeLimitButton(context, limit));
  const onClick = () =>
    dialogs.openOver(text('classic'), () => renderChoices([{ title, buttons }]));
  return [...inMenu, { label: title, icon: ICON_CLOCK, onClick }];
}
