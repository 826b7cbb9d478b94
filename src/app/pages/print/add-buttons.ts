import { html } from 'lit';
import type { Options } from '../../../core/options.js';
import type { GameMeta } from '../../../games/meta.js';
import { GAMES, takesPictures } from '../../../games/registry.js';
import { pictureOptions } from '../../../pictures/picture-id.js';
import { gameText } from '../../../player/titles.js';
import { renderArt } from '../../../ui/art.js';
import { button } from '../../../ui/controls.js';
import { pickFor, type PartHost } from './open-part.js';

const isPrinted = (game: GameMeta) => Number('createPrintPart' in game);
/** Pictures come first, as a teacher's questions are in them, and games that are not printed come last. */
const PACK_GAMES = GAMES.filter((game) => 'puzzlesOf' in game)
  .toReversed()
  .sort((a, b) => isPrinted(b) - isPrinted(a));

/** A button for each game that can be in a pack. */
export function renderAddButtons(
  host: Pick<PartHost, 'page' | 'layout'>,
  onAdd: (game: GameMeta, options: Options) => void,
) {
  const choose = (game: GameMeta) =>
    takesPictures(game)
      ? pickFor(host, game, 'coloring', ({ id }) => onAdd(game, pictureOptions(id)))
      : onAdd(game, {});
  return html`<div class="adding">
    ${PACK_GAMES.map(
      (game) =>
        html`<span class=${game.id}>
          ${button({
            label: gameText(game, 'addToPack'),
            preview: renderArt(game.art),
            look: 'plain',
            onClick: () => choose(game),
          })}
        </span>`,
    )}
  </div>`;
}
