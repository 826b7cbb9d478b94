import { randomSeed } from '../../core/ids.js';
import type { Game } from '../../element/game.js';
import { Loader } from '../../element/loader.js';
import type { Play } from '../../element/play.js';
import { diskMessages, type DiskMessages } from './messages.js';
import { diskParsers, puzzleFrom, timeLimitOf, type DiskPuzzle } from './rules/options.js';
import { diskRules, type DiskMove, type Table } from './rules/rules.js';

export type DiskPlay = Play<DiskPuzzle, Table, DiskMove, DiskMessages>;

export const diskGame: Game<DiskPuzzle, Table, DiskMove, DiskMessages> = {
  rules: diskRules,
  messages: diskMessages,
  parsers: diskParsers,
  make: (options) => puzzleFrom({ seed: randomSeed(), ...options }),
  loader: (owner) => new Loader(owner),
  label({ mode, ticks }, text) {
    if (mode === 'zen') return text('zen');
    return ticks === 0 ? text('untimed') : text('timed', { seconds: timeLimitOf(ticks) });
  },
};
