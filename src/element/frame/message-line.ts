import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { liveText } from '../../ui/live-text.js';
import type { Change, Refusal } from '../change.js';
import type { GameView, ViewContext } from '../game-view.js';
import type { CommonMessages } from '../messages.js';
import { preferencesOf } from '../preferences.js';
import { hasControls } from './common-controls.js';

export const describeRefusal = ({ text }: ViewContext, { reason, values }: Refusal): string =>
  text(reason as keyof CommonMessages, values);

/** The changes after which a refusal may no longer be true. */
const OUTDATING: Change<unknown>['type'][] = ['open', 'move', 'view', 'pause', 'ask-lead'];

/** One message at a time beside the board: a refusal, or else the first hint, or else who leads. */
export class MessageLine {
  readonly #context: ViewContext;
  readonly #view: Pick<GameView, 'firstHint' | 'puzzleHint' | 'describeLead'>;
  #refusal: Refusal | undefined;
  /** The hint keeps its room for this whole game, so that the board stays still under a finger. */
  #isFirstGame = false;

  constructor(context: ViewContext, view: GameView) {
    this.#context = context;
    this.#view = view;
  }

  onChange(change: Change<unknown>): void {
    const { view } = this.#context.game.session;
    if (change.type === 'open') this.#isFirstGame = !preferencesOf(view).hasPlayed;
    if (change.type === 'refusal') this.#refusal = change.isDrawn ? undefined : change;
    else if (OUTDATING.includes(change.type)) this.#refusal = undefined;
  }

  render() {
    const { game, text } = this.#context;
    const isWanted = game.takesMoves && hasControls(this.#context);
    const hint =
      hasControls(this.#context) &&
      (this.#view.puzzleHint?.() ?? (this.#isFirstGame && this.#view.firstHint?.()));
    const lead = isWanted && game.session.hasStarted && this.#view.describeLead?.();
    const showsHint = isWanted && !game.session.hasStarted && !this.#refusal;
    // Until the game has the focus a drag scrolls the page, and it would seem dead.
    const invitation = html`<p class="invitation" aria-hidden="true">${text('tapToPlay')}</p>`;
    return html`<div class="message">
      ${game.takesMoves ? invitation : nothing}
      ${hint ? html`<p class="hint ${showsHint ? '' : 'spent'}" aria-hidden="true">${liveText(hint)}</p>` : nothing}
      ${this.#refusal ? this.#renderRefusal(this.#refusal) : lead ? this.#renderLead(lead) : nothing}
    </div>`;
  }

  /** It stays for as long as its animation lasts. */
  #renderRefusal(refusal: Refusal) {
    const dismiss = () => {
      this.#refusal = undefined;
      this.#context.board.host.requestUpdate();
    };
    const words = liveText(describeRefusal(this.#context, refusal));
    return keyed(
      refusal,
      html`<p class="refusal" aria-hidden="true" @animationend=${dismiss}>${words}</p>`,
    );
  }

  #renderLead(lead: string) {
    const question = this.#context.text('whoLeads');
    return html`<p class="lead"><span class="unseen">${question}</span> ${liveText(lead)}</p>`;
  }
}
