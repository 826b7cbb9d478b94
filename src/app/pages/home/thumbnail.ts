import { Task } from '@lit/task';
import { css, type PropertyDeclarations } from 'lit';
import { define } from '../../../element/define.js';
import type { GameMeta } from '../../../games/meta.js';
import type { GameSummary } from '../../../storage/summary.js';
import { AppElement } from '../../shell/app-element.js';
import { renderArt } from '../../shell/art.js';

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

/** A small board. The game's art stands in until it is drawn, and where it cannot be. */
export class Thumbnail extends AppElement {
  static override styles = [AppElement.styles, thumbnailStyles];
  static override properties: PropertyDeclarations = {
    game: { attribute: false },
    summary: { attribute: false },
    date: { attribute: false },
    isFinished: { attribute: false },
  };

  declare game: GameMeta;
  /** A stored game to draw. */
  declare summary: GameSummary | undefined;
  /** Or the daily puzzle of this date, before its first move or as it looks when it is finished. */
  declare date: string | undefined;
  declare isFinished: boolean | undefined;

  readonly #canvas = new Task(this, {
    args: () => [this.game, this.summary?.id, this.summary?.mark, this.date, this.isFinished],
    task: async () => {
      const { stores, game, summary, date, isFinished } = this;
      if (!summary && !date) return undefined;
      const { drawDaily, drawStored } = await import('./boards.js');
      return summary
        ? drawStored(stores, game, summary.id)
        : drawDaily(stores, game, date!, isFinished);
    },
  });

  protected override render() {
    return this.#canvas.value ?? renderArt(this.game.art);
  }
}

define('playtags-thumbnail', Thumbnail);
