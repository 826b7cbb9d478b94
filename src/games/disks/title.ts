import type { Options } from '../../core/options.js';
import type { Naming } from '../../i18n/naming.js';
import {
  DEFAULT_DIFFICULTY,
  DEFAULT_TIME_LIMIT,
  DIFFICULTIES,
  type Difficulty,
} from './rules/choices.js';

const messages = {
  name: 'Disks',
  fit: 'Fit',
  fitTitle: 'Fit, {difficulty}',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  zen: 'Zen',
  pop: 'Pop',
  timed: 'Classic, {seconds} s',
  untimed: 'Classic, no clock',
};

export const naming: Naming<keyof typeof messages> = {
  messages,

  title(
    { mode, difficulty = DEFAULT_DIFFICULTY, 'time-limit': seconds = DEFAULT_TIME_LIMIT },
    text,
  ) {
    if (mode === 'fit') return text('fitTitle', { difficulty: text(difficulty as Difficulty) });
    if (mode === 'zen' || mode === 'pop') return text(mode);
    return seconds === 'off' ? text('untimed') : text('timed', { seconds });
  },

  optionsOf(variant): Options | undefined {
    if (variant === 'zen' || variant === 'pop') return { mode: variant };
    const difficulty = DIFFICULTIES.find((each) => variant === `fit/${each}`);
    if (difficulty) return { mode: 'fit', difficulty };
    const limit = /^classic\/([\d.]+|off)$/.exec(variant)?.[1];
    return limit ? { 'time-limit': limit } : undefined;
  },
};
