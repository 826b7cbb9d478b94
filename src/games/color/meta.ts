import { svg } from 'lit';
import { fits, without } from '../../core/options.js';
import { LABEL_KINDS } from '../../pictures/model/label-kinds.js';
import type { GameMeta } from '../meta.js';
import { ACCENT } from './accent.js';
import { pictureOfTheDay, picturesAfter } from './daily.js';
import { DEFAULT_MODE, DEFAULT_PICTURE, MODES } from './rules/choices.js';

const HEART = ['.RR.RR.', 'RPRRR11', 'RRRR111', '.RR111.', '..R11..', '...1...'];
const HEART_COLORS: Record<string, string> = { R: '#e0385c', P: '#ffb3c1', 1: '#8883' };

const art = HEART.map((row, y) =>
  [...row].map((label, x) => {
    const [left, top] = [4 + 7.5 * x, 8 + 7.5 * y];
    return svg`<rect x=${left} y=${top} width="7" height="7" rx="1" fill=${HEART_COLORS[label] ?? 'none'} />
      <path class="ink" fill="none" stroke-width=".7" d=${label === '1' ? `M${left + 2.6} ${top + 2.8}l1.2-.9v3.4` : ''} />`;
  }),
);

export const meta: GameMeta = {
  id: 'color',
  tag: 'color-by-number',
  messages: {
    name: 'Color by number',
    blurb: 'The gallery, or your own photos',
    addToPack: 'Add a picture',
    withoutButtons:
      'The palette goes with the buttons. In Auto mode, a tap fills a cell without one.',
  },
  accent: ACCENT,
  art,
  fields: {
    picture: { default: DEFAULT_PICTURE },
    mode: { choices: MODES, default: DEFAULT_MODE },
    labels: { choices: LABEL_KINDS, default: 'numbers' },
  },

  /** The next gallery picture with no progress in this mode, for as long as there is one. */
  another(options, kept) {
    const kind = without(options, 'labels');
    const others = picturesAfter(options.picture).map((picture) => ({ ...kind, picture }));
    return others.find((other) => !kept.some((each) => fits(each, other))) ?? others[0]!;
  },
  needsButtons: ({ mode }) => mode !== 'auto',

  measure: 'time',
  daily: {
    optionsOn: (date) => ({ picture: pictureOfTheDay(date), mode: 'guided' }),
    accepts: ({ picture, mode }, daily) => picture === daily.picture && mode !== 'free',
    variantOf: ({ picture }) => picture!,
    isMystery: true,
  },

  loadTag: async () => (await import('./element.js')).ColorByNumber,
  loadRules: async () => (await import('./rules/rules.js')).rules,
  loadDefinition: async (stores) => (await import('./definition.js')).createDefinition(stores),
  loadThumbnail: async () => (await import('./thumbnail.js')).drawThumbnail,
  createPrintPart: async (request) => (await import('./print-part.js')).createPart(request),
};
