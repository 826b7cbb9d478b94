import { dayNumber, LAST_FIRST_RELEASE_DATE } from '../../core/dates.js';
import { without, type Options } from '../../core/options.js';
import { capStars } from '../../core/result.js';
import type { GameMeta } from '../meta.js';
import { ACCENT } from './accent.js';
import { art } from './art.js';
import { CHAPTERS } from './levels.js';
import { ALGORITHMS, CLASSIC_SIDES, DIFFICULTIES, OUTLINES, SHAPES } from './rules/choices.js';
import { SURPRISE } from './rules/reveal/option.js';
import { starsFor } from './rules/stars.js';

const DAILY_KINDS = [
  { shape: 'square', size: '15' },
  { shape: 'hex', size: '12' },
  { shape: 'circle', size: '8' },
  { shape: 'triangle', size: '21x12' },
];

/** From Monday to Sunday, harder and stranger. */
const WEEK: Options[] = [
  { size: '9x15', difficulty: 'easy' },
  { shape: 'hex', size: '9x16', difficulty: 'medium' },
  { shape: 'circle', size: '9', difficulty: 'medium', loops: '15' },
  { size: '12x20', difficulty: 'hard' },
  { size: '12x20', difficulty: 'hard', bridges: 'on' },
  { shape: 'hex', size: '22', difficulty: 'hard' },
  { size: '12x20', difficulty: 'hard', bridges: 'on', fog: 'on' },
];
const SATURDAY = 5;

function optionsOn(date: string): Options {
  const day = dayNumber(date);
  const common = { algorithm: 'wilson', seed: date };
  if (date <= LAST_FIRST_RELEASE_DATE)
    return { ...DAILY_KINDS[day % DAILY_KINDS.length], ...common };
  // Day 0 was a Thursday.
  const weekday = (day + 3) % 7;
  const outline = OUTLINES[Math.floor(day / 7) % OUTLINES.length]!;
  return { shape: 'square', ...WEEK[weekday], ...(weekday === SATURDAY && { outline }), ...common };
}

export const meta: GameMeta = {
  id: 'maze',
  tag: 'maze-game',
  messages: {
    name: 'Maze',
    blurb: 'Squares, hexagons, triangles or rings',
    addToPack: 'Add mazes',
    revealField: 'Hidden picture',
    loopsField: 'Loops, %',
    // A language pack has these two as tables, by the chapter's number.
    chapterTitle: '{name}',
    chapterText: '{name}',
  },
  accent: ACCENT,
  art,
  fields: {
    shape: { choices: SHAPES, default: 'square' },
    size: { choices: [...CLASSIC_SIDES.map(String), '30x20'], default: '10', notWith: 'reveal' },
    algorithm: { choices: ALGORITHMS, default: 'kruskal', notWith: 'reveal' },
    difficulty: { menu: ['', ...DIFFICULTIES] },
    reveal: { menu: ['', SURPRISE] },
    outline: { menu: ['', ...OUTLINES] },
    loops: { choices: ['0', '25', '50', '100'], default: '0' },
    bridges: { choices: ['off', 'on'], default: 'off' },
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
  withOutline: async (options, picture) =>
    (await import('./picture-outline.js')).withOutline(options, picture),
};
