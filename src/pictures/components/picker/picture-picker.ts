import { html, LitElement, nothing, type PropertyDeclarations } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { button, icon } from '../../../ui/controls.js';
import type { DialogContext } from '../../../ui/dialogs.js';
import { ICON_CHECK, ICON_PENCIL, ICON_TRASH } from '../../../ui/icons.js';
import type { PictureLibrary } from '../../library.js';
import type { PictureMessages } from '../../messages.js';
import { isOwnId } from '../../model/own-id.js';
import { UNPAINTED, type Picture } from '../../model/picture.js';
import { shownTitle } from '../../title.js';
import { snapshot } from '../grid/bitmap.js';
import type { Card, CardGroup } from './cards.js';

const CARDS_A_PAGE = 24;

/** What the picker of a game adds: progress, and ways to rename and delete own pictures. */
export interface Playing {
  currentId: string;
  replay(gameId: string): Promise<{ filled: ArrayLike<number>; percent: number }>;
  onRename(card: Card): void;
  onDelete(card: Card): void;
}

/**
 * Cards of pictures in groups, each drawn when it comes near the view. It has no shadow root, so
 * that a site's `::part(button)` reaches its buttons.
 *
 * @fires {CustomEvent<Card>} pick
 */
export class PicturePicker extends LitElement {
  static override properties: PropertyDeclarations = {
    // The language may have changed whenever the dialog is drawn again.
    context: { attribute: false, hasChanged: () => true },
    library: { attribute: false },
    groups: { attribute: false },
    playing: { attribute: false },
  };

  declare context: DialogContext<PictureMessages>;
  declare library: PictureLibrary;
  declare groups: CardGroup[];
  declare playing: Playing | undefined;

  readonly #shownCounts = new Map<CardGroup, number>();
  readonly #thumbnails = new Map<Card, HTMLCanvasElement>();
  readonly #watched = new Map<Element, Card>();
  #observer: IntersectionObserver | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer?.disconnect();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render() {
    return this.groups.map((group) => this.#renderGroup(group));
  }

  #renderGroup(group: CardGroup) {
    const { text } = this.context;
    const shown = group.cards.slice(0, this.#shownCounts.get(group) ?? CARDS_A_PAGE);
    const count = Math.min(CARDS_A_PAGE, group.cards.length - shown.length);
    const showMore = () => {
      this.#shownCounts.set(group, shown.length + count);
      this.requestUpdate();
    };
    return html`<section>
      <h3>${group.title(text)}</h3>
      <div class="cards">
        ${shown.map((card) => (this.playing && isOwnId(card.id) ? this.#renderOwn(card, this.playing) : this.#renderCard(card)))}
        ${count > 0 ? button({ label: text('morePictures', { count }), look: 'plain', onClick: showMore }) : nothing}
      </div>
    </section>`;
  }

  #renderOwn(card: Card, playing: Playing) {
    const { text } = this.context;
    const name = shownTitle(card, text);
    return html`<div class="own">
      ${this.#renderCard(card)}
      ${button({ label: text('renamePicture', { name }), icon: ICON_PENCIL, look: 'bare', onClick: () => playing.onRename(card) })}
      ${button({ label: text('deletePicture', { name }), icon: ICON_TRASH, look: 'bare', onClick: () => playing.onDelete(card) })}
    </div>`;
  }

  #renderCard(card: Card) {
    const { text } = this.context;
    const thumbnail = this.#thumbnails.get(card);
    const percent = card.percent || (card.isFinished && !card.isMystery ? 100 : 0);
    const badge = html`<span class="badge"
      >${percent === 100 ? icon(ICON_CHECK) : nothing}${text('percent', { value: percent })}</span
    >`;
    return html`<button
      class="card"
      aria-current=${card.id === this.playing?.currentId}
      ${ref((element) => this.#watch(element, card))}
      @click=${() => this.dispatchEvent(new CustomEvent('pick', { detail: card }))}
    >
      <span class="thumbnail">${thumbnail}</span>
      <bdi>${shownTitle(card, text)}</bdi>
      <bdi class="note"
        >${thumbnail && text('gridSize', { columns: thumbnail.width, rows: thumbnail.height })}</bdi
      >
      ${this.playing && percent > 0 ? badge : nothing}
    </button>`;
  }

  #watch(element: Element | undefined, card: Card): void {
    if (!element || this.#watched.has(element)) return;
    this.#watched.set(element, card);
    this.#observer ??= new IntersectionObserver((entries) => this.#drawVisible(entries), {
      root: this.parentElement,
      rootMargin: '100%',
    });
    this.#observer.observe(element);
  }

  #drawVisible(entries: IntersectionObserverEntry[]): void {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      this.#observer?.unobserve(target);
      // A card that cannot be drawn keeps its name, and picking it tells the cause.
      this.#draw(this.#watched.get(target)!).catch(() => undefined);
    }
  }

  /** Shows a game as far as it has come. A picture with none, or in the album, shows finished. */
  async #draw(card: Card): Promise<void> {
    const { id, game, isFinished, isMystery } = card;
    const [picture, played] = await Promise.all([
      this.library.get(id),
      game && this.playing?.replay(game.id),
    ]);
    if (played) card.percent = played.percent;
    const showsGame = isMystery || !isFinished || played?.percent === 100;
    const filled =
      (showsGame && played?.filled) || (isMystery ? unpainted(picture) : picture.cells);
    this.#thumbnails.set(card, snapshot(picture, filled, isMystery));
    this.requestUpdate();
  }
}

const unpainted = ({ cells }: Picture) => new Int8Array(cells.length).fill(UNPAINTED);
