import { html } from 'lit';
import { liveText } from '../../ui/live-text.js';
import type { Change } from '../change.js';
import type { FullEnding, GameView, ViewContext } from '../game-view.js';
import { describeRefusal } from './message-line.js';

const asSentence = (words: string) => (/^$|[.!?。！？؟]$/.test(words) ? words : `${words}.`);

function describeEnding({ text }: ViewContext, ending: FullEnding): string {
  const { title, text: detail = '', facts, stars, isNewBest, isAssisted } = ending;
  return [
    asSentence(title),
    asSentence(detail),
    isNewBest ? text('newBest') : '',
    `${text('stars', { count: stars })}.`,
    ...facts.filter(({ isLate }) => !isLate).map(({ label, value }) => `${label}: ${value}.`),
    isAssisted ? text('assisted') : '',
  ].join(' ');
}

/** Puts a game's changes into words for a live region, and its state into the board's name. */
export class Announcer {
  readonly #context: ViewContext;
  readonly #view: GameView;
  #announcement = '';
  /** Nothing has happened since the puzzle opened. */
  #isOpening = false;
  /** What the live region holds, and since when. The timeline stands still within one task. */
  #spoken = { words: '', at: document.timeline.currentTime };
  /** The live region has spoken since the board got the focus, or just as it did. */
  #hasSpoken = false;

  constructor(context: ViewContext, view: GameView) {
    this.#context = context;
    this.#view = view;
    const { surface, host } = context.board;
    surface.listen('blur', () => host.requestUpdate());
    surface.listen('focus', () => {
      const { words, at } = this.#spoken;
      this.#hasSpoken = words !== '' && at === document.timeline.currentTime;
      if (this.#hasSpoken) surface.canvas.setAttribute('aria-label', context.text('name'));
    });
  }

  onChange(change: Change<unknown>): void {
    const words = this.#describe(change);
    if (words === undefined) return;
    this.#isOpening = change.type === 'open';
    // A live region is silent unless its text changes.
    this.#announcement = words && words === this.#announcement ? `${words}\u00a0` : words;
  }

  render(ending?: FullEnding) {
    const hint = this.#view.instructions?.()?.boardHint ?? this.#context.text('boardHint');
    // The last move would be said again once the ending has gone.
    if (ending) this.#announcement = '';
    const news = this.#announcement && this.#introduced(this.#announcement);
    const words = ending ? describeEnding(this.#context, ending) : news;
    if (words !== this.#spoken.words) {
      this.#spoken = { words, at: document.timeline.currentTime };
      this.#hasSpoken = words !== '';
    }
    this.#labelBoard(ending);
    return html`<p id="hint" hidden>${hint}</p>
      <p class="unseen" role="status">${liveText(words)}</p>`;
  }

  /**
   * The name tells the position to a player who arrives. A screen reader would speak each new name on
   * top of the live region, so once that has spoken only the braille label follows the position.
   */
  #labelBoard(ending?: FullEnding): void {
    const { board, text } = this.#context;
    const { canvas } = board.surface;
    const [name, state] = [text('name'), this.#describeBoard(ending)];
    const wouldEcho = this.#hasSpoken && canvas.matches(':focus');
    canvas.setAttribute('role', 'application');
    canvas.setAttribute('aria-describedby', 'hint');
    canvas.setAttribute('aria-label', wouldEcho ? name : `${name}. ${this.#introduced(state)}`);
    canvas.setAttribute('aria-braillelabel', `${name}. ${state}`);
  }

  /** A puzzle that has just opened is named as in the bar, apart from the game's own name. */
  #introduced(words: string): string {
    if (!this.#isOpening) return words;
    const { occasion, text } = this.#context;
    const { title, subtitle } = this.#view.heading();
    const names = [occasion()?.title ?? title, subtitle].filter((each) => each !== text('name'));
    return [...names.map(asSentence), words].filter(Boolean).join(' ');
  }

  #describe(change: Change<unknown>): string | undefined {
    const { board, text } = this.#context;
    const view = this.#view;
    switch (change.type) {
      case 'open':
        return board.hasFocus ? this.#describeBoard() : '';
      case 'pause':
        return change.isByPlayer ? text('pausedHint') : undefined;
      case 'refusal':
        return `${describeRefusal(this.#context, change)} ${view.describePosition()}`;
      case 'ask-lead':
        return view.describeLead?.() ?? view.describePosition();
      case 'move':
      case 'view':
        return view.describeChange(change) ?? view.describePosition();
      case 'resume':
        // A sheet that closes may lead to another puzzle, or to another sheet.
        return change.isByPlayer ? view.describePosition() : undefined;
      default:
        return undefined;
    }
  }

  #describeBoard(ending?: FullEnding): string {
    const { game, text } = this.#context;
    if (ending) return describeEnding(this.#context, ending);
    if (game.status === 'loading') return text('loading');
    return game.isCovered ? text('pausedHint') : this.#view.describePosition();
  }
}
