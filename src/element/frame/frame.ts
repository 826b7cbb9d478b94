import { html, nothing } from 'lit';
import { button, renderFacts, type Button } from '../../ui/controls.js';
import { ICON_MENU, ICON_PLAY } from '../../ui/icons.js';
import { liveText } from '../../ui/live-text.js';
import { Announcer } from './announcer.js';
import type { Change } from '../change.js';
import { hasControls, isFixed, renderChoices } from './common-controls.js';
import { renderCover } from './covers.js';
import { FrameLayout } from './frame-layout.js';
import { MessageLine } from './message-line.js';
import type { FullEnding, GameView, ViewContext } from '../game-view.js';
import { Keyboard } from '../controllers/keyboard.js';
import type { LaterLoader } from '../controllers/later-loader.js';
import { openLazily } from '../lazy-dialog.js';
import type { Notices } from '../controllers/notices.js';
import type { PersonalBest } from '../controllers/personal-best.js';
import { preferencesOf } from '../preferences.js';

const ICON_PAUSE = 'M9 5v14M15 5v14';

/** What surrounds every board: the bar, the tools, covers and the ending. */
export class Frame {
  readonly layout: FrameLayout;
  readonly #context: ViewContext;
  readonly #view: GameView;
  readonly #notices: Notices;
  readonly #later: LaterLoader;
  readonly #announcer: Announcer;
  readonly #message: MessageLine;
  readonly #keyboard: Keyboard;
  readonly #best: PersonalBest;
  #stars: number | undefined;

  constructor(
    context: ViewContext,
    view: GameView,
    notices: Notices,
    later: LaterLoader,
    best: PersonalBest,
  ) {
    this.#context = context;
    this.#view = view;
    this.#notices = notices;
    this.#later = later;
    this.#announcer = new Announcer(context, view);
    this.#message = new MessageLine(context, view);
    this.#keyboard = new Keyboard(context, view.input);
    this.#best = best;
    this.layout = new FrameLayout(context.board, view);
  }

  onChange(change: Change<unknown>): void {
    if (change.type === 'open') this.#stars = undefined;
    this.#announcer.onChange(change);
    this.#message.onChange(change);
    this.#best.onChange(change);
  }

  render() {
    const { game, board, dialogs, text } = this.#context;
    const { canvas } = board.surface;
    const keyboard = this.#keyboard;
    const showsControls = hasControls(this.#context);
    const ending = game.status === 'ended' ? this.#ending() : undefined;
    const card = showsControls
      ? ending && this.#later.parts?.renderEnding(this.#context, ending)
      : undefined;
    const entry = ending ? undefined : this.#view.entry?.();

    return html`<div class="reset">
      <div class="themed">
        <div
          class="frame"
          part="frame"
          ?data-bar=${showsControls}
          ?data-ending=${Boolean(card)}
          ?data-entry=${Boolean(entry)}
          @keydown=${keyboard.onKeyDown}
          @keyup=${keyboard.onKeyUp}
          @focusout=${keyboard.onFocusOut}
          @click=${keyboard.onClick}
        >
          ${showsControls ? this.#renderBar() : nothing} ${this.#notices.render(text('dismiss'))}
          <div class="stage" part="board">
            ${canvas} ${renderCover(this.#context, card ? undefined : ending)}<i class="ring"></i>
          </div>
          ${this.#message.render()} ${showsControls ? this.#renderPanel(entry, card) : entry}
        </div>
        ${this.#announcer.render(ending)} ${dialogs.render()} ${board.theme.render()}
      </div>
    </div>`;
  }

  #ending(): FullEnding {
    const { session } = this.#context.game;
    const ending = this.#view.ending();
    return {
      ...ending,
      actions: isFixed(this.#context) ? [] : ending.actions,
      stars: ending.hidesStars ? 0 : (this.#stars ??= session.stars),
      isNewBest: !ending.isUnscored && this.#best.isNew,
      isAssisted: !ending.isUnscored && session.isAssisted,
    };
  }

  #renderBar() {
    const { game, text, occasion } = this.#context;
    const { title, subtitle } = game.hasGame ? this.#view.heading() : { title: '', subtitle: '' };
    const pause: Button = {
      label: text('pause'),
      icon: ICON_PAUSE,
      look: 'bare',
      pressed: game.isCovered,
      disabled: game.status === 'loading',
      onClick: () => game.dispatch({ type: game.isCovered ? 'resume' : 'pause' }),
    };
    const more: Button = {
      label: text('more'),
      icon: ICON_MENU,
      look: 'bare',
      disabled: !game.hasGame,
      onClick: () =>
        void openLazily(this.#context, this.#later.load, ({ openMenu }) =>
          openMenu(this.#context, this.#view),
        ),
    };
    const replay: Button = {
      label: text('replay'),
      icon: ICON_PLAY,
      look: 'bare',
      onClick: () => {
        this.#view.replay();
        this.#context.board.refresh();
      },
    };
    const own = isFixed(this.#context) ? undefined : this.#view.corner?.();
    const beside = own
      ? { ...own, look: 'bare' as const, disabled: !game.hasGame }
      : game.status === 'ended'
        ? replay
        : pause;
    return html`<div class="bar" part="status">
      <slot name="start"></slot>
      <p class="name">
        <bdi>${liveText(occasion()?.title ?? title)}</bdi
        ><bdi class="note">${liveText(subtitle)}</bdi>
      </p>
      ${game.hasGame ? renderFacts(this.#view.stats()) : nothing}
      <div class="corner">${button(beside)}${button(more)}</div>
    </div>`;
  }

  /** The controls take their room from the start, so that nothing moves when the game has loaded. */
  #renderPanel(entry: unknown, endingCard: unknown) {
    const { game } = this.#context;
    const view = this.#view;
    const { showsPad } = preferencesOf(game.session.view);
    return html`<div class="panel">
      <div class="controls" part="controls" ?inert=${Boolean(endingCard) || !game.hasGame}>
        ${entry} ${view.tray?.()}
        <div class="tools">${view.tools().map(button)}</div>
        ${view.pad && html`<div class="pad ${showsPad ? '' : 'tucked'}">${view.pad()}</div>`}
        ${this.layout.isSpacious && game.hasGame ? renderChoices(view.choices()) : nothing}
      </div>
      ${endingCard}
    </div>`;
  }
}
