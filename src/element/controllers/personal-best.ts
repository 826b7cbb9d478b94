import { isNewBest } from '../../core/ranking.js';
import type { GameResult } from '../../core/result.js';
import type { Change } from '../change.js';

/** Knows whether the game on the board has just beaten every earlier result. */
export class PersonalBest {
  isNew = false;
  readonly #host: Element;
  /** For a page with no score board. */
  readonly #results: GameResult[] = [];

  constructor(host: Element) {
    this.#host = host;
  }

  onChange(change: Change<unknown>): void {
    if (change.type === 'open') this.isNew = false;
    if (change.type !== 'move' || !change.result) return;
    const root = this.#host.getRootNode() as ParentNode;
    const boards = [...root.querySelectorAll<Element & { results?: GameResult[] }>('score-board')];
    const known = boards.length > 0 ? boards.flatMap(({ results = [] }) => results) : this.#results;
    this.isNew = isNewBest(change.result, known);
    this.#results.push(change.result);
  }
}
