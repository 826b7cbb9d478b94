import { fits, without } from '../../core/options.js';
import { LABEL_KINDS } from '../../pictures/model/labels.js';
import { DEFAULT_PATTERN_SIZE } from '../../pictures/patterns/catalog.js';
import { PICTURE_OPTIONS } from '../../pictures/picture-id.js';
import type { GameMeta } from '../meta.js';
import { ACCENT } from './accent.js';
import { art } from './art.js';
import { formerPictureOn, pictureOn } from './daily.js';
import { picturesAfter } from './picture-order.js';
import { DEFAULT_MODE, DEFAULT_PICTURE, MODES } from './rules/choices.js';

export const meta: GameMeta = {
  id: 'color',
  tag: 'color-by-number',
  messages: {
    name: 'Color by number',
    blurb: 'Endless pictures, or your own photos',
    afterDaily: 'Next picture',
    addToPack: 'Add a picture',
    withoutButtons:
      'The palette goes with the buttons. In Auto mode, a tap fills a cell without one.',
  },
  accent: ACCENT,
  art,
  fields: {
    picture: { control: 'picture', default: DEFAULT_PICTURE },
    pattern: {},
    size: { default: DEFAULT_PATTERN_SIZE },
    seed: { onlyWith: ['pattern', 'questions'] },
    mode: { choices: MODES, default: DEFAULT_MODE, notWith: 'questions' },
    labels: { choices: LABEL_KINDS, default: 'numbers', notWith: 'questions' },
    questions: { control: 'questions' },
    version: { onlyWith: ['questions'] },
  },

  /** Another of the same family, or the next gallery picture with no progress in this mode. */
  another(options, kept) {
    const kind = without(options, 'labels', 'seed', 'questions', 'version');
    if (kind.pattern) return kind;
    const others = picturesAfter(options.picture).map((picture) => ({ ...kind, picture }));
    return others.find((other) => !kept.some((each) => fits(each, other))) ?? others[0]!;
  },
  needsButtons: ({ mode, questions }) => mode !== 'auto' && !questions,

  measure: () => 'time',
  daily: {
    optionsOn: (date) => ({ ...pictureOn(date), mode: 'guided' }),
    formerOptionsOn: formerPictureOn,
    accepts: (options, daily) =>
      options.mode !== 'free' &&
      !options.questions &&
      PICTURE_OPTIONS.every((name) => options[name] === daily[name]),
    variantOf: ({ picture }) => picture,
    isMystery: true,
  },

  loadTag: async () => (await import('./element.js')).ColorByNumber,
  loadRules: async () => (await import('./rules/rules.js')).rules,
  loadDefinition: async (stores) => (await import('./definition.js')).createDefinition(stores),
  loadThumbnail: async () => (await import('./thumbnail.js')).drawThumbnail,
  createPrintPart: async (request) => (await import('./print-part.js')).createPart(request),
  puzzlesOf: async (part, version) => (await import('./puzzles.js')).puzzlesOf(part, version),
};
