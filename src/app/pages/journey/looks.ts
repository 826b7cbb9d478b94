export interface Look {
  /** It is dark enough to carry white text. */
  color: string;
  land: [light: string, dark: string];
  /** The shape of a level, as a path to be filled on a grid of 24 by 24. */
  shape: string;
  /** What is scattered over the land, as a path to be stroked on the same grid. */
  motif: string;
}

/** One for each chapter, in their order. */
const LOOKS: Look[] = [
  {
    color: '#0b7268',
    land: ['#bfe8d6', '#11332f'],
    shape: 'M6 2h12a4 4 0 0 1 4 4v12a4 4 0 0 1-4 4H6a4 4 0 0 1-4-4V6a4 4 0 0 1 4-4z',
    motif: 'M3 21V3h18v18H9V9h6v6',
  },
  {
    color: '#a85a00',
    land: ['#ffe29a', '#3a2a10'],
    shape: 'M12 .8l9.7 5.6v11.2L12 23.2l-9.7-5.6V6.4z',
    motif: 'M7 13l5-3 5 3v6l-5 3-5-3zM7 13l-5-3V4l5-3 5 3v6M12 4l5-3 5 3v6l-5 3',
  },
  {
    color: '#1d63c4',
    land: ['#c3e0fb', '#142a48'],
    shape: 'M12 1a11 11 0 1 0 .01 0z',
    motif: 'M12 2a10 10 0 1 0 5 1.3M12 18a6 6 0 1 0-4.5-2M12 10a2 2 0 1 0 .01 0',
  },
  {
    color: '#c22a66',
    land: ['#ffd0dc', '#3c1a2b'],
    shape:
      'M12 4.5C8-1.5-.5 2 .5 9.5 1.3 15.5 8 20 12 23c4-3 10.7-7.5 11.5-13.5C24.5 2 16-1.5 12 4.5z',
    motif: 'M12 7C9 1 2 4 3 10c.6 4 5 8 9 11 4-3 8.4-7 9-11 1-6-6-9-9-3z',
  },
  {
    color: '#3f7a1c',
    land: ['#d7eca8', '#20301a'],
    shape: 'M12 3a6.4 6.4 0 0 1 9 9 6.4 6.4 0 0 1-9 9 6.4 6.4 0 0 1-9-9 6.4 6.4 0 0 1 9-9z',
    motif: 'M12 12C7 3 1 7 1 12s6 9 11 0 11-5 11 0-6 9-11 0z',
  },
  {
    color: '#bb4019',
    land: ['#ffd2b3', '#3d2018'],
    shape: 'M2 22V11.5a10 10 0 0 1 20 0V22h-6a4 3.5 0 0 0-8 0z',
    motif: 'M1 8q11-5 22 0v9h-5a6 6 0 0 0-12 0H1zM8 21q2-2 4 0t4 0',
  },
  {
    color: '#4d6285',
    land: ['#d8e0ec', '#232a38'],
    shape: 'M5.5 21a5.5 5.5 0 0 1-1-10.9 7.5 7.5 0 0 1 15 0 5.5 5.5 0 0 1-1 10.9z',
    motif: 'M6 7h11a2.5 2.5 0 1 0-2.5-2.5M2 12h20M4 17h9m4 0h3',
  },
  {
    color: '#6d3fc4',
    land: ['#ddcffb', '#281d47'],
    shape:
      'M12 .5l3.4 3.4h4.7v4.7l3.4 3.4-3.4 3.4v4.7h-4.7L12 23.5l-3.4-3.4H3.9v-4.7L.5 12l3.4-3.4V3.9h4.7z',
    motif: 'M12 1q1 10 11 11-10 1-11 11-1-10-11-11 10-1 11-11z',
  },
  {
    color: '#0a7290',
    land: ['#c2eef2', '#10303a'],
    shape: 'M6.5 1h11v2.8h2.7v2.7H23v11h-2.8v2.7h-2.7V23h-11v-2.8H3.8v-2.7H1v-11h2.8V3.8h2.7z',
    motif: 'M2 4h20v16H2zM2 17l6-6 5 5 3-3 6 5M16.5 7a1.5 1.5 0 1 0 .01 0',
  },
  {
    color: '#b83a2c',
    land: ['#ffdcc8', '#3b1f1c'],
    shape:
      'M12 2.2a9.8 9.8 0 1 0 .01 0zM21.2-.4a3.2 3.2 0 1 0 .01 0zM3.3 18.2a2.5 2.5 0 1 0 .01 0z',
    motif: 'M8 1a7 7 0 1 0 .01 0M19 7a4.4 4.4 0 1 0 .01 0M12.6 14.4a4 4 0 1 0 .01 0',
  },
  {
    color: '#3d3f9e',
    land: ['#c4c8ee', '#1b1c3d'],
    shape: 'M1 4.5l5.5 3L12 .8l5.5 6.7 5.5-3L20.6 22H3.4z',
    motif: 'M1 20L9 5l5 9 3-4 6 10zM6 10.6l3 2 2.4-3',
  },
];

/** A chapter beyond the last look begins again with the first. */
export const lookOf = (chapterNumber: number): Look => LOOKS[(chapterNumber - 1) % LOOKS.length]!;
