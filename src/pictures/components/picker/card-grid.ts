import { html, LitElement, nothing, type PropertyDeclarations } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { button, icon } from '../../../ui/controls.js';
import { ICON_CHECK, ICON_PENCIL, ICON_TRASH } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import { shownTitle } from '../../title.js';
import type { Card } from './cards.js';
import { durationName } from './durations.js';
import { keepOneTabStop, moveFocus } from './grid-keys.js';
import type { Picking } from './picking.js';
import type { Shelf } from './shelves.js';
import { Thumbnails, watchNearness } from './thumbnails.js';

const CARDS_A_PAGE = 24;

/** A shelf's cards. It has no shadow root, so that a site's `::part(button)` reaches its buttons. */
export class CardGrid extends LitElement {
  static override properties: PropertyDeclarations = {
    picking: { attribute: false },
    shelf: { attribute: false },
    limit: { attribute: false },
  };

  declare picking: Picking;
  declare shelf: Shelf;
  /** How many cards it shows. Without one, more come whenever its end is near. */
  declare limit: number | undefined;

  readonly #thumbnails = new Thumbnails(this);
  #count = CARDS_A_PAGE;
  #returnIndex: number | undefined;
  #endObserver: IntersectionObserver | undefined;

  get #name(): string {
    return this.limit ? this.shelf.key : `all of ${this.shelf.key}`;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#endObserver?.disconnect();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.#returnIndex = this.picking.takeReturn(this.#name);
    this.#count += this.#returnIndex ?? 0;
  }

  protected override render() {
    const { picking, shelf } = this;
    const cards = shelf.first(this.limit ?? this.#count);
    const renderOnChange = (card: Card, index: number) =>
      guard([picking, index, this.#thumbnails.of(card)], () => this.#renderItem(card, index));
    return html`<div
        class="cards ${shelf.kind}"
        data-shelf=${shelf.key}
        role="toolbar"
        aria-label=${shelf.title}
        @keydown=${{ handleEvent: moveFocus }}
        @focusin=${({ target }: Event) => keepOneTabStop(this, target)}
      >
        ${repeat(cards, ({ id }) => id, renderOnChange)}
      </div>
      ${!this.limit && cards.length < shelf.count ? html`<div class="end"></div>` : nothing}`;
  }

  protected override firstUpdated(): void {
    const card = this.querySelectorAll<HTMLElement>('.card')[this.#returnIndex ?? -1];
    // By then the grids below are drawn too, and there is room to scroll.
    if (card) void this.updateComplete.then(() => returnTo(card));
  }

  protected override updated(): void {
    keepOneTabStop(this);
    const end = this.querySelector('.end');
    this.#endObserver?.disconnect();
    if (!end) return;
    // Watching afresh tells whether the end is still near, as it is on a tall screen.
    this.#endObserver = watchNearness(this, ([entry]) => {
      if (!entry?.isIntersecting) return;
      this.#count += CARDS_A_PAGE;
      this.requestUpdate();
    });
    this.#endObserver.observe(end);
  }

  #renderItem(card: Card, index: number) {
    const { playing, text } = this.picking;
    // Rename and Delete are under My pictures. A drawing's earlier version is not listed there, so
    // it has them here.
    const isTended = this.shelf.kind === 'own' || card.isOutdated;
    if (!playing || !isTended) return this.#renderCard(card, index);
    const name = shownTitle(card, text);
    const onRename = () => void this.#afterChange(playing.rename(card));
    const onDelete = () => void this.#afterChange(playing.remove(card));
    return html`<div class="tended">
      ${this.#renderCard(card, index)}
      ${button({ label: text('renamePicture', { name }), icon: ICON_PENCIL, look: 'bare', onClick: onRename })}
      ${button({ label: text('deletePicture', { name }), icon: ICON_TRASH, look: 'bare', onClick: onDelete })}
    </div>`;
  }

  #renderCard(card: Card, index: number) {
    const { playing, text } = this.picking;
    const name = shownTitle(card, text);
    const isFresh = this.shelf.kind === 'family';
    const standIn = html`<bdi class="stand-in">${isFresh ? liveText(name) : nothing}</bdi>`;
    const isUnseen = card.isMystery && !card.game;
    const mark = html`<span class="mystery" aria-hidden="true"></span>`;
    const caption = html`<bdi>${liveText(name)}</bdi>
      <bdi class="note">${liveText(this.#noteOf(card))}</bdi>`;
    return html`<button
      class="card"
      aria-label=${isFresh ? name : nothing}
      aria-current=${card.id === playing?.currentId()}
      ${ref((element) => this.#thumbnails.watch(element, card))}
      @click=${() => this.picking.pick(card, { grid: this.#name, index })}
    >
      <span class="thumbnail"
        >${this.#thumbnails.of(card)?.canvas ?? standIn}${isUnseen ? mark : nothing}</span
      >
      ${isFresh ? nothing : caption} ${playing && this.#renderBadge(card)}
    </button>`;
  }

  /** A player wants to know the time, and a maker the grid. */
  #noteOf(card: Card): string | undefined {
    const { playing, text } = this.picking;
    const thumbnail = this.#thumbnails.of(card);
    if (!thumbnail) return undefined;
    const { canvas, duration, percent, minutesLeft } = thumbnail;
    if (!playing) return text('gridSize', { columns: canvas.width, rows: canvas.height });
    if (percent === 0 || percent === 100) return durationName(duration, text);
    return text('minutesLeft', { count: minutesLeft });
  }

  #renderBadge(card: Card) {
    const played = (this.#thumbnails.of(card) ?? card).percent;
    const percent = played || (card.isFinished && !card.isMystery ? 100 : 0);
    if (percent === 0) return nothing;
    const label = this.picking.text('percent', { value: percent });
    return html`<span class="badge"
      >${percent === 100 ? html`${icon(ICON_CHECK)}<span class="unseen">${label}</span>` : label}</span
    >`;
  }

  async #afterChange(changing: Promise<boolean>): Promise<void> {
    if (!(await changing)) return;
    // The button that had the focus is about to move or go.
    this.closest('dialog')?.querySelector('h2')?.focus();
    await this.picking.reload();
  }
}

function returnTo(card: HTMLElement): void {
  card.scrollIntoView({ block: 'center' });
  card.focus({ preventScroll: true });
}
