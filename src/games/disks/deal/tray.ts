import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { liveText } from '../../../ui/live-text.js';
import type { Aim } from './aim.js';
import type { DiskContext } from '../context.js';
import { facesFor } from '../drawing/face.js';
import { renderDisk } from '../drawing/picture.js';
import { select } from './intents.js';
import { firstFreeSpot } from '../rules/room.js';
import type { Table } from '../rules/rules.js';
import { chooseByArrow } from '../tray-keys.js';
import { kindOf } from './speech.js';

/** How many disks of the deal Classic and Zen show. */
const QUEUE_LENGTH = 3;
/** The radius that fills a place in the tray, and one in the queue. */
const ROOM = { tray: 36, queue: 46 };

export interface Offer {
  radius: number;
  color: number;
  /** There is still room for it on the board. */
  fits: boolean;
}

/** Pop's tray, or in the other modes the coming disks. */
export function offersOf({ tray, disks, deal }: Table): Offer[] {
  const coming = () => Array.from({ length: QUEUE_LENGTH }, (_, turn) => deal(disks.length + turn));
  return (tray.length > 0 ? tray : coming()).map((disk) => ({
    ...disk,
    fits: firstFreeSpot(disks, disk.radius) !== undefined,
  }));
}

export function renderTray({ game, board, text }: DiskContext, aim: Aim, offers: Offer[]) {
  const { puzzle, disks } = game.session.state;
  const faces = facesFor(board.theme.colors.isDark, puzzle.mode);
  // The key makes a new element of each new disk, whose animation then plays.
  const picture = (offer: Offer, room: number, key: unknown) =>
    keyed(key, renderDisk(offer.radius, faces[offer.color]!, room, offer.fits));

  const nameOf = ({ radius, fits }: Offer, kind: string) => {
    const disk = text('trayDisk', { kind, radius });
    return fits ? disk : text('unfitDisk', { disk });
  };

  if (puzzle.mode !== 'pop') {
    const [inHand, ...coming] = offers.map((offer) => picture(offer, ROOM.queue, disks.length));
    const names = offers.slice(1).map((offer) => nameOf(offer, text('oneDisk')));
    const label = `${text('nextDisk')}: ${names.join(text('comma'))}`;
    return html`<div class="queue">
      ${inHand}
      <div role="img" aria-label=${label}><span>${liveText(text('nextDisk'))}</span>${coming}</div>
    </div>`;
  }
  const renderChoice = (offer: Offer, index: number) =>
    html`<button
      role="radio"
      data-repeats
      aria-checked=${index === aim.selected}
      tabindex=${index === aim.selected ? 0 : -1}
      aria-keyshortcuts=${index + 1}
      aria-label=${nameOf(offer, kindOf(offer, text))}
      @click=${() => select(game, index, offers)}
    >
      ${picture(offer, ROOM.tray, game.session.state.tray[index])}
    </button>`;
  return html`<div
    class="tray"
    role="radiogroup"
    aria-label=${text('tray')}
    @keydown=${chooseByArrow}
  >
    ${offers.map(renderChoice)}
  </div>`;
}
