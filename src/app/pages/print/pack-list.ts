// The page without a pack: the way to a new one, and those that are kept.
import { html, nothing } from 'lit';
import type { Options } from '../../../core/options.js';
import type { GameMeta } from '../../../games/meta.js';
import { gameById } from '../../../games/registry.js';
import { puzzleTitle } from '../../../games/titles.js';
import { joined, pageLocale } from '../../../i18n/page-text.js';
import { t as playerText } from '../../../player/messages.js';
import { portablePart, type ListedPack, type Part } from '../../../player/packs/pack.js';
import { gameName } from '../../../player/titles.js';
import { renderArt } from '../../../ui/art.js';
import { liveText } from '../../../ui/live-text.js';
import type { AppElement } from '../../shell/app-element.js';
import { dateText } from '../../shell/date-text.js';
import { renderAddButtons } from './add-buttons.js';
import { readLayout } from './layout.js';
import { t } from './messages.js';

/** A pack without a name goes by its first parts. */
const TITLES_SHOWN = 2;

export const packLink = (id: string): string => `#/print?${new URLSearchParams({ pack: id })}`;

/** A picture that has a copy is an own one or a mystery, so it goes by its game's name. */
function titleOf(part: Part): string | undefined {
  const { game, options } = portablePart(part);
  return puzzleTitle(game, options, pageLocale(), gameName(gameById(game)!));
}

function renderEntry({ id, name, parts, updatedAt }: ListedPack) {
  const games = [...new Set(parts.map(({ game }) => gameById(game)!))];
  const count = parts.reduce((sum, { series }) => sum + (Number(series?.count) || 1), 0);
  // It tells apart packs without a name, and the two versions of one that a backup can leave.
  const date = dateText(updatedAt);
  return html`<li>
    <a class="button entry" href=${packLink(id)}>
      <span class="about">
        <b
          ><bdi
            >${liveText(name.trim() || parts.slice(0, TITLES_SHOWN).map(titleOf).join(' · '))}</bdi
          ></b
        >
        <span class="note">${liveText(joined(playerText('puzzleCount', { count }), date))}</span>
      </span>
      ${games.map((game) => html`<span class=${game.id}>${renderArt(game.art)}</span>`)}
    </a>
  </li>`;
}

export function renderPackList(
  page: AppElement,
  packs: ListedPack[],
  onBegin: (game: GameMeta, options: Options) => void,
) {
  const list = html`<section>
    <h2>${t('yourPacks')}</h2>
    <ul>
      ${packs.map(renderEntry)}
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
