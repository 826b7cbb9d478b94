import { html, nothing } from 'lit';
import type { GameMeta } from '../core/meta.js';
import { button, icon } from '../ui/controls.js';
import {
  ICON_BACK,
  ICON_DOWNLOAD,
  ICON_OPTIONS,
  ICON_PLAY,
  ICON_PRINT,
  ICON_SHARE,
  ICON_STAR,
} from '../ui/icons.js';
import { logoArt, renderArt } from './art.js';
import type { GameTag } from './game-tag.js';
import { GAMES, loadGameList } from './games.js';
import { t } from './text.js';

import type { Shell } from './shell.js';

const ICON_CREDITS = 'M12 3a9 9 0 1 0 .01 0M12 11v6M12 7.5h.01';

const link = (page: string, to: string, label: string, path: string) =>
  html`<a class="button tile" href="#/${to}" aria-current=${page === to ? 'page' : nothing}
    >${icon(path)}<span>${label}</span></a
  >`;

/** The same three in the header and in every game's menu. */
function renderCommon(page: string, openSettings: () => void) {
  return html`${link(page, 'scores', t('High scores'), ICON_STAR)}
  ${link(page, 'credits', t('Credits'), ICON_CREDITS)}
  ${button({ label: t('Settings'), icon: ICON_OPTIONS, onClick: openSettings })}`;
}

function renderUpdate(shell: Shell, look: 'bare' | 'tile') {
  if (!shell.updates.isOffered) return nothing;
  const onClick = () => void acceptUpdate(shell);
  return html`<span class="fresh"
    >${button({ label: t('Update'), icon: ICON_DOWNLOAD, look, onClick })}</span
  >`;
}

/** For every page but a game, whose own bar takes its place. */
export function renderHeader(shell: Shell, page: string, openSettings: () => void) {
  return html`<header>
    <a class="brand" href="#/" aria-label=${t('Playtags home')}
      >${renderArt(logoArt)}<b>Playtags</b></a
    >
    <nav aria-label=${t('Main')}>
      ${renderUpdate(shell, 'tile')}
      ${button({ label: t('New game'), icon: ICON_PLAY, onClick: () => openNewGameDialog(shell) })}
      ${renderCommon(page, openSettings)}
    </nav>
  </header>`;
}

/** What the app puts in the slots of a game's tag. */
export function renderSlots(
  shell: Shell,
  game: GameMeta,
  element: GameTag,
  openSettings: () => void,
) {
  const action = (act: 'sharePuzzle' | 'printPuzzle' | 'chooseOutline') => () =>
    void shell.warnIfUnloaded(async () =>
      (await import('./game-actions.js'))[act](shell, game, element),
    );
  return html`<span slot="start">
      <a class="button bare" href="#/" aria-label=${t('Playtags home')}>${icon(ICON_BACK)}</a>
      ${renderUpdate(shell, 'bare')}
    </span>
    ${'outline' in game.fields ? html`<div slot="outline">${button({ label: t('Outline from a picture'), look: 'plain', onClick: action('chooseOutline') })}</div>` : nothing}
    <nav slot="menu" aria-label=${t('Main')}>
      ${button({ label: t('Share'), icon: ICON_SHARE, onClick: action('sharePuzzle') })}
      ${button({ label: t('Print pack'), icon: ICON_PRINT, onClick: action('printPuzzle') })}
      ${renderCommon(game.id, openSettings)}
    </nav>`;
}

async function acceptUpdate({ dialogs, updates }: Shell): Promise<void> {
  const question = {
    title: t('Update now?'),
    text: t('Storage is not working, so the progress of this visit would be lost.'),
    action: t('Update'),
  };
  const gameList = await loadGameList();
  if (!(await gameList.hasUnsaved()) || (await dialogs.confirm(question))) updates.accept();
}

function openNewGameDialog({ dialogs }: Shell): void {
  const choice = ({ id, name, art }: GameMeta) =>
    html`<a class="button ${id}" href="#/${id}?new">${renderArt(art)}${t(name)}</a>`;
  dialogs.open(
    t('New game'),
    () =>
      html`<div class="pictures">${GAMES.map(choice)}</div>
        <p class="note">${t('Games that you have begun stay on the home page.')}</p>`,
  );
}
