import type { Ending } from '../../element/game-view.js';
import { openLazily } from '../../element/lazy-dialog.js';
import { ICON_DOWNLOAD, ICON_PLAY } from '../../ui/icons.js';
import { isSandboxed } from '../../ui/sandbox.js';
import type { Brush } from './brush.js';
import type { ColorContext } from './context.js';
import { goToPicture } from './intents.js';
import type { NextPicture } from './next-picture.js';
import type { PictureSource } from './picture-source.js';
import { rules } from './rules/rules.js';

/** What follows a finished picture. */
export class ColorEnding {
  readonly #context: ColorContext;
  readonly #brush: Brush;
  readonly #pictures: PictureSource;
  #next: NextPicture | undefined;

  constructor(context: ColorContext, brush: Brush, pictures: PictureSource) {
    this.#context = context;
    this.#brush = brush;
    this.#pictures = pictures;
  }

  /** Puts the picture in the album, and looks for the next one to preview. Next picture looks again. */
  async begin(): Promise<void> {
    const { game, board } = this.#context;
    const { session } = game;
    this.#next = undefined;
    await this.#pictures.library.markFinished(session.puzzle.id);
    const next = await this.#findNext().catch(() => undefined);
    if (session !== game.session) return;
    this.#next = next;
    board.refresh();
  }

  describe(replay: () => void): Ending {
    const context = this.#context;
    const { text, game } = context;
    const { state } = game.session;
    const next = this.#next;
    const goOn = () =>
      void openLazily(
        context,
        () => this.#findNext(),
        ({ options }) => goToPicture(context, options),
      );
    const save = () =>
      void openLazily(
        context,
        () => import('../../pictures/components/grid/png.js'),
        ({ savePng }) => savePng(state.puzzle.picture, state.filled, this.#brush.title),
      );
    const keepColoring = {
      label: text('keepColoring'),
      onClick: () => game.dispatch({ type: 'reopen' }),
    };
    const hasLostStars = rules.stars(state) < 3;
    return {
      isWin: true,
      isUnscored: true,
      title: text('finished'),
      ...(isSandboxed() && { text: text('sandboxed') }),
      facts: [
        { label: text('cellsColored'), value: state.total },
        { label: text('inAlbum'), value: next?.albumCount ?? '…' },
        ...(hasLostStars ? [{ label: text('wrongFills'), value: state.wrongFills }] : []),
      ],
      preview: next?.preview,
      actions: [
        { label: text('nextPicture'), onClick: goOn },
        ...(game.canReopen ? [keepColoring] : []),
        { label: text('replay'), icon: ICON_PLAY, onClick: replay },
        { label: text('downloadPng'), icon: ICON_DOWNLOAD, onClick: save },
      ],
    };
  }

  async #findNext(): Promise<NextPicture> {
    const { id } = this.#context.game.session.puzzle;
    const { findNextPicture } = await import('./next-picture.js');
    return findNextPicture(this.#pictures.library, id);
  }
}
