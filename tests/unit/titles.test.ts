import { describe, expect, it } from 'vitest';
import { readPack } from '../../scripts/locales/packs.js';
import { createDefinition as disks } from '../../src/games/disks/definition.js';
import { createDefinition as maze } from '../../src/games/maze/definition.js';
import { puzzleTitle, resultTitle } from '../../src/games/titles.js';

const { dir, ...texts } = readPack('de');
const german = { lang: 'de', dir, texts };

describe('a puzzle’s title', () => {
  it.each([
    [maze, {}, 'Square 10×10'],
    [maze, { shape: 'circle', size: '8', fog: 'on' }, 'Circle 8 rings, Fog'],
    [maze, { shape: 'hex', size: '22x20', outline: 'fish' }, 'Hexagon 22×20, Fish'],
    [
      maze,
      { difficulty: 'hard', loops: '25', bridges: 'on' },
      'Square 10×10, Hard, Loops 25%, Bridges',
    ],
    [disks, {}, 'Classic, 5 s'],
    [disks, { 'time-limit': '2.5' }, 'Classic, 2.5 s'],
    [disks, { 'time-limit': 'off' }, 'Classic, no clock'],
    [disks, { mode: 'pop' }, 'Pop'],
  ])(
    'is the same from options and from a bare variant (%#)',
    (createDefinition, options, title) => {
      const { rules, createPuzzle } = createDefinition();
      const { game } = rules;
      const variant = rules.variant(createPuzzle(options));
      expect(puzzleTitle(game, options, undefined)).toBe(title);
      expect(resultTitle({ game, variant, label: '古い' }, undefined)).toBe(title);
      expect(resultTitle({ game, variant }, german)).toBe(puzzleTitle(game, options, german));
    },
  );

  it('translates a gallery picture, and keeps an own picture’s name', () => {
    expect(resultTitle({ game: 'color', variant: 'tulip', label: '花' }, german)).toBe('Tulpe');
    expect(resultTitle({ game: 'color', variant: 'own-1', label: 'Oma' }, german)).toBe('Oma');
    expect(puzzleTitle('color', { picture: 'own-1' }, undefined)).toBe('My picture');
  });

  it('is a site’s own label or variant where it is none of ours', () => {
    expect(puzzleTitle('constructor', {}, german)).toBeUndefined();
    expect(resultTitle({ game: 'chess', variant: 'blitz' }, german)).toBe('blitz');
    expect(resultTitle({ game: 'maze', variant: 'weekly', label: 'Cup' }, german)).toBe('Cup');
  });
});
