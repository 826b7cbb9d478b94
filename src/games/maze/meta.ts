import { svg } from 'lit';
import { dayNumber, type GameMeta } from '../../core/meta.js';
import { ALGORITHMS, CLASSIC_SIDES, SHAPES } from './rules/choices.js';

const art = svg`<g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path class="ink" stroke-width="1.6" d="M5 5h50v50H5zM15 5v10M5 25h20V15h10M45 5v10M45 25h10M35 25v10H15v10M25 55V45h20V35" />
    <path class="accent" stroke-width="2.4" stroke-dasharray=".1 5" d="M10 10v10h10V10h20v20h10" />
  </g>
  <circle class="solid" cx="50" cy="30" r="3.2" />
  <path fill="#d99a0b" d="M50 46.4l1.1 2.3 2.5.3-1.8 1.8.4 2.4-2.2-1.2-2.2 1.2.4-2.4-1.8-1.8 2.5-.3z" />`;

const DAILY_KINDS = [
  { shape: 'square', size: '15' },
  { shape: 'hex', size: '12' },
  { shape: 'circle', size: '8' },
  { shape: 'triangle', size: '21x12' },
];

export const meta: GameMeta = {
  id: 'maze',
  tag: 'maze-game',
  name: 'Maze',
  blurb: 'Squares, hexagons, triangles or rings',
  order: 1,
  accent: ['#0b7268', '#5fd4c4'],
  art,
  fields: {
    shape: { choices: SHAPES, default: 'square' },
    size: { choices: [...CLASSIC_SIDES.map(String), '30x20'], default: '10' },
    algorithm: { choices: ALGORITHMS, default: 'kruskal' },
    seed: {},
  },
  daily: (date) => ({
    ...DAILY_KINDS[dayNumber(date) % DAILY_KINDS.length],
    algorithm: 'wilson',
    seed: date,
  }),
};
