import { describe, expect, it } from 'vitest';
import { nameOfColor } from '../../../src/pictures/model/color-names.js';
import { labelled } from '../../../src/pictures/model/labels.js';
import { ownIdOf } from '../../../src/pictures/model/own-id.js';
import { pictureOf } from '../color/paintings.js';
import { stripes } from '../support/stripes.js';

const labelsOf = (picture) => picture.palette.map(({ label }) => label);

describe('labelled', () => {
  it('turns numbers into letters that are all different', () => {
    const labels = labelsOf(labelled(stripes(64, 1, 64), 'letters'));
    expect([labels[0], labels[25], labels[26], labels[63], new Set(labels).size]).toEqual([
      'A',
      'Z',
      'AA',
      'BL',
      64,
    ]);
  });

  it('keeps labels that an author chose', () => {
    expect(labelsOf(labelled(pictureOf(['RP'], { R: '#f00', P: '#fcc' }), 'letters'))).toEqual([
      'R',
      'P',
    ]);
  });
});

describe('ownIdOf', () => {
  it('depends on the cells and not on the name', () => {
    const picture = pictureOf(['12', '3.']);
    expect(ownIdOf({ ...picture, name: 'Other' })).toBe(ownIdOf(picture));
    expect(ownIdOf(pictureOf(['123.']))).not.toBe(ownIdOf(picture));
  });
});

describe('nameOfColor', () => {
  it.each([
    ['#000000', 'black'],
    ['#ffffff', 'white'],
    ['#888888', 'gray'],
    ['#d3d3d3', 'light gray'],
    ['#e11d48', 'red'],
    ['#800000', 'dark red'],
    ['#ff8c00', 'orange'],
    ['#fcd53f', 'yellow'],
    ['#44911b', 'green'],
    ['#008b8b', 'dark teal'],
    ['#1f75fe', 'blue'],
    ['#add8e6', 'light blue'],
    ['#8d65c5', 'purple'],
    ['#ffb6c1', 'pink'],
    ['#8b4513', 'brown'],
    ['#6d4534', 'brown'],
    ['#e8d3b0', 'beige'],
  ])('calls %s %s', (hex, name) => {
    expect(nameOfColor({ color: hex })).toBe(name);
  });
});
