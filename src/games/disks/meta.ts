import type { GameMeta } from '../meta.js';
import { ACCENT } from './accent.js';
import { art } from './art.js';
import { MODES, TIME_LIMITS } from './rules/choices.js';

export const meta: GameMeta = {
  id: 'disks',
  tag: 'disk-game',
  messages: {
    name: 'Disks',
    blurb: 'Classic, Zen and Pop',
    scoreInWords: { one: '{count} disk', other: '{count} disks' },
    withoutButtons:
      'The tray goes with the buttons. Without it, only the keys 1, 2 and 3 choose a disk.',
  },
  accent: ACCENT,
  art,
  fields: {
    mode: { choices: MODES, default: 'classic' },
    'time-limit': { choices: TIME_LIMITS, default: '5', onlyInMode: 'classic' },
    seed: {},
  },
  needsButtons: ({ mode }) => mode === 'pop',

  measure: ({ mode }) => (mode === 'fit' ? 'time' : 'score'),
  canRace: true,
  leastRacedScore: 3,
  daily: { optionsOn: (date) => ({ mode: 'classic', 'time-limit': '5', seed: date }) },

  loadTag: async () => (await import('./element.js')).DiskGame,
  loadRules: async () => (await import('./rules/rules.js')).rules,
  loadDefinition: async () => (await import('./definition.js')).createDefinition(),
  loadThumbnail: async () => (await import('./thumbnail.js')).drawThumbnail,
};
