import { nextTask } from '../../../core/run-in-slices.js';
import { drawCard, needsReplay, type Card } from './gallery-cards.js';

/** Draws cards one a task. A card whose game must be replayed waits until it comes into view. */
export class CardPainter {
  readonly #onDrawn: () => void;
  readonly #cards = new Map<Element, Card>();
  readonly #seen = new Set<Card>();
  readonly #observer: IntersectionObserver;
  readonly #waiting: Card[] = [];
  #isDrawing = false;

  constructor(onDrawn: () => void) {
    this.#onDrawn = onDrawn;
    this.#observer = new IntersectionObserver((entries) => {
      const shown = entries.filter(({ isIntersecting }) => isIntersecting);
      for (const { target } of shown) this.#observer.unobserve(target);
      this.#waiting.unshift(...shown.map(({ target }) => this.#cards.get(target)!));
      void this.#drawWaiting();
    });
  }

  add(card: Card, element: Element | undefined): void {
    if (!element || this.#seen.has(card)) return;
    this.#seen.add(card);
    if (needsReplay(card)) {
      this.#cards.set(element, card);
      this.#observer.observe(element);
    } else {
      this.#waiting.push(card);
      void this.#drawWaiting();
    }
  }

  stop(): void {
    this.#observer.disconnect();
    this.#waiting.length = 0;
  }

  async #drawWaiting(): Promise<void> {
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    while (this.#waiting.length > 0) {
      await drawCard(this.#waiting.shift()!).catch(() => undefined);
      this.#onDrawn();
      await nextTask();
    }
    this.#isDrawing = false;
  }
}
