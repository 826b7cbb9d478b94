// What the app puts in the slots of a game's tag.
import { html, nothing } from 'lit';
import type { GameTag } from '../../../element/game-tag.js';
import type { GameMeta } from '../../../games/meta.js';
import { LEVELS, linkToLevel } from '../../../player/journey.js';
import { gameText } from '../../../player/titles.js';
import type { Visit } from '../../../player/visit.js';
import { button } from '../../../ui/controls.js';
import { ICON_ADD, ICON_SHARE } from '../../../ui/icons.js';
import type { AppElement } from '../../shell/app-element.js';
import { renderMainLinks } from '../../shell/navigation.js';
import { leaveSheetEntry } from '../../shell/sheet-history.js';
import type * as actions from './actions.js';
import { t } from './messages.js';

export type Action = keyof typeof actions;

export function renderMenuSlots(host: AppElement, game: GameMeta, act: (action: Action) => void) {
  const outline = button({
    label: t('outlineFromPicture'),
    look: 'plain',
    onClick: () => act('chooseOutline'),
  });
  const pack = button({
    label: t('addToPack'),
    icon: ICON_ADD,
    look: 'plain',
    onClick: () => act('print'),
  });
  return html`${game.withOutline ? html`<div slot="outline">${outline}</div>` : nothing}
    ${game.createPrintPart ? html`<div slot="print">${pack}</div>` : nothing}
    <nav slot="menu" aria-label=${t('mainNavigation')}>
      ${button({ label: t('share'), icon: ICON_SHARE, onClick: () => act('share') })}
      ${renderMainLinks(host)}
    </nav>`;
}

/** The `next` slot takes the place of the tag's own main button: Play again, or Rematch after a race. */
export function renderEndingSlots(visit: Visit, tag: GameTag, act: (action: Action) => void) {
  const { game, race, kind } = visit;
  const action = (label: string, name: Action, slot = 'ending') =>
    html`<span slot=${slot}
      >${button({ label, look: slot === 'next' ? 'primary' : 'plain', onClick: () => act(name) })}</span
    >`;
  const isReply = race?.rival.name !== undefined;
  const isWorthRacing = game.canRace && (game.isWorthRacing?.(tag.state) ?? true);
  const challenge = isWorthRacing ? action(t('challengeFriend'), 'challenge') : nothing;
  const raceBest = isWorthRacing ? action(t('raceBest'), 'raceBest') : nothing;

  if (isReply) return [renderOnward(visit, 'ending'), action(t('sendReply'), 'challenge')];
  // A rematch would be against a best that this run may have beaten.
  if (race)
    return [action(t('raceBest'), 'raceBest', 'next'), renderOnward(visit, 'ending'), challenge];
  if (kind === 'free') return [challenge, raceBest];
  if (kind === 'daily') {
    const more = game.messages.afterDaily
      ? html`<span slot="ending"
          ><a class="button" href="#/${game.id}?new">${gameText(game, 'afterDaily')}</a></span
        >`
      : action(t('playAgain'), 'playAgain');
    return [renderOnward(visit, 'next'), more, challenge];
  }
  if (tag.stars === 1)
    return [action(t('tryAgain'), 'playAgain', 'next'), renderOnward(visit, 'ending')];
  const again = tag.stars === 2 ? action(t('tryAgain'), 'playAgain') : raceBest;
  return [renderOnward(visit, 'next'), again, challenge];
}

/** Where a daily or a level leads. */
function renderOnward(visit: Visit, slot: 'next' | 'ending') {
  const link = (href: string, label: string, onClick?: (event: Event) => void) =>
    html`<span slot=${slot}
      ><a class="button ${slot === 'next' ? 'primary' : ''}" href=${href} @click=${onClick}
        >${label}</a
      ></span
    >`;
  if (visit.kind === 'daily') return link(`#/daily?date=${visit.date}`, t('seeDay'));
  if (visit.kind !== 'level') return nothing;
  return visit.level < LEVELS.length
    ? link(linkToLevel(visit.level + 1), t('nextLevel'), followInPlace)
    : link('#/journey', t('seeJourney'));
}

/** All levels share one address, so an entry for each would leave Back with nothing to show. */
function followInPlace(event: Event): void {
  event.preventDefault();
  const { href } = event.currentTarget as HTMLAnchorElement;
  void leaveSheetEntry().then(() => location.replace(href));
}
