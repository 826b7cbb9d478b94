import { html } from 'lit';
import { button, type Button } from '../ui/controls.js';
import type { Play, Texts } from './play.js';

const ICON_HELP = 'M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .6-1 1.7M12 17h.01';

/** The game's less common actions, and its help. */
export function openMenu<P, S, M, T extends Texts>(play: Play<P, S, M, T>): void {
  const help: Button = { label: play.text('help'), icon: ICON_HELP, onClick: () => openHelp(play) };
  play.dialogs.open(
    play.text('name'),
    () =>
      html`<div class="menu">
        ${[...play.presenter.menu(), help].map((item) => button({ ...item, look: 'plain' }))}
      </div>`,
  );
}

function openHelp<P, S, M, T extends Texts>({ dialogs, text }: Play<P, S, M, T>): void {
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
