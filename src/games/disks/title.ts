import type { Options } from '../../core/options.js';
import type { Naming } from '../../i18n/naming.js';
import { DEFAULT_TIME_LIMIT } from './rules/choices.js';

const messages = {
  zen: 'Zen',
  pop: 'Pop',
  timed: 'Classic, {seconds} s',
  untimed: 'Classic, no clock',
};

export const naming: Naming<keyof typeof messages> = {
  messages,

  title({ mode, 'time-limit': seconds = DEFAULT_TIME_LIMIT }, text) {
    if (mode === 'zen' || mode === 'pop') return text(mode);
    return seconds === 'off' ? text('untimed') : text('timed', { seconds });
  },

  optionsOf(variant): Options | undefined {
    if (variant === 'zen' || variant === 'pop') return { mode: variant };
    const limit = /^classic\/([\d.]+|off)$/.exec(variant)?.[1];
    return limit ? { 'time-limit': limit } : undefined;
  },
};
