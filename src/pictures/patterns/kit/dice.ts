import { seededRandom, type Random } from '../../../core/random.js';

const STEPS = 0x1000000;

/** Every choice that a family makes comes from here. */
export class Dice {
  /** A whole number from 0 up to, but not including, the limit. */
  readonly below: Random;

  constructor(seed: string) {
    this.below = seededRandom(seed);
  }

  /** A whole number. Both ends can come up. */
  whole(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  between(least: number, most: number): number {
    return least + ((most - least) * this.below(STEPS)) / STEPS;
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  /** A copy in another order. */
  shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]!);
  }
}
