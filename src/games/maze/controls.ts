import { html } from 'lit';
import { button, type Button } from '../../ui/controls.js';
import { ICON_STAR } from '../../ui/icons.js';
import { SHOW_KEYS, sizeLabel, type MazePlay, type Show } from './definition.js';
import { openCustomDialog } from './dialogs.js';
import type { MazeInput } from './input.js';
import { HEADINGS } from './rules/grids/grid.js';
import { classicSizes, planFrom, sizeOf } from './rules/options.js';

const ICON_ARROW = 'M12 19V6M6 11l6-6 6 6';
const ICON_HEXAGON = 'M12 3l8 4.5v9L12 21l-8-4.5v-9z';
const ICON_RUN = 'M5 6l6 6-6 6M13 6l6 6-6 6';
const SHOW_ICONS: Record<keyof Show, string> = {
  hint: 'M9 17v-1.5a6 6 0 1 1 6 0V17zM10 20.5h4',
  breadcrumbs:
    'M5 17a1 1 0 1 0 .01 0M10 11a1 1 0 1 0 .01 0M16 12a1 1 0 1 0 .01 0M19 5a1 1 0 1 0 .01 0',
  path: 'M4 5h7v8H6v6h14v-7',
  score: ICON_STAR,
};

export function renderControls(
  play: MazePlay,
  input: MazeInput,
  show: Show,
  toggle: (name: keyof Show) => void,
) {
  const { text } = play;
  const toggles = (Object.keys(SHOW_KEYS) as (keyof Show)[]).map((name) =>
    button({
      label: text(name),
      icon: SHOW_ICONS[name],
      pressed: show[name],
      shortcut: SHOW_KEYS[name].toUpperCase(),
      onClick: () => toggle(name),
    }),
  );
  return html`<div class="tools">
      ${toggles} ${renderSizes(play)} ${input.zoom.renderButtons(text)} ${button(shapeButton(play))}
    </div>
    ${renderPad(play, input)}`;
}

export function shapeButton(play: MazePlay): Button {
  return { label: play.text('shape'), icon: ICON_HEXAGON, onClick: () => openCustomDialog(play) };
}

function renderSizes(play: MazePlay) {
  const { puzzle } = play.session;
  return classicSizes(puzzle.shape).map((size) =>
    button({
      label: sizeLabel(planFrom({ shape: puzzle.shape, size }), play.text),
      pressed: size === sizeOf(puzzle),
      onClick: () => void play.askToStartOver({ size }),
    }),
  );
}

function renderPad({ session, text, host }: MazePlay, input: MazeInput) {
  const { hasDiagonals } = session.state.layout.grid;
  const toggleRun = () => {
    input.isRunning = !input.isRunning;
    host.requestUpdate();
  };
  const arrow = (name: (typeof HEADINGS)[number], heading: number) =>
    html`<div class=${name}>
      ${button({
        label: text('move', { direction: text(name) }),
        icon: ICON_ARROW,
        look: 'bare',
        onClick: () => input.go(heading),
      })}
    </div>`;
  return html`<div class="pad">
    ${HEADINGS.map((name, heading) => (hasDiagonals || heading % 2 === 0 ? arrow(name, heading) : undefined))}
    ${button({ label: text('run'), icon: ICON_RUN, pressed: input.isRunning, onClick: toggleRun })}
  </div>`;
}
