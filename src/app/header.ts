import { html, nothing } from 'lit';
import { button, icon } from '../ui/controls.js';
import { ICON_DOWNLOAD, ICON_OPTIONS, ICON_PLAY, ICON_STAR } from '../ui/icons.js';
import { logoArt, renderArt } from './art.js';
import { gameById, GAMES, loadGameList } from './games.js';
import { share } from './share.js';
import type { Shell } from './shell.js';

const ICON_SHARE = 'M12 15V4M8 7.5l4-4 4 4M8 11H5v9h14v-9h-3';
const ICON_CREDITS = 'M12 3a9 9 0 1 0 .01 0M12 11v6M12 7.5h.01';

export function renderHeader(shell: Shell, page: string, openSettings: () => void) {
  const { tags, updates } = shell;
  const game = gameById(page);
  const element = game && tags.get(game);
  const link = (to: string, label: string, path: string) =>
    html`<a class="button tile" href="#/${to}" aria-current=${page === to ? 'page' : nothing}
      >${icon(path)}<span>${label}</span></a
    >`;
  // A game has a New game button of its own.
  const first = game
    ? {
        label: 'Share',
        icon: ICON_SHARE,
        disabled: !element,
        onClick: () => void share(shell, game, element!),
      }
    : { label: 'New game', icon: ICON_PLAY, onClick: () => openNewGameDialog(shell) };
  return html`<header>
    <a class="brand" href="#/" aria-label="Playtags home">${renderArt(logoArt)}<b>Playtags</b></a>
    <nav aria-label="Main">
      ${updates.isOffered ? html`<span class="fresh">${button({ label: 'Update', icon: ICON_DOWNLOAD, onClick: () => void acceptUpdate(shell) })}</span>` : nothing}
      ${button(first)} ${link('scores', 'High scores', ICON_STAR)}
      ${link('credits', 'Credits', ICON_CREDITS)}
      ${button({ label: 'Settings', icon: ICON_OPTIONS, onClick: openSettings })}
    </nav>
  </header>`;
}

async function acceptUpdate({ dialogs, updates }: Shell): Promise<void> {
  const question = {
    title: 'Update now?',
    text: 'Storage is not working, so the progress of this visit would be lost.',
    action: 'Update',
  };
  const gameList = await loadGameList();
  if (!(await gameList.hasUnsaved()) || (await dialogs.confirm(question))) updates.accept();
}

function openNewGameDialog({ dialogs }: Shell): void {
  dialogs.open(
    'New game',
    () =>
      html`<div class="menu">
          ${GAMES.map(
            ({ id, name, art }) =>
              html`<a class="button ${id}" href="#/${id}?new">${renderArt(art)}${name}</a>`,
          )}
        </div>
        <p class="note">Games that you have begun stay under Continue on the home page.</p>`,
  );
}
