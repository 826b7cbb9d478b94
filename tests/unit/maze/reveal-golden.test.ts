// Saves, links and printed answers depend on these mazes. If one changes, mend the code and not the test.
import { expect, test } from 'vitest';
import { fingerprint } from '../../../src/core/random.js';
import font from '../../../src/games/maze/rules/reveal/font.json' with { type: 'json' };
import surprises from '../../../src/games/maze/rules/reveal/surprises.json' with { type: 'json' };
import { GALLERY } from '../../../src/pictures/gallery/catalog.js';
import { galleryPicture } from '../../../src/pictures/gallery/gallery.js';
import galleryPrints from '../../fixtures/gallery-prints.json' with { type: 'json' };
import { digestOf, PINNED } from './reveal-measures.js';

const DIGESTS = {
  heart: '1g0k3lx1vlh2vm',
  castle: '4xm00acvdkm4',
  confetti: '1nxa6291w6cdqd',
  fox: 'pba87f19chwuj',
  snowflake: 'gh3n5scr8k65',
  'landscape:medium:a': '1gz4vry11t6ado',
  'town:small:a': 'n71znz1oiwgye',
  'word:Zoë Їжак 7': '17zmbsf1icp10o',
  'word:Alexandra': 'lp033m1oweu46',
  surprise: 'i84uvvmt47u3',
};

test.each(PINNED)('the maze that paints $reveal is the same for good', (options) => {
  expect(digestOf(options)).toBe(DIGESTS[options.reveal]);
});

test('so are the font and the list of surprises', () => {
  expect(fingerprint(JSON.stringify([font, surprises]))).toBe('m5cfoqi3loeu');
});

test('so is each picture of the gallery, and a new one needs a line in gallery-prints.json', () => {
  const prints = GALLERY.map(({ id }) => {
    const { columns, palette, cells } = galleryPicture(id);
    return [id, fingerprint(JSON.stringify([columns, palette, cells]))];
  });
  expect(Object.fromEntries(prints)).toEqual(galleryPrints);
});
