import { html, nothing } from 'lit';
import type { GameMeta } from '../../games/meta.js';
import { GAMES } from '../../games/registry.js';
import { gameName } from '../../player/titles.js';
import { renderArt } from '../../ui/art.js';
import { button, icon } from '../../ui/controls.js';
import { ICON_BACK, ICON_DOWNLOAD, ICON_OPTIONS, ICON_PLAY, ICON_STAR } from '../../ui/icons.js';
import type { Updates } from '../pwa/updates.js';
import type { AppElement } from './app-element.js';
import { logoArt } from './logo.js';
import { t } from './messages.js';

const ICON_CREDITS = 'M12 3a9 9 0 1 0 .01 0M12 11v6M12 7.5h.01';

/** The home page's header, with the ways to everything. On a phone they lie under the thumb. */
export function renderHomeHeader(host: AppElement, updates: Updates) {
  return html`<p class="brand">${renderArt(logoArt)}Playtags</p>
    ${renderUpdate(host, updates, 'plain')}
    <nav aria-label=${t('mainNavigation')}>
      ${button({ label: t('newGame'), icon: ICON_PLAY, onClick: () => offerNewGame(host) })}
      ${renderMainLinks(host)}
    </nav>`;
}

/** The same three on the home page and in every game's menu. */
export function renderMainLinks(host: AppElement) {
  const link = (to: string, label: string, path: string) =>
    html`<a class="button tile" href="#/${to}">${icon(path)}<span>${label}</span></a>`;
  const onClick = () => void host.attempt(() => openSettings(host));
  return html`${link('scores', t('highScores'), ICON_STAR)}
  ${link('credits', t('credits'), ICON_CREDITS)}
  ${button({ label: t('settings'), icon: ICON_OPTIONS, onClick })}`;
}

export const renderHomeLink = () =>
  html`<a class="button bare" href="#/" aria-label=${t('home')}>${icon(ICON_BACK)}</a>`;

export function renderUpdate(host: AppElement, updates: Updates, look: 'bare' | 'plain') {
  if (!updates.isOffered) return nothing;
  const accept = async () => {
    const question = {
      title: t('updateTitle'),
      text: t('updateText'),
      action: t('update'),
    };
    if (!(await host.stores.hasUnsaved()) || (await host.dialogs.confirm(question)))
      updates.accept();
  };
  return html`<span class="fresh"
    >${button({ label: t('update'), icon: ICON_DOWNLOAD, look, onClick: () => void accept() })}</span
  >`;
}

async function openSettings({ dialogs }: AppElement): Promise<void> {
  if (await dialogs.waitFor(import('../dialogs/settings/settings-sheet.js')))
    dialogs.open(
      () => t('settings'),
      () => html`<playtags-settings></playtags-settings>`,
    );
}

function offerNewGame({ dialogs }: AppElement): void {
  const choice = (game: GameMeta) =>
    html`<a class="button ${game.id}" href="#/${game.id}?new"
      >${renderArt(game.art)}${gameName(game)}</a
    >`;
  dialogs.open(
    t('newGame'),
    () =>
      html`<div class="pictures">${GAMES.map(choice)}</div>
        <p class="note">${t('newGameNote')}</p>`,
  );
}
