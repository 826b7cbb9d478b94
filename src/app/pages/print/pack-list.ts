// The page without a pack: the way to a new one, and those that are kept.
import { html, nothing } from 'lit';
import type { Options } from '../../../core/options.js';
import type { GameMeta } from '../../../games/meta.js';
import { gameById } from '../../../games/registry.js';
import { joined } from '../../../i18n/page-text.js';
import type { Pack } from '../../../player/packs/pack.js';
import { gameName } from '../../../player/titles.js';
import { liveText } from '../../../ui/live-text.js';
import type { AppElement } from '../../shell/app-element.js';
import { renderArt } from '../../shell/art.js';
import { renderAddButtons } from './add-buttons.js';
import { readLayout } from './layout.js';
import { t } from './messages.js';

export const packLink = (id: string): string => `#/print?${new URLSearchParams({ pack: id })}`;

function renderPack({ id, name, parts }: Pack) {
  const games = [...new Set(parts.map(({ game }) => gameById(game)!))];
  const count = parts.reduce((sum, { series }) => sum + (Number(series?.count) || 1), 0);
  return html`<li>
    <a class="button entry" href=${packLink(id)}>
      <span class="about">
        <b><bdi>${liveText(name.trim() || joined(...games.map(gameName)))}</bdi></b>
        <span class="note">${liveText(t('puzzleCount', { count }))}</span>
      </span>
      ${games.map((game) => html`<span class=${game.id}>${renderArt(game.art)}</span>`)}
    </a>
  </li>`;
}

export function renderPackList(
  page: AppElement,
  packs: Pack[],
  onBegin: (game: GameMeta, options: Options) => void,
) {
  const list = html`<section>
    <h2>${t('yourPacks')}</h2>
    <ul>
      ${packs.map(renderPack)}
    </ul>
  </section>`;
  return html`<div class="packs">
    <section>
      <h2>${t('newPack')}</h2>
      <p>${t('packsIntro')}</p>
      ${renderAddButtons({ page, layout: readLayout() }, onBegin)}
    </section>
    ${packs.length > 0 ? list : nothing}
    <a class="button" href="#/class">${t('allResults')}</a>
  </div>`;
}
