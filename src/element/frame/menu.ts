import { css, html } from 'lit';
import { button, type Button } from '../../ui/controls.js';
import type { GameView, Instructions, ViewContext } from '../game-view.js';
import { isFixed, renderChoices } from './common-controls.js';

const ICON_HELP = 'M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .6-1 1.7M12 17h.01';

const menuStyles = css`
  .halves,
  .halves > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
  }
  @media (min-width: 36em) and (max-height: 30em) {
    .halves {
      grid-template-columns: 1fr 1fr;
      gap: 16px;
    }
  }
  .paired {
    grid-template-columns: repeat(auto-fit, minmax(min(9.5em, 100%), 1fr));
  }
  .paired button {
    padding: 4px 0.7em;
    font-size: 0.9em;
    line-height: 1.15;
  }
  .help {
    display: grid;
    gap: 14px;
    margin-inline: -8px;
    padding-inline: 8px;
    border-radius: 8px;
  }
  .keys {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    gap: 6px 14px;
    font-size: 0.9em;
  }
  .keys dt {
    font-weight: 700;
  }
`;

/** One sheet with all that is not on the screen, and with what the page has put in the `menu` slot. */
export function openMenu(
  context: ViewContext,
  view: Pick<GameView, 'choices' | 'menu' | 'instructions' | 'starRule'>,
): void {
  const { dialogs, text } = context;
  const help: Button = {
    label: text('help'),
    icon: ICON_HELP,
    onClick: () => openHelp(context, view.instructions?.(), view.starRule?.()),
  };
  const items = () => (isFixed(context) ? [] : view.menu());
  // The page's item may stop the clock, and closing the menu afterwards would start it again.
  const closeFirst = { capture: true, handleEvent: dialogs.close };
  dialogs.addStyles(menuStyles);
  dialogs.open(
    text('name'),
    () =>
      html`<div class="halves">
        <div>${renderChoices(view.choices())}</div>
        <div>
          <div class="menu paired">
            ${[...items(), help].map((item) => button({ ...item, look: 'plain' }))}
          </div>
          <slot name="menu" @click=${closeFirst}></slot>
        </div>
      </div>`,
  );
}

function openHelp(
  { dialogs, text }: ViewContext,
  own?: Instructions,
  starRule = text('starRule'),
): void {
  const linesOf = (key: keyof Instructions) => (own?.[key] ?? text(key)).split('\n');
  const paragraphs = [...linesOf('helpText'), `${starRule} ${text('assistedStars')}`];
  const keys = [...linesOf('helpKeys'), text('helpPause')].map((line) => line.split(': '));
  // With no control in it, only this stop lets the keyboard scroll the sheet in Safari.
  dialogs.open(
    text('help'),
    () =>
      html`<div class="help" role="document" tabindex="0" aria-label=${text('help')}>
        ${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}
        <dl class="keys">
          ${keys.map(
            ([key, ...meaning]) =>
              html`<dt>${key}</dt>
                <dd>${meaning.join(': ')}</dd>`,
          )}
        </dl>
      </div>`,
  );
}
