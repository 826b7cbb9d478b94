import { fits } from '../../core/options.js';
import {
  askToStartOver,
  newGameButton,
  renderChoices,
  undoButtons,
} from '../../element/frame/common-controls.js';
import type { Choices } from '../../element/game-view.js';
import type { Button } from '../../ui/controls.js';
import { ICON_CHECK, ICON_TARGET } from '../../ui/icons.js';
import type { Aim } from './aim.js';
import type { DiskContext } from './context.js';
import { findSpot, place } from './intents.js';
import { MODES, TIME_LIMITS } from './rules/choices.js';
import type { DiskPuzzle } from './rules/options.js';
import { isOnLatest } from './rules/rules.js';

const ICON_CLOCK = 'M12 5a8 8 0 1 0 .01 0M12 9v4l2.5 2M10 2.5h4';
const MODE_ICONS = {
  classic: ICON_CLOCK,
  pop: 'M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 19l-1.5-1.5M5 19l1.5-1.5M19 5l-1.5 1.5',
  zen: 'M5 19C4 10 9 5 19 5c0 9-4 14-11 12.5M5 19l8-8',
};

function modeButton(context: DiskContext, mode: DiskPuzzle['mode']): Button {
  const pressed = mode === context.game.session.puzzle.mode;
  const onClick = () => {
    if (!pressed) void askToStartOver(context, { mode });
  };
  return { label: context.text(mode), icon: MODE_ICONS[mode], pressed, onClick };
}

function timeLimitButton(context: DiskContext, limit: string): Button {
  const options = { mode: 'classic', 'time-limit': limit };
  return {
    label: limit === 'off' ? context.text('noClock') : context.text('seconds', { seconds: limit }),
    pressed: fits(context.game.session.options, options),
    onClick: () => void askToStartOver(context, options),
  };
}

export function choiceGroups(context: DiskContext, raceButtons: Button[]): Choices[] {
  const { text } = context;
  return [
    { title: text('mode'), buttons: MODES.map((mode) => modeButton(context, mode)) },
    { title: text('show'), buttons: raceButtons },
  ].filter(({ buttons }) => buttons.length > 0);
}

export function menuButtons(context: DiskContext): Button[] {
  const { game, dialogs, text } = context;
  if (game.session.puzzle.mode !== 'classic') return [];
  const title = text('timeLimit');
  const buttons = TIME_LIMITS.map((limit) => timeLimitButton(context, limit));
  const onClick = () =>
    dialogs.openOver(text('classic'), () => renderChoices([{ title, buttons }]));
  return [{ label: title, icon: ICON_CLOCK, onClick }];
}

export function toolButtons(context: DiskContext, aim: Aim): Button[] {
  const { game, text } = context;
  const { puzzle, state } = game.session;
  return [
    ...(puzzle.mode === 'zen' ? undoButtons(context) : []),
    {
      label: text('findSpot'),
      icon: ICON_TARGET,
      shortcut: 'F',
      repeats: true,
      onClick: () => findSpot(game, aim),
    },
    {
      label: text('place'),
      icon: ICON_CHECK,
      disabled: aim.isLifted || isOnLatest(state, aim.disk),
      whenDisabled: () => game.dispatch({ type: 'refuse', reason: 'aimFirst' }),
      onClick: () => place(game, aim),
    },
    newGameButton(context),
  ];
}
