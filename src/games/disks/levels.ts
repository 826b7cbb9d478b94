// Stars are kept by a level's options, so these must never change. Each level is harder than the one
// before for the bots of docs/performance.md.
import type { Chapter } from '../meta.js';

const SEEDS = {
  easy: ['j71', 'j72'],
  medium: ['j73', 'j74', 'j75', 'j76'],
  hard: ['j77', 'j78', 'j79', 'j80'],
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
