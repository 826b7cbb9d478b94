// What the app puts in the slots of a game's tag.
import { html, nothing } from 'lit';
import type { GameMeta } from '../../../games/meta.js';
import { LEVELS, linkToLevel } from '../../../player/journey.js';
import type { Visit } from '../../../player/visit.js';
import { button } from '../../../ui/controls.js';
import { ICON_PRINT, ICON_SHARE } from '../../../ui/icons.js';
import type { AppElement } from '../../shell/app-element.js';
import { renderMainLinks } from '../../shell/navigation.js';
import type * as actions from './actions.js';
import { t } from './messages.js';

export type Action = keyof typeof actions;

export function renderMenuSlots(host: AppElement, game: GameMeta, act: (action: Action) => void) {
  const outline = button({
    label: t('outlineFromPicture'),
    look: 'plain',
    onClick: () => act('chooseOutline'),
  });
  const print = button({ label: t('printPack'), icon: ICON_PRINT, onClick: () => act('print') });
  return html`${game.withOutline ? html`<div slot="outline">${outline}</div>` : nothing}
    <nav slot="menu" aria-label=${t('mainNavigation')}>
      ${button({ label: t('share'), icon: ICON_SHARE, onClick: () => act('share') })}
      ${game.createPrintPart ? print : nothing} ${renderMainLinks(host, game.id)}
    </nav>`;
}

export function renderEndingSlots(visit: Visit, act: (action: Action) => void) {
  const action = (label: string, name: Action) =>
    html`<span slot="ending">${button({ label, look: 'plain', onClick: () => act(name) })}</span>`;
  const isReply = visit.race?.rival.name !== undefined;
  const races = [
    action(isReply ? t('sendReply') : t('challengeFriend'), 'challenge'),
    action(t('raceBest'), 'raceBest'),
  ];
  // The link to the calendar takes the place of the tag's own button.
  const again = visit.kind === 'daily' ? action(t('playAgain'), 'playAgain') : nothing;
  return html`${renderNext(visit)}${again}${visit.game.canRace ? races : nothing}`;
}

function renderNext(visit: Visit) {
  const link = (href: string, label: string, onClick?: (event: Event) => void) =>
    html`<a slot="next" class="button primary" href=${href} @click=${onClick}>${label}</a>`;
  if (visit.kind === 'daily') return link(`#/daily?date=${visit.date}`, t('seeDay'));
  if (visit.kind !== 'level') return nothing;
  return visit.level < LEVELS.length
    ? link(linkToLevel(visit.level + 1), t('nextLevel'), followInPlace)
    : link('#/journey', t('seeJourney'));
}

/** All levels share one address, so an entry for each would leave Back with nothing to show. */
function followInPlace(event: Event): void {
  event.preventDefault();
  location.replace((event.currentTarget as HTMLAnchorElement).href);
}
