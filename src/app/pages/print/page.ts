import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Options } from '../../../core/options.js';
import { define } from '../../../element/define.js';
import type { GameMeta } from '../../../games/meta.js';
import { GAMES, takesPictures } from '../../../games/registry.js';
import type { Use } from '../../../pictures/components/picker/cards.js';
import type { PictureChooser } from '../../../pictures/library.js';
import { pictureOptions } from '../../../pictures/picture-id.js';
import { hasStake } from '../../../player/in-play.js';
import { isMysteryVisit } from '../../../player/sending.js';
import { gameText } from '../../../player/titles.js';
import { freeVisit, readLink, type Visit } from '../../../player/visit.js';
import { printMessages } from '../../../print/messages.js';
import type { PackPart } from '../../../print/pack-part.js';
import { PrintForm, type PrintPart } from '../../../print/print-form.js';
import { button } from '../../../ui/controls.js';
import { checkField } from '../../../ui/fields.js';
import { ICON_ADD, ICON_TRASH } from '../../../ui/icons.js';
import { pickPicture } from '../../dialogs/pictures.js';
import { consume, follow, settingsContext } from '../../shell/contexts.js';
import { Page } from '../../shell/page.js';
import type { Route } from '../../shell/route.js';
import { Codes } from './codes.js';
import { keepLayout, readLayout } from './layout.js';
import { t } from './messages.js';
import { printPageStyles } from './styles.js';

const MOST_PARTS = 30;
const PRINTABLE = GAMES.filter((game) => 'createPrintPart' in game).toReversed();

/** A pack of puzzles to print, with a preview. */
export class PrintPage extends Page {
  static override styles = [Page.styles, printPageStyles];

  readonly #layout = readLayout();
  readonly #parts: PrintPart[] = [];
  readonly #origins = new WeakMap<PrintPart, PackPart & { visit: Visit }>();
  readonly #codes = new Codes(() => this.#layOut());
  #lastChange = Promise.resolve();
  /** Only while the page is on show, as the browser's own Print then gives its pages. */
  #form: PrintForm | undefined;

  constructor() {
    super();
    // The pages have words on them, and the settings hold the language.
    const settings = consume(this, settingsContext);
    follow(
      this,
      () => [settings()],
      () => this.#layOut(),
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const context = this.dialogContext('common', printMessages);
    this.#form = new PrintForm(context, this.#parts, this.#layout);
    this.#form.changes.subscribe(() => keepLayout(this.#layout));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#form?.close();
    this.#form = undefined;
  }

  protected override open({ game, query }: Route): Promise<void> {
    return this.#inTurn(async () => {
      await this.#renewParts();
      if (game?.createPrintPart) await this.#add(await readLink(this.stores, game, query), true);
    });
  }

  protected override render() {
    const form = this.#form;
    if (!form) return nothing;
    const main = html`${repeat(
        this.#parts,
        (part) => part,
        (part, index) => this.#renderPart(form, part, index),
      )}
      ${this.#parts.length > 0 ? nothing : html`<p>${t('packIntro')}</p>`}
      <div class="row">${PRINTABLE.map((game) => this.#renderAddButton(game))}</div>`;
    const onCodes = (isOn: boolean) => {
      this.#layout.hasCodes = isOn;
      this.#layOut();
    };
    const first = this.#parts[0] && this.#origins.get(this.#parts[0]);
    const extras = html`${checkField(t('addCodes'), this.#layout.hasCodes === true, onCodes)}
    ${this.#codes.hasOverflow ? html`<p class="note">${t('codeOverflow')}</p>` : nothing}`;
    return html`<div class="pack ${first?.visit.game.id}">${form.render(main, extras)}</div>
      ${this.dialogs.render()}`;
  }

  #renderAddButton(game: GameMeta) {
    const label = gameText(game, 'addToPack');
    const add = (options: Options) =>
      void this.#inTurn(() => this.#add(freeVisit(game, options), false));
    const pick = () => this.#pickPicture(game, 'coloring', ({ id }) => add(pictureOptions(id)));
    return button({
      label,
      icon: ICON_ADD,
      look: 'plain',
      disabled: this.#parts.length >= MOST_PARTS,
      onClick: () => (takesPictures(game) ? pick() : add({})),
    });
  }

  #pickPicture(game: GameMeta, use: Use, onPick: PictureChooser['onPick']): void {
    pickPicture(this, gameText(game, 'addToPack'), onPick, {
      action: t('addToThisPack'),
      paper: this.#layout.paper,
      use,
    });
  }

  #renderPart(form: PrintForm, part: PrintPart, index: number) {
    const remove = () => {
      this.#parts.splice(index, 1);
      this.#layOut();
    };
    return html`<details class="part" ?open=${index === this.#parts.length - 1}>
      <summary><bdi>${part.title}</bdi></summary>
      <form class="form" @submit=${(event: Event) => event.preventDefault()}>
        ${form.fieldsOf(part)}
        ${button({ label: t('remove'), icon: ICON_TRASH, look: 'plain', onClick: remove })}
      </form>
    </details>`;
  }

  /** Parts load at different speeds, and must still join the pack in the order that was asked for. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    return (this.#lastChange = this.#lastChange.then(() => this.attempt(work)));
  }

  /** A picture may have been renamed or finished since it was added. */
  async #renewParts(): Promise<void> {
    for (const part of [...this.#parts]) {
      const { visit, version } = this.#origins.get(part)!;
      if (version === undefined) continue;
      const present = await this.#make(visit).catch(() => undefined);
      const index = this.#parts.indexOf(part);
      if (present && present.version !== version && index >= 0) this.#parts[index] = present.part;
    }
    this.#layOut();
  }

  /** A puzzle that a link brings again takes the place of its older self. */
  async #add(visit: Visit, isFromLink: boolean): Promise<void> {
    const { key, part } = await this.#make(visit);
    const older = this.#parts.findIndex(
      (each) => isFromLink && this.#origins.get(each)!.key === key,
    );
    this.#parts[older >= 0 ? older : this.#parts.length] = part;
    this.#layOut();
  }

  async #make(visit: Visit): Promise<PackPart> {
    const { game, options } = visit;
    const made = await game.createPrintPart!({
      options,
      isMystery: await isMysteryVisit(this.stores, visit),
      isInPlay: await hasStake(this.stores, game, options),
      layout: this.#layout,
      stores: this.stores,
      contextFor: (messages) => this.dialogContext(game.id, messages),
      pickPicture: (onPick) => this.#pickPicture(game, 'reveal', onPick),
      codeOf: (key, fields) =>
        this.#layout.hasCodes ? this.#codes.get(game.id, key, fields) : undefined,
    });
    this.#origins.set(made.part, { ...made, visit });
    return made;
  }

  #layOut(): void {
    this.#codes.hasOverflow = false;
    this.#form?.update();
  }
}

define('playtags-print', PrintPage);
