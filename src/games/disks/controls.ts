import { html, nothing } from 'lit';
import { fits } from '../../core/options.js';
import { undoButtons } from '../../element/buttons.js';
import { button, type Button } from '../../ui/controls.js';
import { ICON_CHECK, ICON_TARGET } from '../../ui/icons.js';
import type { DiskPlay } from './definition.js';
import type { DiskInput } from './input.js';
import { MODES, TIME_LIMITS } from './rules/choices.js';
import { puzzleFrom, type DiskPuzzle } from './rules/options.js';
import { isOnLatest } from './rules/rules.js';

const ICON_CLOCK = 'M12 5a8 8 0 1 0 .01 0M12 9v4l2.5 2M10 2.5h4';
const MODE_ICONS = { classic: ICON_CLOCK, zen: 'M5 19C4 10 9 5 19 5c0 9-4 14-11 12.5M5 19l8-8' };

export function modeButton(play: DiskPlay, mode: DiskPuzzle['mode']): Button {
  const pressed = mode === play.session.puzzle.mode;
  const onClick = () => void (pressed || play.askToStartOver({ mode }));
  return { label: play.text(mode), icon: MODE_ICONS[mode], pressed, onClick };
}

export function timeLimitButtons(play: DiskPlay): Button[] {
  return TIME_LIMITS.map((limit) => {
    const options = { mode: 'classic', 'time-limit': limit };
    return {
      label: play.label(puzzleFrom(options)),
      icon: ICON_CLOCK,
      pressed: fits(play.session.options, options),
      onClick: () => void play.askToStartOver(options),
    };
  });
}

export function renderControls(play: DiskPlay, input: DiskInput) {
  const { text } = play;
  const modes = MODES.map((mode) => button(modeButton(play, mode)));
  return html`<div class="row">${modes}</div>
    <div class="row">
      ${play.session.puzzle.mode === 'zen' ? undoButtons(play) : nothing}
      ${button({ label: text('findSpot'), icon: ICON_TARGET, shortcut: 'F', onClick: () => input.findSpot() })}
      ${button({ label: text('place'), icon: ICON_CHECK, disabled: isOnLatest(play.session.state, input.aim), onClick: () => input.place() })}
    </div>`;
}
