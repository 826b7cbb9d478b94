import { html, nothing } from 'lit';
import type { Aim } from './aim.js';
import { paletteFor, SYMBOLS } from './colors.js';
import type { DiskContext } from './context.js';
import { select } from './intents.js';
import { kindOf } from './speech.js';

/** Pop's three disks, at their sizes among one another. */
export function renderTray({ game, board, text }: DiskContext, aim: Aim) {
  const { tray } = game.session.state;
  if (tray.length === 0) return nothing;
  const { colors } = board.theme;
  const palette = paletteFor(colors.isDark, 'pop');
  const renderDisk = (disk: (typeof tray)[number], index: number) =>
    html`<button
      role="radio"
      data-repeats
      aria-checked=${index === aim.selected}
      aria-keyshortcuts=${index + 1}
      aria-label=${text('trayDisk', { kind: kindOf(disk, text), radius: disk.radius })}
      @click=${() => select(game, index)}
    >
      <svg viewBox="-36 -36 72 72" aria-hidden="true">
        <circle r=${disk.radius} fill=${palette[disk.color]!} />
        <path
          d=${SYMBOLS[disk.color] ?? ''}
          fill=${colors.board}
          transform="scale(${disk.radius / 18})"
        />
      </svg>
    </button>`;
  return html`<div class="tray" role="radiogroup" aria-label=${text('tray')}>
    ${tray.map(renderDisk)}
  </div>`;
}
