import { undoButtons } from '../../../element/frame/common-controls.js';
import type { Button } from '../../../ui/controls.js';
import { ICON_CHECK, ICON_TARGET } from '../../../ui/icons.js';
import type { ScreenContext } from '../context.js';
import { newDisksButtons } from '../controls.js';
import { isOnLatest } from '../rules/rules.js';
import type { Aim } from './aim.js';
import { findSpot, place } from './intents.js';

export function toolButtons(context: ScreenContext, aim: Aim): Button[] {
  const { game, text } = context;
  const { puzzle, state } = game.session;
  return [
    ...(puzzle.mode === 'zen' ? undoButtons(context) : []),
    {
      label: text('findSpot'),
      icon: ICON_TARGET,
      shortcut: 'F',
      repeats: true,
      disabled: game.isCovered,
      onClick: () => findSpot(game, aim),
    },
    {
      label: text('place'),
      icon: ICON_CHECK,
      disabled: game.isCovered || aim.isLifted || isOnLatest(state, aim.disk),
      whenDisabled: () => game.dispatch({ type: 'refuse', reason: 'aimFirst' }),
      onClick: () => place(game, aim),
    },
    newDisksButtons(context).inBar,
  ];
}
