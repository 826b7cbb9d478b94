// Stars are kept by a level's options, so these must never change. Each level is harder than the one
// before for the bots of docs/performance.md.
import type { Chapter } from '../meta.js';

const SEEDS = {
  easy: ['je-5', 'je-9'],
  medium: ['jm-8', 'jm-2', 'jm-5'],
  hard: ['jh-20', 'jh-13', 'jh-10', 'jh-12', 'jh-5'],
};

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
