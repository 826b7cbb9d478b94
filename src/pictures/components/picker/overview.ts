// The picker's first sheet: the search, the ways to the player's own pictures, and every shelf.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { button, icon } from '../../../ui/controls.js';
import { ICON_ADD } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import { durationName, DURATIONS, type Duration } from './durations.js';
import type { Picking } from './picking.js';
import { hasWords } from './search.js';
import type { Shelf, Wish } from './shelves.js';

const ICON_SEARCH = 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20';
const ICON_CLOCK = 'M12 4a8 8 0 1 0 .01 0M12 8v4.5l3 1.5';
/** One row of a wide sheet. */
const CARDS_A_ROW = 6;
const SHORTCUTS = ['myPictures', 'album'];

export interface Overview {
  picking: Picking;
  wish: Wish;
  shelves: Shelf[];
  /** How many pictures the wish leaves, apart from the fresh ones. */
  foundCount: number;
  /** Nothing is left, but the search has matches of another length. */
  isHiddenByTime: boolean;
  onWish: (changes: Partial<Wish>) => void;
  onOpen: (shelf: Shelf) => void;
  onAdd: () => void;
}

const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;

/** The search stays in view over a long list, but its results begin at the top. */
function showFirstShelf({ currentTarget }: Event): void {
  const picker = (currentTarget as Element).parentElement!;
  const body = picker.parentElement!;
  const top = picker.getBoundingClientRect().top - body.getBoundingClientRect().top;
  if (top < 0) body.scrollTop += top;
}

function renderFinder({ picking: { use, text }, wish, onWish }: Overview) {
  const option = (value: string, name: string) =>
    html`<option value=${value} .selected=${live(value === (wish.duration ?? ''))}>
      ${name}
    </option>`;
  const durations = html`<label
    >${icon(ICON_CLOCK)}<select
      aria-label=${text('timeToColor')}
      ?data-chosen=${wish.duration !== undefined}
      @change=${(event: Event) => onWish({ duration: (valueOf(event) as Duration | '') || undefined })}
    >
      ${option('', text('anyTime'))}
      ${DURATIONS.map((duration) => option(duration, durationName(duration, text)))}
    </select></label
  >`;
  return html`<div class="finder pinned" role="search" @input=${showFirstShelf}>
    <label>
      ${icon(ICON_SEARCH)}
      <input
        type="search"
        aria-label=${text('search')}
        placeholder=${text('search')}
        autocomplete="off"
        spellcheck="false"
        .value=${wish.query}
        @input=${(event: Event) => onWish({ query: valueOf(event) })}
      />
    </label>
    ${use === 'playing' || use === 'coloring' ? durations : nothing}
  </div>`;
}

function goToAlbums({ target }: Event): void {
  const album = (target as Element).closest('.picker')!.querySelector('.album')!;
  album.closest('section')!.scrollIntoView();
  album.querySelector('button')!.focus({ preventScroll: true });
}

function renderShortcuts({ picking: { playing, text }, shelves, onAdd, onOpen }: Overview) {
  const shortcuts = shelves.filter(({ key }) => SHORTCUTS.includes(key));
  return html`<div class="shortcuts">
    ${button({ label: text('addPicture'), icon: ICON_ADD, look: 'plain', onClick: onAdd })}
    ${shortcuts.map((shelf) => button({ label: shelf.title, look: 'plain', onClick: () => onOpen(shelf) }))}
    ${shelves.some(({ kind }) => kind === 'album') ? html`<button type="button" part="button" @click=${goToAlbums}>${liveText(text('albums'))}</button>` : nothing}
    ${playing && html`<p class="note">${text('addHint')}</p>`}
  </div>`;
}

/** What is spoken after a search or a change of the time. */
function outcomeOf({
  picking: { text },
  wish,
  shelves,
  foundCount,
  isHiddenByTime,
}: Overview): string {
  if (shelves.length === 0) return text(isHiddenByTime ? 'otherLengths' : 'nothingFound');
  if (!hasWords(wish.query) && !wish.duration) return '';
  const names = shelves.filter(({ kind }) => kind === 'family').map(({ title }) => title);
  return [
    foundCount > 0 ? text('found', { count: foundCount }) : [],
    names.length > 0 ? text('foundFresh', { names }) : [],
  ]
    .flat()
    .join('\n');
}

function renderEmpty(overview: Overview) {
  const { picking, wish, isHiddenByTime, onWish } = overview;
  const showAll = ({ target }: Event) => {
    // The button goes, and the focus must not go with it.
    (target as Element).closest('dialog')!.querySelector('h2')!.focus();
    onWish({ query: isHiddenByTime ? wish.query : '', duration: undefined });
  };
  return html`<div class="empty">
    ${icon(ICON_SEARCH)}
    <p>${liveText(outcomeOf(overview))}</p>
    <button type="button" part="button" @click=${showAll}>
      ${liveText(picking.text(isHiddenByTime ? 'anyTime' : 'showAll'))}
    </button>
  </div>`;
}

/** An album shows all of its cards, and so does a search. Other shelves have a sheet for the rest. */
function renderShelf({ picking, wish, onOpen }: Overview, shelf: Shelf) {
  const { text } = picking;
  const rowLimit = shelf.kind === 'album' ? shelf.count : CARDS_A_ROW;
  const limit = shelf.kind === 'found' ? undefined : rowLimit;
  const count = shelf.count - (limit ?? shelf.count);
  const isFamily = shelf.kind === 'family';
  const size = picking.playing ? durationName(wish.size, text) : text(`${wish.size}Picture`);
  const label = isFamily ? text('moreLikeThis') : text('morePictures', { count });
  return html`<section role="group" aria-label=${shelf.title}>
    <div class="shelf-heading">
      <h3>${liveText(shelf.title)}</h3>
      ${isFamily ? html`<bdi class="note">${liveText(size)}</bdi>` : nothing}
      ${count > 0 ? button({ label, look: 'plain', onClick: () => onOpen(shelf) }) : nothing}
    </div>
    <playtags-card-grid .picking=${picking} .shelf=${shelf} .limit=${limit}></playtags-card-grid>
  </section>`;
}

export function renderOverview(overview: Overview) {
  const { shelves, wish } = overview;
  const shelfOf = (shelf: Shelf) => renderShelf(overview, shelf);
  return html`<div class="roomy picker">
    ${renderFinder(overview)}
    <p class="unseen" role="status">${liveText(outcomeOf(overview))}</p>
    ${hasWords(wish.query) ? nothing : renderShortcuts(overview)}
    ${shelves.length > 0 ? repeat(shelves, ({ key }) => key, shelfOf) : renderEmpty(overview)}
  </div>`;
}
