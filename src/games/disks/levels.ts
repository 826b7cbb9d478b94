// Stars are kept by a level's options, so these must never change. Each level is harder than the one
// before for the bots of docs/performance.md.
import type { Chapter } from '../meta.js';

const SEEDS = {
"easy":["j-13","j-9"],"medium":["j-18","j-5","j-2"],"hard":["j-0","j-1","j-3","j-17","j-16"]};

export const CHAPTERS: Chapter[] = [
  {
    number: 10,
    title: 'Fit',
    text: 'Find room for every disk among the stones.',
    opensAfter: 0,
    levels: Object.entries(SEEDS).flatMap(([difficulty, seeds]) =>
      seeds.map((seed) => ({ mode: 'fit', difficulty, seed })),
    ),
  },
];
