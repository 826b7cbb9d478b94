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
    ...facts.map(({ label, value }) => `${label}: ${value}.`),
    isAssisted ? text('assisted') : '',
  ].join(' ');
}

/** Puts a game's changes into words for a live region, and its state into the board's name. */
export class Announcer {
  readonly #context: ViewContext;
  readonly #view: GameView;
  #announcement = '';
  /** The announcement is that of a puzzle which has just opened. */
  #isOpening = false;

  constructor(context: ViewContext, view: GameView) {
    this.#context = context;
    this.#view = view;
    context.board.surface.listen('blur', () => context.board.host.requestUpdate());
  }

  onChange(change: Change<unknown>): void {
    const words = this.#describe(change);
    if (words === undefined) return;
    this.#isOpening = change.type === 'open' && words !== '';
    // A live region is silent unless its text changes.
    this.#announcement = words && words === this.#announcement ? `${words}\u00a0` : words;
  }

  /**
   * The name tells the position to a player who arrives. A screen reader would speak each new name on
   * top of the live region, so from then on only the braille label follows the position.
   */
  labelBoard(canvas: HTMLCanvasElement, ending?: FullEnding): void {
    canvas.setAttribute('role', 'application');
    canvas.setAttribute('aria-describedby', 'hint');
    const name = this.#context.text('name');
    const label = `${name}. ${this.#describeBoard(ending)}`;
    const wouldEcho = canvas.matches(':focus') && label !== canvas.getAttribute('aria-label');
    canvas.setAttribute('aria-label', wouldEcho ? name : label);
    canvas.setAttribute('aria-braillelabel', label);
  }

  render(ending?: FullEnding) {
    const hint = this.#view.instructions?.()?.boardHint ?? this.#context.text('boardHint');
    // The last move would be said again once the ending has gone.
    if (ending) [this.#announcement, this.#isOpening] = ['', false];
    const news = this.#isOpening
      ? `${this.#namePuzzle()} ${this.#announcement}`
      : this.#announcement;
    return html`<p id="hint" hidden>${hint}</p>
      <p class="unseen" role="status">
        ${liveText(ending ? describeEnding(this.#context, ending) : news)}
      </p>`;
  }

  /** The first name in the bar, apart from the game's own name, which the board has. */
  #namePuzzle(): string {
    const { occasion, text } = this.#context;
    const { title, subtitle } = this.#view.heading();
    return asSentence(occasion()?.title ?? (title === text('name') ? subtitle : title));
  }

  #describe(change: Change<unknown>): string | undefined {
    const { game, board, text } = this.#context;
    const view = this.#view;
    switch (change.type) {
      case 'open':
        return board.hasFocus && !game.isCovered ? view.describePosition() : '';
      case 'pause':
        return change.isByPlayer ? text('pausedHint') : undefined;
      case 'refusal':
        return `${describeRefusal(this.#context, change)} ${view.describePosition()}`;
      case 'ask-lead':
        return view.describeLead?.() ?? view.describePosition();
      case 'move':
      case 'view':
      case 'resume':
        return view.describeChange(change) ?? view.describePosition();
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
