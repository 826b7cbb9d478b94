import { timeFact } from '../../element/frame/common-controls.js';
import type { Ending } from '../../element/game-view.js';
import { openLazily } from '../../element/lazy-dialog.js';
import type { Button, Fact } from '../../ui/controls.js';
import { ICON_DOWNLOAD, ICON_PLAY } from '../../ui/icons.js';
import type { Brush } from './brush.js';
import type { ColorContext } from './context.js';
import { goToPicture } from './intents.js';
import type { NextPicture } from './next-picture.js';
import type { PictureSource } from './picture-source.js';
import { wrongAnswerCount } from './rules/quiz.js';
import { rules } from './rules/rules.js';

/** What follows a finished picture. */
export class ColorEnding {
  readonly #context: ColorContext;
  readonly #brush: Brush;
  readonly #pictures: PictureSource;
  #next: NextPicture | undefined;
  /** The id of the picture on the board, if it is in the album. */
  #albumId: string | undefined;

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
    const next = this.#next;
    const goOn = () =>
      void openLazily(
        context,
        () => this.#findNext(),
        ({ options }) => goToPicture(context, options),
      );
    const keepColoring = {
      label: text('keepColoring'),
      onClick: () => game.dispatch({ type: 'reopen' }),
    };
    return {
      isWin: true,
      isUnscored: true,
      title: text('finished'),
      facts: this.#facts(),
      preview: next?.preview,
      actions: [
        { label: text('nextPicture'), onClick: goOn },
        ...(game.canReopen ? [keepColoring] : []),
        { label: text('replay'), icon: ICON_PLAY, onClick: replay },
        this.#imageButton(),
      ],
    };
  }

  /** Finds out whether the picture that has just been opened was finished before. */
  async recall(): Promise<void> {
    const { game } = this.#context;
    const { id } = game.session.puzzle;
    const isInAlbum = await this.#pictures.library.stores.finishedPictures.get(id);
    if (id === game.session.puzzle.id) this.#albumId = isInAlbum ? id : undefined;
  }

  /** The image of a picture that has been finished stays in reach, after New game too. */
  menu(): Button[] {
    const { puzzle, remaining } = this.#context.game.session.state;
    const isEarned = remaining === 0 || (puzzle.id === this.#albumId && !this.#brush.isMystery);
    return isEarned ? [this.#imageButton()] : [];
  }

  #facts(): Fact[] {
    const { text, game } = this.#context;
    const { state } = game.session;
    if (state.quiz) {
      return [
        { label: text('questions'), value: state.quiz.questions.length },
        { label: text('wrongAnswers'), value: wrongAnswerCount(state.quiz) },
        timeFact(this.#context),
      ];
    }
    const hasLostStars = rules.stars(state) < 3;
    return [
      { label: text('cellsColored'), value: state.total },
      { label: text('inAlbum'), value: this.#next?.albumCount ?? '…', isLate: true },
      ...(hasLostStars ? [{ label: text('wrongFills'), value: state.wrongFills }] : []),
    ];
  }

  #imageButton(): Button {
    const context = this.#context;
    const onClick = () =>
      void openLazily(
        context,
        () => import('./dialogs/image-dialog.js'),
        ({ openImageDialog }) => openImageDialog(context, this.#brush.title),
      );
    return { label: context.text('downloadPng'), icon: ICON_DOWNLOAD, onClick };
  }

  async #findNext(): Promise<NextPicture> {
    const { puzzle } = this.#context.game.session;
    const { findNextPicture } = await import('./next-picture.js');
    return findNextPicture(this.#pictures.library, puzzle);
  }
}
