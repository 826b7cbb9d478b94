import { isFixed, undoButtons } from '../../../element/frame/common-controls.js';
import { button, type Button } from '../../../ui/controls.js';
import { ICON_HINT } from '../../../ui/icons.js';
import type { ScreenContext } from '../context.js';
import { newDisksButtons } from '../controls.js';
import type { Hand } from './hand.js';
import { actAtHand, clearBoard, giveHint, stepThroughDisks, stepThroughNooks } from './intents.js';

const ICON_CLEAR = 'M4 14v5h16v-5M12 4v10M8 10.5l4 4 4-4';

export function toolButtons(context: ScreenContext, hand: Hand): Button[] {
  const { game, text } = context;
  return [
    ...undoButtons(context),
    {
      label: text('clear'),
      icon: ICON_CLEAR,
      disabled: game.isCovered || hand.table.disks.length === 0,
      whenDisabled: () => game.dispatch({ type: 'refuse', reason: 'nothingPlaced' }),
      onClick: () => clearBoard(game, hand),
    },
    {
      label: text('hint'),
      icon: ICON_HINT,
      shortcut: 'H',
      disabled: game.isCovered,
      onClick: () => giveHint(game, hand),
    },
    ...(isFixed(context) ? [] : [newDisksButtons(context).inBar]),
  ];
}

/** What the keys do, for a screen reader on a touch screen. */
export function renderPad({ game, text }: ScreenContext, hand: Hand) {
  const padButton = (label: string, onClick: () => void) =>
    button({ label, look: 'plain', repeats: true, disabled: game.isCovered, onClick });
  return [
    padButton(text('previousNook'), () => stepThroughNooks(game, hand, -1)),
    padButton(text('nextNook'), () => stepThroughNooks(game, hand, 1)),
    padButton(text(hand.pointedAt ? 'takeBack' : 'place'), () => actAtHand(game, hand)),
    padButton(text('nextPlaced'), () => stepThroughDisks(game, hand, 1)),
  ];
}
