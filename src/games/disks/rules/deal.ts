import { seededRandom } from '../../../core/random.js';

const RADIUS = { least: 10, most: 44 };
const COLOR_COUNT = 15;

/** Gives the disk for each turn, counted from 0. */
export type Deal = (turn: number) => { radius: number; color: number };

/** Remembers what `next` gives, which it asks for turn by turn. */
export function dealOf(next: Deal): Deal {
  const dealt: ReturnType<Deal>[] = [];
  return (turn) => {
    while (dealt.length <= turn) dealt.push(next(dealt.length));
    return dealt[turn]!;
  };
}

/** Saves and links depend on this exact sequence, so it must never change. */
export function dealFrom(seed: string): Deal {
  const random = seededRandom(seed);
  return dealOf(() => {
    const radius = RADIUS.least + random(RADIUS.most - RADIUS.least + 1);
    return { radius, color: random(COLOR_COUNT) };
  });
}
