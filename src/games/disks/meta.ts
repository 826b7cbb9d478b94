import type { GameMeta } from '../meta.js';
import { ACCENT } from './accent.js';
import { art } from './art.js';
import { formerOptionsOn, optionsOn } from './daily.js';
import { CHAPTERS } from './levels.js';
import { DEFAULT_DIFFICULTY, DIFFICULTIES, MODES, TIME_LIMITS } from './rules/choices.js';

export const meta: GameMeta = {
  id: 'disks',
  tag: 'disk-game',
  messages: {
    name: 'Disks',
    blurb: 'Fit, Classic, Zen and Pop',
    addToPack: 'Add Fit puzzles',
    scoreInWords: { one: '{count} disk', other: '{count} disks' },
    withoutButtons: 'The tray goes with the buttons. Without it, only the keyboard chooses a disk.',
    // A language pack has these two as tables, by the chapter's number.
    chapterTitle: '{name}',
    chapterText: '{name}',
  },
  accent: ACCENT,
  art,
  fields: {
    mode: { choices: ['fit', ...MODES.filter((mode) => mode !== 'fit')], default: 'classic' },
    difficulty: { choices: DIFFICULTIES, default: DEFAULT_DIFFICULTY, onlyInMode: 'fit' },
    'time-limit': { choices: TIME_LIMITS, default: '5', onlyInMode: 'classic' },
    seed: {},
  },
  first: { mode: 'fit' },
  needsButtons: ({ mode }) => mode === 'pop' || mode === 'fit',

  measure: ({ mode }) => (mode === 'fit' ? 'time' : 'score'),
  canRace: true,
  // Hints can place every disk of Fit.
  isWorthRacing: ({ options, score, assisted }) =>
    options.mode === 'fit' ? !assisted : score >= 3,
  daily: { optionsOn, formerOptionsOn },
  journey: { chapters: CHAPTERS, starsOf: ({ earnedStars = 1 }) => earnedStars },

  loadTag: async () => (await import('./element.js')).DiskGame,
  loadRules: async () => (await import('./rules/rules.js')).rules,
  loadDefinition: async () => (await import('./definition.js')).createDefinition(),
  loadThumbnail: async () => (await import('./thumbnail.js')).drawThumbnail,
  createScreenPart: async (request) => (await import('./screen-part.js')).createPart(request),
  puzzlesOf: async (part, version) => (await import('./puzzles.js')).puzzlesOf(part, version),
};
