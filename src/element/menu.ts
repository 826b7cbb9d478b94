import { html } from 'lit';
import { button, type Button } from '../ui/controls.js';
import type { GameView, ViewContext } from './game-view.js';

const ICON_HELP = 'M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .6-1 1.7M12 17h.01';

/** The game's less common actions, and its help. */
export function openMenu(context: ViewContext, view: Pick<GameView, 'menu'>): void {
  const { dialogs, text } = context;
  const help: Button = { label: text('help'), icon: ICON_HELP, onClick: () => openHelp(context) };
  dialogs.open(
    text('name'),
    () =>
      html`<div class="menu">
        ${[...view.menu(), help].map((item) => button({ ...item, look: 'plain' }))}
      </div>`,
  );
}

function openHelp({ dialogs, text }: ViewContext): void {
  const paragraphs = text('helpText').split('\n');
  const keys = [...text('helpKeys').split('\n'), text('helpPause')].map((line) => line.split(': '));
  dialogs.open(
    text('help'),
    () =>
      html`${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}
        <dl class="keys">
          ${keys.map(
            ([key, ...meaning]) =>
              html`<dt>${key}</dt>
                <dd>${meaning.join(': ')}</dd>`,
          )}
        </dl>`,
  );
}
