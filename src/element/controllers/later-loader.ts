import type { ReactiveController } from 'lit';
import { LazyModule } from '../../core/loading.js';
import type { Change } from '../change.js';
import type { ViewContext } from '../game-view.js';
import type * as Later from '../later.js';

const later = new LazyModule(() => import('../later.js'));

const afterPaint = (action: () => void) => requestAnimationFrame(() => setTimeout(action));

/** Fetches the ending's card, the menu and the sounds just after a game has first been painted. */
export class LaterLoader implements ReactiveController {
  readonly #context: ViewContext;

  constructor(context: ViewContext) {
    this.#context = context;
    context.board.host.addController(this);
  }

  /** Absent until they have been fetched. */
  get parts(): typeof Later | undefined {
    return later.value;
  }

  /** After a failure, the next call tries again. */
  readonly load = async (): Promise<typeof Later> => {
    const parts = await later.load();
    this.#context.board.host.requestUpdate();
    return parts;
  };

  onChange(change: Change<unknown>): void {
    const { game, errors } = this.#context;
    if (later.value || (change.type !== 'open' && change.type !== 'move')) return;
    if (game.status === 'ended') this.load().catch((failure) => errors.report(failure));
    // The player does not miss them yet, so this failure is not worth a notice.
    else if (change.type === 'open' || change.isFirst)
      afterPaint(() => void this.load().catch(() => undefined));
  }

  hostUpdate(): void {
    if (later.value) this.#context.dialogs.addStyles(later.value.endingStyles);
  }
}
