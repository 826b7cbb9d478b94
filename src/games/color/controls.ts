import { html } from 'lit';
import { undoButtons } from '../../element/frame/common-controls.js';
import { openLazily } from '../../element/lazy-dialog.js';
import { button, type Button } from '../../ui/controls.js';
import { ICON_CHECK, ICON_FILL, ICON_OPTIONS, ICON_PRINT, ICON_TARGET } from '../../ui/icons.js';
import { ARROWS } from '../../ui/keys.js';
import type { Brush } from './brush.js';
import type { ColorContext } from './context.js';
import type { ColorInput } from './input.js';
import { choose } from './intents.js';
import type { PictureSource } from './picture-source.js';

const ICON_PICTURES = 'M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01';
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

function questionsButton(context: ColorContext, label: string): Button {
  const onClick = () =>
    void openLazily(
      context,
      () => import('./dialogs/questions-dialog.js'),
      ({ openQuestionsDialog }) => openQuestionsDialog(context),
    );
  return { label, icon: ICON_OPTIONS, onClick };
}

/** Questions have no modes or labels. A page that has chosen the labels or questions keeps them. */
export function optionsButtons(context: ColorContext, brush: Brush, isChosen: boolean): Button[] {
  const { game, text } = context;
  const questions = (label: string) => (isChosen ? [] : [questionsButton(context, label)]);
  if (game.session.state.quiz) return questions(text('questions'));
  const onClick = () =>
    void openLazily(
      context,
      () => import('./dialogs/options-dialog.js'),
      ({ openOptionsDialog }) =>
        openOptionsDialog(context, brush, questions(text('withQuestions'))[0]),
    );
  return [{ label: text('options'), icon: ICON_OPTIONS, onClick }];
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
          options: { ...game.session.options, labels: brush.labels },
          title: () => brush.title,
          isMystery: brush.isMystery,
          onGivenSolved: () => void game.dispatch({ type: 'reveal' }),
        }),
    );
  return { label: text('worksheets'), icon: ICON_PRINT, onClick };
}

export function toolButtons(context: ColorContext, brush: Brush, input: ColorInput): Button[] {
  const fillsAreas = brush.tool === 'area';
  return [
    ...undoButtons(context),
    {
      label: context.text('area'),
      icon: ICON_FILL,
      pressed: fillsAreas,
      onClick: () => choose(context.game, { fillsAreas: !fillsAreas }),
    },
    {
      label: context.text('next'),
      icon: ICON_TARGET,
      shortcut: '.',
      disabled: context.game.isCovered,
      repeats: true,
      onClick: () => input.jump(!brush.showsCursor),
    },
  ];
}

/** Moves the cursor and fills at it, for players who cannot aim at a cell. */
export function renderPad({ game, text }: ColorContext, input: ColorInput) {
  const arrows = PAD.map(([name, direction, icon]) =>
    button({
      label: text(name),
      icon,
      look: 'bare',
      repeats: true,
      disabled: game.isCovered,
      onClick: () => input.step(direction),
    }),
  );
  return html`<div class="row">
      <div class="row" role="group" aria-label=${text('move')}>${arrows}</div>
      ${button({ label: text('fill'), icon: ICON_CHECK, disabled: game.isCovered, onClick: () => input.fillAtCursor() })}
    </div>
    <div class="row">${input.zoom.renderButtons(text)}</div>`;
}
