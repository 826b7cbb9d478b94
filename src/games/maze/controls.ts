import { html } from 'lit';
import { isFixed, padButton, sheetButtons } from '../../element/frame/common-controls.js';
import type { Choices } from '../../element/game-view.js';
import { openLazily } from '../../element/lazy-dialog.js';
import { button, type Button } from '../../ui/controls.js';
import { ICON_HINT, ICON_PRINT, ICON_STAR } from '../../ui/icons.js';
import type { MazeContext } from './context.js';
import { showOf, type Show } from './definition.js';
import { SHOW_KEYS, type MazeInput } from './input.js';
import { canToggle, toggle } from './intents.js';
import { HEADINGS } from './rules/grids/grid.js';

const ICON_ARROW = 'M12 19V6M6 11l6-6 6 6';
const ICON_RUN = 'M5 6l6 6-6 6M13 6l6 6-6 6';
const SHOW_ICONS: Record<keyof Show, string> = {
  hint: ICON_HINT,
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
  return isFixed(context) ? toggles : [...toggles, newMazeButtons(context).inBar];
}

/** The buttons that open the sheet of shapes and sizes. */
export function newMazeButtons(context: MazeContext) {
  return sheetButtons(
    context,
    opener(context, () => import('./dialogs/new-game-dialog.js')),
  );
}

export function choiceGroups(context: MazeContext, raceButtons: Button[]): Choices[] {
  const { game, text } = context;
  const score = { ...toggleButton(context, 'score'), icon: undefined, look: 'switch' as const };
  const buttons = [...(game.session.puzzle.fog ? [] : [score]), padButton(context), ...raceButtons];
  return [{ title: text('show'), buttons }];
}

export function menuButtons(context: MazeContext): Button[] {
  const onClick = opener(context, () => import('./dialogs/worksheet-dialog.js'));
  const worksheets = { label: context.text('worksheets'), icon: ICON_PRINT, onClick };
  return [...newMazeButtons(context).inMenu, worksheets];
}

function opener(
  context: MazeContext,
  load: () => Promise<{ openDialog: (context: MazeContext) => void }>,
): () => void {
  return () => void openLazily(context, load, ({ openDialog }) => openDialog(context));
}

export function renderPad({ game, board, text }: MazeContext, input: MazeInput) {
  const { hasDiagonals } = game.session.state.layout.grid;
  const hold = ({ button }: PointerEvent, heading: number) => {
    if (button !== 0) return;
    input.holdArrow(heading);
    board.loop.wake();
  };
  const letGo = () => input.releaseArrow();
  const arrow = (name: (typeof HEADINGS)[number], heading: number) =>
    html`<div class=${name} @pointerdown=${(event: PointerEvent) => hold(event, heading)}>
      ${button({
        label: text('move', { direction: text(name) }),
        icon: ICON_ARROW,
        look: 'bare',
        repeats: true,
        disabled: game.isCovered,
        onClick: () => input.clickArrow(heading),
      })}
    </div>`;
  return html`<div
      class="arrows"
      @pointerup=${letGo}
      @pointerleave=${letGo}
      @keydown=${() => input.forgetHold()}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${HEADINGS.map((name, heading) => (hasDiagonals || heading % 2 === 0 ? arrow(name, heading) : undefined))}
    </div>
    <div class="row">
      ${button({ label: text('run'), icon: ICON_RUN, pressed: input.isRunning, disabled: input.alwaysRuns, onClick: () => input.toggleRun() })}
      ${input.zoom.renderButtons(text)}
    </div>`;
}
