import type { ReactiveController, ReactiveElement } from 'lit';
import { nextTask } from '../../../core/run-in-slices.js';
import { UNPAINTED, type Picture } from '../../model/picture.js';
import { recipeOf } from '../../picture-id.js';
import { snapshot } from '../grid/bitmap.js';
import type { Card } from './cards.js';
import { durationOf, minutesLeft, type Duration } from './durations.js';
import type { Picking } from './picking.js';

export interface Thumbnail {
  canvas: HTMLCanvasElement;
  duration: Duration;
  /** The first release stored no percentage, so those games are replayed to find it. */
  percent: number;
  minutesLeft: number;
}

const unpainted = ({ cells }: Picture) => new Int8Array(cells.length).fill(UNPAINTED);

/** Shows a game as far as it has come. A finished picture is whole, in the colors that it was given. */
async function draw(card: Card, { library, playing }: Picking): Promise<Thumbnail> {
  const { id, game, isFinished, isMystery } = card;
  const hasOwnColors = game?.options.mode === 'free' && card.percent === 100;
  const showsGame = isMystery || !isFinished || hasOwnColors;
  const [picture, played] = await Promise.all([
    card.picture ?? library.get(id),
    showsGame && game ? playing?.replay(game.id) : undefined,
  ]);
  const filled = played?.filled ?? (isMystery ? unpainted(picture) : picture.cells);
  const percent = played?.percent ?? card.percent;
  return {
    canvas: snapshot(picture, filled, isMystery),
    duration: durationOf({ ...card, picture })!,
    percent,
    minutesLeft: minutesLeft(picture, percent),
  };
}

/** Generated pictures are made one to a task, so that a screenful does not hold up scrolling. */
let lastTurn: Promise<unknown> = Promise.resolve();

/** Tells when an element inside a sheet comes within half a screen of the view, or leaves. */
export const watchNearness = (inside: Element, onChange: IntersectionObserverCallback) =>
  new IntersectionObserver(onChange, { root: inside.closest('.body'), rootMargin: '50%' });

/** Draws a grid's cards as they come near the view, and none that has been scrolled past meanwhile. */
export class Thumbnails implements ReactiveController {
  readonly #host: ReactiveElement & { picking: Picking };
  readonly #drawn = new Map<string, Thumbnail>();
  readonly #cards = new WeakMap<Element, Card>();
  readonly #near = new WeakSet<Element>();
  #observer: IntersectionObserver | undefined;

  constructor(host: ReactiveElement & { picking: Picking }) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  of({ id }: Card): Thumbnail | undefined {
    return this.#drawn.get(id);
  }

  watch(element: Element | undefined, card: Card): void {
    if (!element || this.of(card) || this.#cards.has(element)) return;
    this.#cards.set(element, card);
    this.#observer ??= watchNearness(this.#host, (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) this.#request(target);
        else this.#near.delete(target);
      }
    });
    this.#observer.observe(element);
  }

  #request(element: Element): void {
    const card = this.#cards.get(element)!;
    this.#near.add(element);
    const tryToDraw = () => this.#draw(element, card);
    if (recipeOf(card.id)) lastTurn = lastTurn.then(nextTask).then(tryToDraw);
    else void tryToDraw();
  }

  /** A card that cannot be drawn is tried again when it next comes near. Picking it tells the cause. */
  async #draw(element: Element, card: Card): Promise<void> {
    if (!this.#near.has(element) || !element.isConnected || this.of(card)) return;
    try {
      this.#drawn.set(card.id, await draw(card, this.#host.picking));
      this.#observer!.unobserve(element);
      this.#host.requestUpdate();
    } catch {
      return;
    }
  }
}
