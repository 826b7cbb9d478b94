import { without } from '../../core/options.js';
import { capStars } from '../../core/result.js';
import type { GameMeta } from '../meta.js';
import { ACCENT } from './accent.js';
import { art } from './art.js';
import { formerOptionsOn, optionsOn } from './daily.js';
import { CHAPTERS } from './levels.js';
import { ALGORITHMS, CLASSIC_SIDES, DIFFICULTIES, OUTLINES, SHAPES } from './rules/choices.js';
import { SURPRISE } from './rules/reveal/option.js';
import { starsFor } from './rules/stars.js';

export const meta: GameMeta = {
  id: 'maze',
  tag: 'maze-game',
  messages: {
    name: 'Maze',
    blurb: 'Squares, hexagons, triangles or rings',
    addToPack: 'Add mazes',
    revealField: 'Hidden picture',
    loopsField: 'Loops, %',
    expert: 'Expert',
    // A language pack has these two as tables, by the chapter's number.
    chapterTitle: '{name}',
    chapterText: '{name}',
  },
  accent: ACCENT,
  art,
  fields: {
    shape: { choices: SHAPES, default: 'square', notWith: 'reveal' },
    size: { choices: [...CLASSIC_SIDES.map(String), '30x20'], default: '10', notWith: 'reveal' },
    algorithm: { choices: ALGORITHMS, default: 'kruskal', notWith: 'reveal' },
    difficulty: { menu: ['', ...DIFFICULTIES] },
    reveal: { menu: ['', SURPRISE] },
    outline: { menu: ['', ...OUTLINES], notWith: 'reveal' },
    loops: { choices: ['0', '25', '50', '100'], default: '0', notWith: 'reveal' },
    bridges: { choices: ['off', 'on'], default: 'off', notWith: 'reveal' },
    fog: { choices: ['off', 'on'], default: 'off' },
    seed: {},
  },
  first: { difficulty: 'medium' },
  another: (options) => ({
    difficulty: 'medium',
    ...without(options, 'seed'),
    ...(options.reveal && { reveal: SURPRISE, size: '' }),
  }),

  measure: () => 'time',
  canRace: true,
  daily: {
    optionsOn,
    formerOptionsOn,
    noteOn: (date) => (optionsOn(date).difficulty === 'expert' ? 'expert' : undefined),
    variantOf: ({ shape, size = '' }) =>
      `${shape}/${shape === 'circle' || size.includes('x') ? size : `${size}x${size}`}`,
  },
  journey: {
    chapters: CHAPTERS,
    starsOf: ({ score, bestScore = Infinity, earnedStars, assisted }) =>
      capStars(earnedStars ?? starsFor(score, bestScore), assisted),
  },

  loadTag: async () => (await import('./element.js')).MazeGame,
  loadRules: async () => (await import('./rules/rules.js')).rules,
  loadDefinition: async () => (await import('./definition.js')).createDefinition(),
  loadThumbnail: async () => (await import('./thumbnail.js')).drawThumbnail,
  createPrintPart: async (request) => (await import('./print-part.js')).createPart(request),
  puzzlesOf: async (part, version) => (await import('./puzzles.js')).puzzlesOf(part, version),
  withOutline: async (options, picture) =>
    (await import('./picture-outline.js')).withOutline(options, picture),
};
