import { Task } from '@lit/task';
import { css, type PropertyDeclarations } from 'lit';
import { scratchCanvas } from '../../../canvas/surface.js';
import type { Options } from '../../../core/options.js';
import { runInSlices } from '../../../core/run-in-slices.js';
import { Session, type AnySession } from '../../../core/session.js';
import { define } from '../../../element/define.js';
import type { GameMeta } from '../../../games/meta.js';
import type { GameSummary } from '../../../storage/summary.js';
import { AppElement } from '../../shell/app-element.js';
import { renderArt } from '../../shell/art.js';

const SIDE_PX = 288;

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
    task: () => this.#draw(),
  });

  protected override render() {
    return this.#canvas.value ?? renderArt(this.game.art);
  }

  async #draw(): Promise<HTMLCanvasElement | undefined> {
    const { game, summary, date, isFinished } = this;
    if (!summary && !date) return undefined;
    const [draw, { state, view }] = await Promise.all([
      game.loadThumbnail(),
      summary ? this.#restore(summary) : this.#start(game.daily.optionsOn(date!)),
    ]);
    const context = scratchCanvas(SIDE_PX, SIDE_PX);
    draw(context, SIDE_PX, state as never, { ...view, isFinished });
    return context.canvas;
  }

  async #restore({ game, id }: GameSummary): Promise<AnySession> {
    const [rules, saved] = await Promise.all([
      this.game.loadRules(),
      this.stores.games.readSave(game, id),
    ]);
    return runInSlices(Session.restoreInSteps(rules, saved, () => 0));
  }

  async #start(options: Options): Promise<AnySession> {
    const definition = await this.game.loadDefinition(this.stores);
    return new Session(definition.rules, await definition.createPuzzle(options, {}), '', () => 0);
  }
}

define('playtags-thumbnail', Thumbnail);
