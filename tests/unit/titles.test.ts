import { describe, expect, it } from 'vitest';
import { readPack } from '../../scripts/locales/packs.js';
import { colorMessages, puzzleLabel } from '../../src/games/color/messages.js';
import { rules as colorRules } from '../../src/games/color/rules/rules.js';
import { createDefinition as disks } from '../../src/games/disks/definition.js';
import { createDefinition as maze } from '../../src/games/maze/definition.js';
import { artOf, GAME_ACCENTS } from '../../src/games/looks.js';
import { GAMES } from '../../src/games/registry.js';
import { gameTitle, puzzleTitle, resultTitle } from '../../src/games/titles.js';
import { formatMessage } from '../../src/i18n/messages.js';
import { stripes } from './support/stripes.js';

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

  it('has a size run from left to right in Arabic, and the rest from right to left', () => {
    const { dir, ...texts } = readPack('ar');
    const arabic = { lang: 'ar', dir, texts };
    expect(puzzleTitle('maze', { size: '5x8' }, arabic)).toBe('مربع \u20665×8\u2069');
    expect(puzzleTitle('disks', { mode: 'fit' }, arabic)).toMatch(/^\u200fFit/);
  });

  it('translates a gallery picture, and keeps an own picture’s name', () => {
    expect(resultTitle({ game: 'color', variant: 'tulip', label: '花' }, german)).toBe('Tulpe');
    expect(resultTitle({ game: 'color', variant: 'own-1', label: 'Oma' }, german)).toBe('Oma');
    expect(puzzleTitle('color', { picture: 'own-1' }, undefined)).toBe('My picture');
  });

  it.each([
    ['tulip', {}, 'tulip', 'Tulip', 'Tulpe'],
    ['tulip', { labels: 'letters' }, 'tulip', 'Tulip', 'Tulpe'],
    [
      'tulip',
      { questions: 'add-subtract:20/30' },
      'tulip/add-subtract:20/30',
      'Tulip, Sums to 20',
      'Tulpe, Rechnen bis 20',
    ],
    [
      'own-1',
      { questions: 'times:6,7' },
      'own-1/times:6,7',
      'Oma, Times tables 6, 7',
      'Oma, Einmaleins 6 und 7',
    ],
    [
      'own-1',
      { questions: 'q1_abcdefghijkl' },
      'own-1/q1_abcdefgh',
      'Oma, Questions',
      'Oma, Fragen',
    ],
  ])('tells the questions of %s with %j', (id, extras, variant, english, translated) => {
    const puzzle = { id, ...extras, mode: 'guided', picture: { ...stripes(8, 8, 4), name: 'Oma' } };
    const label = puzzleLabel(puzzle, (key, values) => formatMessage(colorMessages[key], values));
    const result = { game: 'color', variant, label };
    expect(colorRules.variant(puzzle)).toBe(variant);
    expect(label).toBe(id === 'tulip' ? english : 'Oma');
    expect(resultTitle(result, undefined)).toBe(english);
    expect(resultTitle(result, german)).toBe(translated);
    expect(puzzleTitle('color', colorRules.options(puzzle), german, 'Oma')).toBe(translated);
  });

  it('names the sums of an earlier release’s result', () => {
    const titleOf = (variant) => resultTitle({ game: 'color', variant }, undefined);
    expect(titleOf('tulip/free/sums-20')).toBe('Tulip, Sums to 20');
    expect(titleOf('tulip/times')).toBe('Tulip, Times tables 2–10');
  });

  it('is a site’s own label or variant where it is none of ours', () => {
    expect(puzzleTitle('constructor', {}, german)).toBeUndefined();
    expect(resultTitle({ game: 'chess', variant: 'blitz' }, german)).toBe('blitz');
    expect(resultTitle({ game: 'maze', variant: 'weekly', label: 'Cup' }, german)).toBe('Cup');
  });
});

describe.each(GAMES)('the game $id', ({ id, messages, accent, art }) => {
  it('has the name, color and art of its meta on a score board', () => {
    expect(gameTitle(id, undefined)).toBe(messages.name);
    expect(GAME_ACCENTS).toContainEqual({ game: id, accent });
    expect(artOf(id)).toBe(art);
  });
});

it('names a game in the language of a pack, and a site’s own game by its id', () => {
  expect(gameTitle('maze', german)).toBe('Labyrinth');
  expect(gameTitle('constructor', german)).toBe('constructor');
});
