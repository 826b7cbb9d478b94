import { readChoice } from '../../core/options.js';
import type { Game } from '../../element/game.js';
import type { Text } from '../../element/messages.js';
import { PictureLoader } from './loader.js';
import { colorMessages, type ColorMessages } from './messages.js';
import { LABEL_KINDS } from './rules/choices.js';
import type { ColorPuzzle } from './rules/options.js';
import { colorRules, type Fill, type Painting } from './rules/rules.js';
import { PictureSource } from './source.js';

export function titleOf(id: string, name: string, text: Text<ColorMessages>): string {
  return text('pictureName', { id, name: name || text('untitled') });
}

/** Each element gets a `Game` of its own, because it holds that element's pictures. */
export function colorGame(): Game<ColorPuzzle, Painting, Fill, ColorMessages, PictureLoader> {
  const source = new PictureSource();
  return {
    rules: colorRules,
    messages: colorMessages,
    parsers: source.parsers,
    make: (options) => source.make(options),
    loader: (owner) => new PictureLoader(owner, source),
    settings: { labels: (text) => readChoice('labels', text, LABEL_KINDS) },
    label: ({ id, picture }, text) => titleOf(id, picture.name, text),
  };
}

/** Rounded down, so that 100 means finished, but never down to 0 once a cell is done. */
export function percentDone({ total, remaining }: Painting): number {
  return Math.max(remaining < total ? 1 : 0, Math.floor((100 * (total - remaining)) / total));
}
