import { html } from 'lit';
import { askToStartOver, newGameButton, padButton } from '../../element/frame/common-controls.js';
import type { Choices } from '../../element/game-view.js';
import { openLazily } from '../../element/lazy-dialog.js';
import { button, type Button } from '../../ui/controls.js';
import { ICON_DOWNLOAD, ICON_PLAY, ICON_PRINT, ICON_STAR } from '../../ui/icons.js';
import type { MazeContext } from './context.js';
import { showOf, type Show } from './definition.js';
import { SHOW_KEYS, type MazeInput } from './input.js';
import { canToggle, toggle } from './intents.js';
import { DIFFICULTIES } from './rules/choices.js';
import { HEADINGS } from './rules/grids/grid.js';
import { classicSizes, sizeOf, tallSizes } from './rules/options.js';
import { sizeTitle } from './title.js';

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

function toggleButton({ game, text }: MazeContext, name: keyof Show): Button {
  return {
    label: text(name),
    icon: SHOW_ICONS[name],
    pressed: showOf(game.session)[name],
    disabled: game.hasGame && !canToggle(game, name),
    shortcut: SHOW_KEYS[name].toUpperCase(),
    onClick: () => toggle(game, name),
  };
}

export function toolButtons(context: MazeContext): Button[] {
  const toggles = (['hint', 'breadcrumbs', 'path'] as const).map((name) =>
    toggleButton(context, name),
  );
  return [...toggles, newGameButton(context)];
}

export function choiceGroups(context: MazeContext, raceButtons: Button[]): Choices[] {
  const { game, text } = context;
  const { shape, difficulty } = game.session.puzzle;
  const levels = DIFFICULTIES.map((level) => ({
    label: text(level),
    pressed: level === difficulty,
    onClick: () => void askToStartOver(context, { difficulty: level }),
  }));
  return [
    { title: text('difficulty'), buttons: levels },
    { title: text('size'), buttons: sizeButtons(context, classicSizes(shape)) },
    { title: text('tallSize'), buttons: sizeButtons(context, tallSizes(shape)) },
    {
      title: text('show'),
      buttons: [
        { ...toggleButton(context, 'score'), icon: undefined },
        padButton(context),
        ...raceButtons,
      ],
    },
  ].filter(({ buttons }) => buttons.length > 0);
}

const DIALOGS = [
  ['customize', ICON_HEXAGON, () => import('./dialogs/shape-dialog.js')],
  ['worksheets', ICON_PRINT, () => import('./dialogs/worksheet-dialog.js')],
  ['download', ICON_DOWNLOAD, () => import('./dialogs/download-dialog.js')],
  ['watch', ICON_PLAY, () => import('./dialogs/watch-dialog.js')],
] as const;

export function menuButtons(context: MazeContext): Button[] {
  return DIALOGS.map(([name, icon, load]) => ({
    label: context.text(name),
    icon,
    onClick: () => void openLazily(context, load, ({ openDialog }) => openDialog(context)),
  }));
}

function sizeButtons(context: MazeContext, sizes: string[]): Button[] {
  const { puzzle } = context.game.session;
  return sizes.map((size) => ({
    label: sizeTitle({ shape: puzzle.shape, size }, context.text),
    pressed: size === sizeOf(puzzle),
    onClick: () => void askToStartOver(context, { size }),
  }));
}

export function renderPad({ game, board, text }: MazeContext, input: MazeInput) {
  const { hasDiagonals } = game.session.state.layout.grid;
  const toggleRun = () => {
    input.isRunning = !input.isRunning;
    board.refresh();
  };
  const arrow = (name: (typeof HEADINGS)[number], heading: number) =>
    html`<div class=${name}>
      ${button({
        label: text('move', { direction: text(name) }),
        icon: ICON_ARROW,
        look: 'bare',
        repeats: true,
        onClick: () => input.go(heading),
      })}
    </div>`;
  return html`<div class="arrows">
      ${HEADINGS.map((name, heading) => (hasDiagonals || heading % 2 === 0 ? arrow(name, heading) : undefined))}
      ${button({ label: text('run'), icon: ICON_RUN, pressed: input.isRunning, onClick: toggleRun })}
    </div>
    <div class="row">${input.zoom.renderButtons(text)}</div>`;
}
