import type { Game, Presenter } from '../../kit/element/game.js';
import type { Text } from '../../kit/element/messages.js';
import { Play, type PlayHost } from '../../kit/element/play.js';
import { readChoice } from '../../kit/rules/options.js';
import type { GameResult } from '../../kit/rules/result.js';
import type { Action } from '../../kit/rules/saved-game.js';
import { PictureLoader, type ColorSession } from './loader.js';
import { colorMessages, type ColorMessages } from './messages.js';
import { LABEL_KINDS, type ColorPuzzle } from './rules/options.js';
import { colorRules, type Fill, type Painting } from './rules/rules.js';
import { PictureSource } from './source.js';

export function titleOf(id: string, name: string, text: Text<ColorMessages>): string {
  return text('pictureName', { id, name: name || text('untitled') });
}

/** Unlike the other games, each element has its own: it keeps that element's pictures at hand. */
function colorGame(): Game<ColorPuzzle, Painting, Fill, ColorMessages, PictureLoader> {
  const source = new PictureSource();
  return {
    rules: colorRules,
    messages: colorMessages,
    readers: source.readers,
    make: (options) => source.make(options),
    loader: (owner) => new PictureLoader(owner, source),
    settings: { labels: (text) => readChoice('labels', text, LABEL_KINDS) },
    label: ({ id, picture }, text) => titleOf(id, picture.name, text),
  };
}

/** Coloring is no race: a paused picture stays in view, and a move ends a pause nobody asked for. */
export class ColorPlay extends Play<ColorPuzzle, Painting, Fill, ColorMessages, PictureLoader> {
  constructor(host: PlayHost, presenter: Presenter<Fill>) {
    super(host, colorGame(), presenter);
  }

  override get isCovered(): boolean {
    return super.isCovered && this.isPausedByPlayer;
  }

  override act(action: Action<Fill>, joined?: boolean): boolean {
    if (action !== 'assist' && this.takesMoves) this.resume();
    return super.act(action, joined);
  }

  protected override get isSecret(): boolean {
    return false;
  }

  protected override resultOf(session: ColorSession, outcome: string): GameResult {
    const result = super.resultOf(session, outcome);
    return session.puzzle.mode === 'free' ? { ...result, ranked: false } : result;
  }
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
