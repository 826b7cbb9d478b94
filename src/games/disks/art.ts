import { svg } from 'lit';
import { FLOOR, RIM } from './colors.js';

const disk = (x: number, y: number, radius: number, color: string) =>
  svg`<g transform="translate(${x} ${y}) scale(${radius / 10})" fill=${color}>
    <circle r="10" /><circle r="10" fill="#2a001055" /><circle cy="-.6" r="9.2" />
    <circle cy="-.6" r="5.8" fill="none" stroke="#2a001030" />
  </g>`;

export const art = svg`<rect x="1" y="4" width="58" height="56" rx="8" fill="#8c361d" />
  <rect x="1" width="58" height="57" rx="8" fill=${RIM[0]} />
  <rect x="5" y="4" width="50" height="49" rx="4.5" fill=${FLOOR[0]} />
  ${disk(18, 40, 13, '#f26a21')}${disk(41.5, 43, 10, '#2f7de1')}${disk(13.5, 19, 8, '#27a862')}
  ${disk(29, 22.5, 7.5, '#f7a416')}${disk(44, 26.5, 6.5, '#b650d1')}`;
