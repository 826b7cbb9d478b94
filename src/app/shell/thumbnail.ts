import { Task } from '@lit/task';
import { css, html, type PropertyDeclarations } from 'lit';
import type { Options } from '../../core/options.js';
import type { SavedView } from '../../core/saved-game.js';
import { define } from '../../element/define.js';
import type { GameMeta } from '../../games/meta.js';
import type { GameSummary } from '../../storage/summary.js';
import { renderArt } from '../../ui/art.js';
import { whileConnected } from '../../ui/while-connected.js';
import { AppElement } from './app-element.js';

const thumbnailStyles = css`
  canvas,
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  svg {
    padding: 8%;
  }
`;

/**
 * A small board, which is drawn once it comes near the view. Its children, or else the game's art,
 * stand in until then, and where it cannot be drawn.
 */
export class Thumbnail extends AppElement {
  static override styles = [AppElement.styles, thumbnailStyles];
  static override properties: PropertyDeclarations = {
    game: { attribute: false },
    summary: { attribute: false },
    options: { attribute: false },
    view: { attribute: false },
    isNear: { state: true },
  };

  declare game: GameMeta;
  /** A stored game to draw. */
  declare summary: GameSummary | undefined;
  /** Or a puzzle before its first move, with a `view` for the game's `DrawThumbnail`. */
  declare options: Options | undefined;
  declare view: SavedView | undefined;
  declare isNear: boolean | undefined;

  readonly #canvas = new Task(this, {
    args: () => {
      const { isNear, game, summary, options, view } = this;
      return [isNear, game, summary?.id, summary?.mark, JSON.stringify([options, view])];
    },
    task: async () => {
      const { stores, isNear, game, summary, options, view = {} } = this;
      if (!isNear || (!summary && !options)) return undefined;
      const { drawPuzzle, drawStored } = await import('./boards.js');
      return summary
        ? drawStored(stores, game, summary.id)
        : drawPuzzle(stores, game, options!, view);
    },
  });

  constructor() {
    super();
    whileConnected(this, () => {
      const observer = new IntersectionObserver(
        (entries) => (this.isNear ||= entries.some(({ isIntersecting }) => isIntersecting)),
        { rootMargin: '50%' },
      );
      observer.observe(this);
      return () => observer.disconnect();
    });
  }

  protected override render() {
    return this.#canvas.value ?? html`<slot>${renderArt(this.game.art)}</slot>`;
  }
}

define('playtags-thumbnail', Thumbnail);
