import { html, nothing, render } from 'lit';
import type { GameTag } from '../element/game-tag.js';
import { linkTo } from '../player/links.js';
import { packOwnRun } from '../player/races.js';
import type { Visit } from '../player/visit.js';
import { icon } from '../ui/controls.js';
import { t } from './messages.js';
import { explain, showNotice } from './notice.js';
import { isPuzzleOf } from './visit-tag.js';

const ICON_NEW_TAB = 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6';

async function linkWithProgress(tag: GameTag, visit: Visit): Promise<string> {
  const { game, race } = visit;
  await tag.whenReady().catch(() => undefined);
  if (tag.state.status === 'playing') tag.pause();
  // The player may have gone on to another puzzle.
  const isLinked = isPuzzleOf(visit, tag.state.options);
  return linkTo(game.id, {
    ...(isLinked && visit.kind === 'daily' && { daily: visit.date }),
    ...(isLinked && race && { rival: race.rival.packed, name: race.rival.name ?? '' }),
    progress: await packOwnRun(game, tag.save()),
  });
}

/** Safari forgets a frame's storage when it quits, so a frame can hand its game to the app. */
export function offerApp(tag: GameTag, visit: Visit): void {
  const goOn = async () => {
    // A browser opens a tab only during the click, and the link takes longer to make.
    const tab = open();
    if (!tab) return showNotice(t('noNewTab'));
    tab.opener = null;
    try {
      tab.location.replace(new URL(`./${await linkWithProgress(tag, visit)}`, location.href));
    } catch (failure) {
      tab.close();
      showNotice(explain(failure));
    }
  };
  const label = t('goOnInApp');
  // The bar has room for it where there is no full-screen button, as on an iPhone.
  const inBar = html`<button slot="start" title=${label} aria-label=${label} @click=${goOn}>
    ${icon(ICON_NEW_TAB)}
  </button>`;
  const offer = html`${document.fullscreenEnabled ? nothing : inBar}
    <button slot="menu" @click=${goOn}>${label}</button>`;
  const renderBefore = tag.appendChild(document.createComment(''));
  // A game that has ended has nothing to go on with.
  const update = () =>
    render(tag.state.status === 'ended' ? nothing : offer, tag, { renderBefore });
  for (const type of ['game-ready', 'game-end']) tag.addEventListener(type, update);
}
