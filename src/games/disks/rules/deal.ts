import { seededRandom } from '../../../core/random.js';

const RADIUS = { least: 10, most: 44 };
const COLOR_COUNT = 15;

/** Gives the disk for each turn, counted from 0. */
export type Deal = (turn: number) => { radius: number; color: number };

/** Saves and links depend on this exact sequence, so it must never change. */
export function dealFrom(seed: string): Deal {
  const random = seededRandom(seed);
  const dealt: ReturnType<Deal>[] = [];
  return (turn) => {
    while (dealt.length <= turn) {
      const radius = RADIUS.least + random(RADIUS.most - RADIUS.least + 1);
      dealt.push({ radius, color: random(COLOR_COUNT) });
    }
    return dealt[turn]!;
  };
}
