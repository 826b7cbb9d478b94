import type { ReactiveElement } from 'lit';
import { isNewBest } from '../../core/ranking.js';
import type { GameResult } from '../../core/result.js';
import type { Stores } from '../../storage/stores.js';
import type { Change } from '../change.js';
import { RESULTS_WANTED, type ResultsWanted } from '../events.js';

/** Knows whether the game on the board has just beaten every earlier result. */
export class PersonalBest {
  isNew = false;
  readonly #host: ReactiveElement;
  readonly #stores: () => Stores;
  /** This element's own results, to compare with on a page that has no score board. */
  readonly #played: GameResult[] = [];
  #onBoard: GameResult | undefined;

  constructor(host: ReactiveElement, stores: () => Stores) {
    this.#host = host;
    this.#stores = stores;
  }

  onChange(change: Change<unknown>): void {
    if (change.type === 'open') [this.isNew, this.#onBoard] = [false, undefined];
    if (change.type !== 'move') return;
    // Reading begins at the first move, so that it neither delays the start nor the ending.
    const { results } = this.#stores();
    const { ready } = results;
    const { result } = change;
    if (!result) return;
    this.#onBoard = result;
    const boards: ResultsWanted['detail'] = [];
    this.#host.dispatchEvent(new CustomEvent(RESULTS_WANTED, { detail: boards, bubbles: true }));
    const onPage = boards.length > 0 ? boards.flat() : [...this.#played];
    this.#played.push(result);
    void ready.then(() => {
      if (result !== this.#onBoard) return;
      this.isNew = isNewBest(result, [...onPage, ...results.all]);
      this.#host.requestUpdate();
    });
  }
}
