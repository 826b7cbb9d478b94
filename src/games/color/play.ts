import type { GameResult } from '../../core/result.js';
import type { Action } from '../../core/saved-game.js';
import type { Presenter } from '../../element/game.js';
import { Play, type PlayHost } from '../../element/play.js';
import { colorGame } from './definition.js';
import type { ColorSession, PictureLoader } from './loader.js';
import type { ColorMessages } from './messages.js';
import type { ColorPuzzle } from './rules/options.js';
import type { Fill, Painting } from './rules/rules.js';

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

  /** One move can fill half a picture, and a finished picture is kept. */
  protected override get movesAtStake(): number {
    return Math.max(this.session.log.length, this.session.state.changes.length);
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
