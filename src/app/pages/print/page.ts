import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { randomId } from '../../../core/ids.js';
import type { Options } from '../../../core/options.js';
import { define } from '../../../element/define.js';
import type { GameMeta } from '../../../games/meta.js';
import { linkTo } from '../../../player/links.js';
import { listPacks, readPack, type Pack } from '../../../player/packs/pack.js';
import { readLink } from '../../../player/visit.js';
import { consume, follow, settingsContext } from '../../shell/contexts.js';
import { Page } from '../../shell/page.js';
import type { Route } from '../../shell/route.js';
import { PackEditor } from './editor.js';
import { readLayout } from './layout.js';
import { t } from './messages.js';
import { packLink, renderPackList } from './pack-list.js';
import { renderPack } from './pack-view.js';
import { printPageStyles } from './styles.js';

/** A new pack is not stored until it is first changed. */
const newPack = (): Pack => ({
  id: randomId(),
  name: '',
  parts: [],
  layout: readLayout(),
  edits: {},
});

/** The list of packs, or one of them. */
export class PrintPage extends Page {
  static override styles = [Page.styles, printPageStyles];

  readonly #packs = this.reading(
    () => [this.stores.packs],
    () => listPacks(this.stores),
  );
  #shown: PackEditor | 'list' | undefined;
  /** The pack that a puzzle joins when a link brings one. */
  #lastId: string | undefined;
  #lastChange = Promise.resolve();

  constructor() {
    super();
    // The pages have words on them, and the settings hold the language.
    const settings = consume(this, settingsContext);
    follow(
      this,
      () => [settings()],
      () => this.#editor?.update(),
    );
    follow(
      this,
      () => [this.stores.packs],
      () => void this.#inTurn(() => this.#catchUp()),
    );
  }

  override get lastingAddress(): string {
    return this.#editor ? packLink(this.#editor.pack.id) : super.lastingAddress;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#show(undefined);
  }

  protected override open({ game, query }: Route): Promise<void> {
    return this.#inTurn(async () => {
      try {
        await (game?.puzzlesOf ? this.#bring(game, query) : this.#openById(query));
      } finally {
        if (!this.#shown) this.#show('list');
      }
    });
  }

  protected override render() {
    const editor = this.#editor;
    const packs = this.#shown === 'list' && this.#packs.value;
    return html`${editor ? keyed(editor, renderPack(editor, this.#add)) : nothing}
    ${packs ? renderPackList(this, packs, this.#begin) : nothing} ${this.dialogs.render()}`;
  }

  get #editor(): PackEditor | undefined {
    return this.#shown === 'list' ? undefined : this.#shown;
  }

  #show(shown: PackEditor | 'list' | undefined): void {
    this.#editor?.form.close();
    this.#shown = shown;
    this.#lastId = this.#editor?.pack.id ?? this.#lastId;
    // The page may have been left while a pack was opening.
    if (shown && !this.isConnected) this.#show(undefined);
    this.requestUpdate();
  }

  async #openById(query: string): Promise<void> {
    const id = new URLSearchParams(query).get('pack');
    const pack = id && (await readPack(this.stores, id));
    this.#show(pack ? await PackEditor.open(this, pack) : 'list');
    if (id && !pack) this.warn(t('missingPack'));
  }

  async #bring(game: GameMeta, query: string): Promise<void> {
    const visit = await readLink(this.stores, game, query);
    const last = this.#lastId === undefined ? undefined : await readPack(this.stores, this.#lastId);
    const editor = await PackEditor.open(this, last ?? newPack());
    const daily = visit.kind === 'daily' ? visit.date : undefined;
    try {
      await editor.add({ game: game.id, options: visit.options, daily }, true);
    } catch (failure) {
      editor.form.close();
      throw failure;
    }
    this.#show(editor);
  }

  readonly #begin = (game: GameMeta, options: Options): void => {
    this.#lastId = undefined;
    location.hash = linkTo(`print/${game.id}`, options);
  };

  readonly #add = (game: GameMeta, options: Options): void =>
    void this.#inTurn(async () => {
      const editor = this.#editor;
      const count = editor?.parts.length;
      await editor?.add({ game: game.id, options }, false);
      await this.updateComplete;
      // The new part lies before the button that added it, where Tab would never lead.
      if (editor?.parts.length !== count)
        [...this.renderRoot.querySelectorAll<HTMLElement>('.part > summary')].at(-1)?.focus();
    });

  /** Shows what another tab has made of the pack, so that the next change here does not undo it. */
  async #catchUp(): Promise<void> {
    const editor = this.#editor;
    const stored = editor && (await readPack(this.stores, editor.pack.id));
    if (stored && editor.isBehind(stored)) this.#show(await PackEditor.open(this, stored));
  }

  /** Parts load at different speeds, and must still join the pack in the order that was asked for. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    return (this.#lastChange = this.#lastChange.then(() => this.attempt(work)));
  }
}

define('playtags-print', PrintPage);
