import { svg } from 'lit';
import type { GameMeta } from '../meta.js';
import { ACCENT } from './accent.js';
import { FLOOR, RIM } from './colors.js';
import { MODES, TIME_LIMITS } from './rules/choices.js';

const disk = (x: number, y: number, radius: number, color: string) =>
  svg`<g transform="translate(${x} ${y}) scale(${radius / 10})" fill=${color}>
    <circle r="10" /><circle r="10" fill="#2a001055" /><circle cy="-.6" r="9.2" />
    <circle cy="-.6" r="5.8" fill="none" stroke="#2a001030" />
  </g>`;

const art = svg`<rect x="1" y="4" width="58" height="56" rx="8" fill="#8c361d" />
  <rect x="1" width="58" height="57" rx="8" fill=${RIM[0]} />
  <rect x="5" y="4" width="50" height="49" rx="4.5" fill=${FLOOR[0]} />
  ${disk(18, 40, 13, '#f26a21')}${disk(41.5, 43, 10, '#2f7de1')}${disk(13.5, 19, 8, '#27a862')}
  ${disk(29, 22.5, 7.5, '#f7a416')}${disk(44, 26.5, 6.5, '#b650d1')}`;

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
