import { svg } from 'lit';

const HEART = ['.RR.RR.', 'RPRRR11', 'RRRR111', '.RR111.', '..R11..', '...1...'];
const HEART_COLORS: Record<string, string> = { R: '#e0385c', P: '#ffb3c1', 1: '#8883' };

export const art = HEART.map((row, y) =>
  [...row].map((label, x) => {
    const [left, top] = [4 + 7.5 * x, 8 + 7.5 * y];
    return svg`<rect x=${left} y=${top} width="7" height="7" rx="1" fill=${HEART_COLORS[label] ?? 'none'} />
      <path class="ink" fill="none" stroke-width=".7" d=${label === '1' ? `M${left + 2.6} ${top + 2.8}l1.2-.9v3.4` : ''} />`;
  }),
);
