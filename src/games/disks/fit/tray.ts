import { html } from 'lit';
import type { ScreenContext } from '../context.js';
import { renderDisk } from '../drawing/picture.js';
import type { Piece } from '../rules/fit/table.js';
import { chooseByArrow } from '../tray-keys.js';
import { fitFaces } from './faces.js';
import type { Hand } from './hand.js';
import { choose } from './intents.js';
import type { FitPointer } from './pointer.js';
import { nameOf } from './speech.js';

const MOST_IN_A_ROW = 7;
/** A game this high has room for larger disks in its tray. */
const TALL_PX = 740;

/** Chromium would take a quick drag for a fling, and swallow the next tap to stop it. */
const keepingDrags = ({ board }: ScreenContext) => ({
  passive: false,
  handleEvent: (event: TouchEvent) => {
    if (board.hasFocus && event.cancelable) event.preventDefault();
  },
});

/** Every disk has a place of its own, so that none moves when another leaves. */
export function renderTray(context: ScreenContext, hand: Hand, pointer: FitPointer) {
  const { game, board, text } = context;
  const { table, held, chosen } = hand;
  const pieces = [...table.tray, ...table.disks].sort((a, b) => a.slot - b.slot);
  const faces = fitFaces(board.theme.colors.isDark);
  const room = pieces[0]!.radius;

  const renderSocket = ({ radius }: Piece) =>
    html`<svg viewBox="${-room} ${-room} ${2 * room} ${2 * room}" aria-hidden="true">
      <circle class="socket" r=${radius} />
    </svg>`;

  const renderPlace = (piece: Piece) => {
    if (!table.tray.includes(piece)) return html`<span>${renderSocket(piece)}</span>`;
    const fits = hand.nooksFor(piece).length > 0;
    const isCarried = held?.isCarried && held.disk.slot === piece.slot;
    const name = nameOf(piece, text);
    return html`<button
      role="radio"
      data-repeats
      aria-checked=${piece === chosen}
      tabindex=${piece === (chosen ?? table.tray[0]) ? 0 : -1}
      aria-keyshortcuts=${piece.color + 1}
      aria-label=${fits ? name : text('unfitDisk', { disk: name })}
      @pointerdown=${(event: PointerEvent) => pointer.pressInTray(piece, event)}
      @click=${() => piece !== hand.chosen && choose(game, hand, piece)}
    >
      ${isCarried ? renderSocket(piece) : renderDisk(piece.radius, faces[piece.color]!, room, fits)}
    </button>`;
  };

  return html`<div
    class="rack ${pieces.length > MOST_IN_A_ROW ? 'crowded' : ''}"
    ?data-tall=${board.host.clientHeight >= TALL_PX}
    role="radiogroup"
    aria-label=${text('tray')}
    @keydown=${chooseByArrow}
    @touchmove=${keepingDrags(context)}
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    ${pieces.map(renderPlace)}
  </div>`;
}
