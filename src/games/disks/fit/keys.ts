import type { KeyInput } from '../../../element/game-view.js';
import { isActivation, lookUpKey } from '../../../ui/keys.js';
import type { ScreenContext } from '../context.js';
import { DIRECTIONS, type Direction } from '../directions.js';
import type { Hand } from './hand.js';
import {
  actAtHand,
  choose,
  giveHint,
  stepThroughDisks,
  stepThroughNooks,
  stepToward,
} from './intents.js';

/** A number is the index of a size. */
const COMMANDS: Record<string, Direction | number | 'nook' | 'disk' | 'hint' | 'lead'> = {
  ...DIRECTIONS,
  Digit1: 0,
  Digit2: 1,
  Digit3: 2,
  Digit4: 3,
  Digit5: 4,
  f: 'nook',
  l: 'disk',
  h: 'hint',
  g: 'lead',
};

export function keysFor({ game, camera }: ScreenContext, hand: Hand): KeyInput {
  const chooseSize = (color: number) => {
    const piece = hand.table.tray.find((each) => each.color === color);
    if (piece) choose(game, hand, piece);
    else game.dispatch({ type: 'refuse', reason: 'noSuchSize', values: { size: color + 1 } });
  };
  return {
    press(event) {
      const command = isActivation(event) ? 'act' : lookUpKey(COMMANDS, event);
      const step = event.shiftKey ? -1 : 1;
      if (command === undefined) return false;
      if (typeof command === 'object') stepToward(game, hand, camera.stepOnBoard(...command));
      else if (event.repeat) return true;
      else if (typeof command === 'number') chooseSize(command);
      else if (command === 'act') actAtHand(game, hand);
      else if (command === 'nook') stepThroughNooks(game, hand, step);
      else if (command === 'disk') stepThroughDisks(game, hand, step);
      else if (command === 'hint') giveHint(game, hand);
      else game.dispatch({ type: 'ask-lead' });
      return true;
    },
  };
}
