// How the board shows our own games. A site's own game has neither a color nor a drawing.
import { html } from 'lit';
import { ACCENT as colorAccent } from '../games/color/accent.js';
import { art as colorArt } from '../games/color/art.js';
import { ACCENT as disksAccent } from '../games/disks/accent.js';
import { art as disksArt } from '../games/disks/art.js';
import { ACCENT as mazeAccent } from '../games/maze/accent.js';
import { art as mazeArt } from '../games/maze/art.js';
import { ownValue } from '../i18n/messages.js';
import { icon } from '../ui/controls.js';
import { ICON_STAR } from '../ui/icons.js';

export const GAME_LOOKS: Record<string, { accent: readonly [string, string]; art: unknown }> = {
  maze: { accent: mazeAccent, art: mazeArt },
  disks: { accent: disksAccent, art: disksArt },
  color: { accent: colorAccent, art: colorArt },
};

/** The game that shows an album of its finished pictures, and no ranking. */
export const PICTURE_GAME = 'color';

export function renderEmblem(game: string) {
  const art = ownValue(GAME_LOOKS, game)?.art;
  return html`<span class="emblem" data-game=${game} aria-hidden="true"
    >${art ? html`<svg viewBox="0 0 60 60">${art}</svg>` : icon(ICON_STAR)}</span
  >`;
}
