// Stars are kept by a level's options, so levels.json must never change. Within each chapter, the
// walker of docs/performance.md sees more cells in each level than in the one before.
import type { Chapter } from '../meta.js';
import chapters from './levels.json' with { type: 'json' };

const optionsOf = (query: string) => ({
  shape: 'square',
  algorithm: 'wilson',
  ...Object.fromEntries(new URLSearchParams(query)),
});

export const CHAPTERS: Chapter[] = chapters.map((chapter) => ({
  ...chapter,
  levels: chapter.levels.map(optionsOf),
}));
