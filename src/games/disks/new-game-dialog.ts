import { css, html, nothing } from 'lit';
import { fits, type Options } from '../../core/options.js';
import { askToStartOver, renderChoices } from '../../element/frame/common-controls.js';
import { button, icon, type Button } from '../../ui/controls.js';
import { ICON_CLOCK } from '../../ui/icons.js';
import type { ScreenContext } from './context.js';
import { DIFFICULTIES } from './rules/choices.js';
import { drawSample, type Kind } from './samples.js';

const OTHER_MODES = ['classic', 'zen', 'pop'] as const;

/** Classic and Zen have the same disks, so a badge tells their pictures apart. */
const BADGES: Partial<Record<Kind, string>> = {
  classic: ICON_CLOCK,
  zen: 'M5 19C4 10 9 5 19 5c0 9-4 14-11 12.5M5 19l8-8',
};

const newGameStyles = css`
  .kinds {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16em, 100%), 1fr));
    gap: 12px;
  }
  .kinds .row button {
    flex: 1 1 5em;
    flex-direction: column;
    gap: 4px;
    padding: 0.6em 0.2em 0.5em;
  }
  .kinds .miniature {
    position: relative;
    display: grid;
    width: 5em;
    height: 5em;
    padding: 0;
    background: none;
  }
  .kinds canvas {
    width: 100%;
  }
  .kinds .miniature .icon {
    position: absolute;
    inset: auto -0.3em -0.1em auto;
    width: 2.1em;
    height: 2.1em;
    padding: 0.25em;
    border-radius: 50%;
    background: var(--board);
    box-shadow: 0 1px 3px #0005;
  }
  .kinds .primary {
    grid-column: 1 / -1;
  }
`;

/** One tap on a picture starts a game of that kind. */
export function openDialog(context: ScreenContext): void {
  const { game, dialogs, text } = context;
  const pictures: Partial<Record<Kind, HTMLCanvasElement>> = {};
  const body = () => {
    const repeats = context.occasion()?.repeats;
    const kindButton = (kind: Kind, options: Options): Button => ({
      label: text(kind),
      preview: html`${(pictures[kind] ??= drawSample(kind))}${BADGES[kind] && icon(BADGES[kind])}`,
      pressed: !repeats && fits(game.session.options, options),
      onClick: () => void askToStartOver(context, options),
    });
    const levels = DIFFICULTIES.map((difficulty) =>
      kindButton(difficulty, { mode: 'fit', difficulty }),
    );
    const modes = OTHER_MODES.map((mode) => kindButton(mode, { mode }));
    const again: Button = {
      label: text('startOver'),
      look: 'primary',
      onClick: () => void askToStartOver(context),
    };
    return html`<div class="kinds">
      ${renderChoices([
        { title: text('fit'), buttons: levels },
        { title: text('otherModes'), buttons: modes },
      ])}
      ${repeats ? button(again) : nothing}
    </div>`;
  };
  dialogs.addStyles(newGameStyles);
  dialogs.open(text('newGame'), body);
}
