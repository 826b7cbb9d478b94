import type { Game } from '../../kit/element/game.js';
import type { Text } from '../../kit/element/messages.js';
import type { Play } from '../../kit/element/play.js';
import { readChoice } from '../../kit/rules/options.js';
import { PictureLoader } from './loader.js';
import { colorMessages, type ColorMessages } from './messages.js';
import { LABEL_KINDS, type ColorPuzzle } from './rules/options.js';
import { colorRules, type Fill, type Painting } from './rules/rules.js';
import { PictureSource } from './source.js';

export type ColorPlay = Play<ColorPuzzle, Painting, Fill, ColorMessages, PictureLoader>;

export function titleOf(id: string, name: string, text: Text<ColorMessages>): string {
  return text('pictureName', { id, name: name || text('untitled') });
}

/** Unlike the other games, each element has its own: it keeps that element's pictures at hand. */
export function colorGame(): Game<ColorPuzzle, Painting, Fill, ColorMessages, PictureLoader> {
  const source = new PictureSource();
  return {
    rules: colorRules,
    messages: colorMessages,
    readers: source.readers,
    make: (options) => source.make(options),
    loader: (owner) => new PictureLoader(owner, source),
    settings: { labels: (text) => readChoice('labels', text, LABEL_KINDS) },
    label: ({ id, picture }, text) => titleOf(id, picture.name, text),
    isRanked: ({ mode }) => mode !== 'free',
    isLeisurely: true,
  };
}

/** Goes from a dialog to the latest game of a picture. A failure shows as a notice. */
export function goTo({ dialogs, board, loader }: ColorPlay, picture: string): Promise<void> {
  dialogs.close();
  board.focus();
  return loader.switchTo({ picture, mode: loader.mode }).catch(() => undefined);
}

/** Rounded down, so that 100 means finished, but never down to 0 once a cell is done. */
export function percentDone({ total, remaining }: Painting): number {
  return Math.max(remaining < total ? 1 : 0, Math.floor((100 * (total - remaining)) / total));
}
