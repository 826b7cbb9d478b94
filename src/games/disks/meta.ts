import { svg } from 'lit';
import type { GameMeta } from '../meta.js';
import { ACCENT } from './accent.js';
import { MODES, TIME_LIMITS } from './rules/choices.js';

const art = svg`<circle cx="18" cy="18" r="13" fill="#e0602e" />
  <circle cx="38.2" cy="12.9" r="7.9" fill="#e8ab30" />
  <circle cx="50.3" cy="18.4" r="5.3" fill="#cb4a94" />
  <circle cx="12" cy="37.1" r="7" fill="#3878cf" />
  <circle cx="23.3" cy="46.6" r="7.8" fill="#2a9262" />
  <circle cx="10" cy="50" r="4.8" fill="#7d5bcb" />
  <circle class="ink" cx="43" cy="38" r="11.5" fill="none" stroke-width="1.4" stroke-dasharray="3 2.15" />`;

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

  measure: 'score',
  canRace: true,
  daily: { optionsOn: (date) => ({ mode: 'classic', 'time-limit': '5', seed: date }) },

  loadTag: async () => (await import('./element.js')).DiskGame,
  loadRules: async () => (await import('./rules/rules.js')).rules,
  loadDefinition: async () => (await import('./definition.js')).createDefinition(),
  loadThumbnail: async () => (await import('./thumbnail.js')).drawThumbnail,
};
