import type { GameMeta } from '../../core/meta.js';
import type { GameSummary } from '../../storage/summary.js';

const loadThumbnails = () => import('../thumbnails.js');

interface Drawn {
  version: string;
  canvas?: HTMLCanvasElement;
}

/** The home page's small boards. Each gives what has been drawn so far, and draws anew when it must. */
export class Boards {
  readonly #onDrawn: () => void;
  readonly #drawn = new Map<string, Drawn>();

  constructor(onDrawn: () => void) {
    this.#onDrawn = onDrawn;
  }

  ofGame(summary: GameSummary): HTMLCanvasElement | undefined {
    return this.#get(summary.id, summary.mark, async () =>
      (await loadThumbnails()).drawStoredGame(summary),
    );
  }

  ofDaily(game: GameMeta, date: string, isFinished: boolean): HTMLCanvasElement | undefined {
    return this.#get(`daily ${game.id}`, `${date} ${isFinished}`, async () =>
      (await loadThumbnails()).drawPuzzle(game, game.daily(date), isFinished),
    );
  }

  #get(key: string, version: string, draw: () => Promise<HTMLCanvasElement>) {
    const known = this.#drawn.get(key);
    if (known?.version === version) return known.canvas;
    const next: Drawn = { version, canvas: known?.canvas };
    this.#drawn.set(key, next);
    draw().then(
      (canvas) => {
        next.canvas = canvas;
        this.#onDrawn();
      },
      // The game's art stands in, and the game says what is wrong when it is opened.
      () => undefined,
    );
    return next.canvas;
  }
}
