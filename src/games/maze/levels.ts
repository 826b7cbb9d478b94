// Stars are kept by a level's options, so these must never change. Within each chapter, the walker
// of docs/performance.md sees more cells in each level than in the one before.
import type { Chapter } from '../meta.js';

const TABLE = [
  {
    title: 'First steps',
    text: 'Walk the dot to the star.',
    levels: [
      'size=5&difficulty=easy&seed=j1-12',
      'size=5x7&difficulty=easy&seed=j2-12',
      'size=6x8&difficulty=medium&seed=j3-16',
      'size=6x10&difficulty=medium&seed=j4-15',
      'size=7x11&difficulty=medium&seed=j5-14',
      'size=7x11&difficulty=hard&seed=j6-2',
      'size=8x13&difficulty=hard&seed=j7-13',
      'size=9x15&difficulty=hard&seed=j8-1',
    ],
  },
  {
    title: 'Honeycomb',
    text: 'Six ways out of every cell.',
    levels: [
      'size=5x8&difficulty=easy&shape=hex&seed=j9-12',
      'size=6x10&difficulty=medium&shape=hex&seed=j10-1',
      'size=7x12&difficulty=medium&shape=hex&seed=j11-13',
      'size=7x12&difficulty=hard&shape=hex&seed=j12-8',
      'size=8x14&difficulty=hard&shape=hex&seed=j13-12',
      'size=9x16&difficulty=hard&shape=hex&seed=j14-18',
      'size=9x17&difficulty=hard&shape=hex&seed=j15-14',
      'size=10x18&difficulty=hard&shape=hex&seed=j16-6',
    ],
  },
  {
    title: 'Rings',
    text: 'From the middle to the rim.',
    levels: [
      'size=5&difficulty=medium&shape=circle&seed=j17-10',
      'size=6&difficulty=medium&shape=circle&seed=j18-14',
      'size=7&difficulty=medium&shape=circle&seed=j19-13',
      'size=6&difficulty=hard&shape=circle&seed=j20-2',
      'size=7&difficulty=hard&shape=circle&seed=j21-14',
      'size=8&difficulty=hard&shape=circle&seed=j22-24',
      'size=9&difficulty=hard&shape=circle&seed=j23-19',
    ],
  },
  {
    title: 'Outlines',
    text: 'Mazes in the shape of things.',
    levels: [
      'size=14&difficulty=medium&outline=heart&seed=j24-21',
      'size=18&difficulty=medium&outline=tree&seed=j25-5',
      'size=18&difficulty=medium&outline=star&seed=j26-15',
      'size=20&difficulty=hard&outline=fish&seed=j27-3',
      'size=20&difficulty=hard&outline=tree&seed=j28-1',
      'size=18&difficulty=hard&outline=heart&seed=j29-18',
      'size=20&difficulty=hard&outline=pumpkin&seed=j30-10',
      'size=22&difficulty=hard&outline=heart&shape=hex&seed=j31-4',
    ],
  },
  {
    title: 'Loops',
    text: 'Many ways lead there. Only the shortest earn three stars.',
    levels: [
      'size=8x13&difficulty=medium&loops=30&seed=j32-21',
      'size=9x15&difficulty=medium&loops=25&seed=j33-23',
      'size=10x16&difficulty=hard&loops=25&seed=j34-10',
      'size=11x18&difficulty=hard&loops=20&seed=j35-17',
      'size=10x18&difficulty=hard&loops=10&shape=hex&seed=j36-4',
      'size=12x20&difficulty=hard&loops=15&seed=j37-21',
      'size=14x23&difficulty=hard&loops=10&seed=j38-14',
    ],
  },
  {
    title: 'Bridges',
    text: 'Passages cross over and under.',
    levels: [
      'size=7x11&difficulty=medium&bridges=on&seed=j39-16',
      'size=8x13&difficulty=medium&bridges=on&seed=j40-12',
      'size=8x13&difficulty=hard&bridges=on&seed=j41-1',
      'size=9x15&difficulty=hard&bridges=on&seed=j42-14',
      'size=10x16&difficulty=hard&bridges=on&seed=j43-12',
      'size=11x18&difficulty=hard&bridges=on&seed=j44-12',
      'size=12x20&difficulty=hard&bridges=on&seed=j45-1',
      'size=14x23&difficulty=hard&bridges=on&seed=j46-10',
    ],
  },
  {
    title: 'Fog',
    text: 'You see only where you have been.',
    levels: [
      'size=8x13&difficulty=medium&fog=on&seed=j47-0',
      'size=9x15&difficulty=medium&fog=on&seed=j48-14',
      'size=9x15&difficulty=hard&fog=on&seed=j49-9',
      'size=8&difficulty=hard&fog=on&shape=circle&seed=j50-21',
      'size=10x18&difficulty=hard&fog=on&shape=hex&seed=j51-3',
      'size=12x20&difficulty=hard&fog=on&seed=j52-15',
      'size=14x24&difficulty=hard&fog=on&bridges=on&seed=j53-21',
    ],
  },
  {
    title: 'Finale',
    text: 'All of it at once.',
    levels: [
      'size=16x14&difficulty=hard&shape=triangle&seed=j54-3',
      'size=12x22&difficulty=hard&shape=hex&seed=j55-21',
      'size=10&difficulty=hard&shape=circle&seed=j56-20',
      'size=24&difficulty=hard&outline=pumpkin&bridges=on&seed=j57-14',
      'size=16x27&difficulty=hard&bridges=on&seed=j58-8',
      'size=18x30&difficulty=hard&seed=j59-9',
      'size=20x33&difficulty=hard&bridges=on&fog=on&seed=j60-2',
    ],
  },
];

const optionsOf = (query: string) => ({
  shape: 'square',
  algorithm: 'wilson',
  ...Object.fromEntries(new URLSearchParams(query)),
});

export const CHAPTERS: Chapter[] = TABLE.map((row) => ({
  ...row,
  levels: row.levels.map(optionsOf),
}));
