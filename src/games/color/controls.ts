import { html } from 'lit';
import { padButton, undoButtons } from '../../element/frame/common-controls.js';
import type { Choices } from '../../element/game-view.js';
import { openLazily } from '../../element/lazy-dialog.js';
import { button, type Button } from '../../ui/controls.js';
import { ICON_CHECK, ICON_FILL, ICON_OPTIONS, ICON_PRINT, ICON_TARGET } from '../../ui/icons.js';
import { ARROWS } from '../../ui/keys.js';
import { TOOLS, type Brush, type Tool } from './brush.js';
import type { ColorContext } from './context.js';
import type { ColorInput } from './input.js';
import type { PictureSource } from './picture-source.js';

const ICON_PICTURES = 'M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01';
export const TOOL_ICONS: Record<Tool, string> = {
  brush: 'M20 4L10 13l2 2zM9 14c-4 0-2 4-5 5 4 2 7 0 7-3',
  area: ICON_FILL,
  move: 'M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5',
};
const PAD = [
  ['cursorLeft', ARROWS.arrowleft, 'M19 12H6M11 6l-6 6 6 6'],
  ['cursorUp', ARROWS.arrowup, 'M12 19V6M6 11l6-6 6 6'],
  ['cursorDown', ARROWS.arrowdown, 'M12 5v13M6 13l6 6 6-6'],
  ['cursorRight', ARROWS.arrowright, 'M5 12h13M13 6l6 6-6 6'],
] as const;

export function picturesButton(context: ColorContext, pictures: PictureSource): Button {
  const onClick = () =>
    void openLazily(
      context,
      () => import('./dialogs/pictures-dialog.js'),
      ({ openPicturesDialog }) => openPicturesDialog(context, pictures),
    );
  return { label: context.text('pictures'), icon: ICON_PICTURES, onClick };
}

export function optionsButton(
  context: ColorContext,
  brush: Brush,
  pictures: PictureSource,
  hasFixedLabels: boolean,
): Button {
  const onClick = () =>
    void openLazily(
      context,
      () => import('./dialogs/options-dialog.js'),
      ({ openOptionsDialog }) => openOptionsDialog(context, brush, pictures, hasFixedLabels),
    );
  return { label: context.text('options'), icon: ICON_OPTIONS, onClick };
}

export function worksheetsButton(context: ColorContext, brush: Brush): Button {
  const { game, text } = context;
  const onClick = () =>
    void openLazily(
      context,
      () => import('../../pictures/print/worksheet-dialog.js'),
      ({ openWorksheetDialog }) =>
        openWorksheetDialog(context, {
          picture: game.session.puzzle.picture,
          labels: brush.labels,
          title: () => brush.title,
          isMystery: brush.isMystery,
        }),
    );
  return { label: text('worksheets'), icon: ICON_PRINT, onClick };
}

/** A second press on a tool goes back to the brush. */
function toolButton({ text, board }: ColorContext, brush: Brush, tool: Tool): Button {
  const onClick = () => {
    brush.tool = brush.tool === tool ? 'brush' : tool;
    board.refresh();
  };
  return { label: text(tool), icon: TOOL_ICONS[tool], pressed: tool === brush.tool, onClick };
}

export function toolButtons(context: ColorContext, brush: Brush, input: ColorInput): Button[] {
  return [
    ...undoButtons(context),
    toolButton(context, brush, brush.tool === 'move' ? 'move' : 'area'),
    {
      label: context.text('next'),
      icon: ICON_TARGET,
      shortcut: '.',
      repeats: true,
      onClick: () => input.jump(),
    },
  ];
}

export function choiceGroups(context: ColorContext, brush: Brush): Choices[] {
  const { text } = context;
  return [
    { title: text('tool'), buttons: TOOLS.map((tool) => toolButton(context, brush, tool)) },
    { title: text('show'), buttons: [padButton(context)] },
  ];
}

/** Moves the cursor and fills at it, for players who cannot aim at a cell. */
export function renderPad({ text }: ColorContext, input: ColorInput) {
  const arrows = PAD.map(([name, direction, icon]) =>
    button({
      label: text(name),
      icon,
      look: 'bare',
      repeats: true,
      onClick: () => input.step(direction),
    }),
  );
  return html`<div class="row">
      ${arrows}
      ${button({ label: text('fill'), icon: ICON_CHECK, onClick: () => input.fillAtCursor() })}
    </div>
    <div class="row">${input.zoom.renderButtons(text)}</div>`;
}
