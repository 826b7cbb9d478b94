import { html, LitElement, nothing } from 'lit';
import type { GameResult, ScoreBoard } from '../score-board/index.js';
import { Dialogs } from '../ui/dialogs.js';
import { followLink, GameTags, startAnother } from './game-tags.js';
import { GAMES, STORAGE_KEY, type GameEntry } from './games.js';
import { renderHeader } from './header.js';
import { Installer } from './install.js';
import { routeOf } from './links.js';
import { renderCredits } from './pages/credits.js';
import { HomePage } from './pages/home.js';
import { persistWhenWorthIt } from './persistence.js';
import { Preferences } from './settings.js';
import { findUnsaved } from './stored.js';
import { Toasts } from './toasts.js';
import { Updates } from './updates.js';

const TITLES = new Map([
  ['', 'Three small games'],
  ['scores', 'High scores'],
  ['credits', 'Credits'],
  ['embed', 'Put a game on your site'],
  ...GAMES.map(({ id, name }) => [id, name] as const),
]);
const GAME_IDS = GAMES.map(({ id }) => id).join(' ');
const DIALOG_WORDS = { close: 'Close', cancel: 'Cancel' };

const loadScoreBoard = () => import('../score-board/index.js');
const loadEmbedPage = () => import('./pages/embed.js');
const loadSettingsDialog = () => import('./settings-dialog.js');

/** The shell: routes, header and pages. It has no shadow root, as it is the page itself. */
export class App extends LitElement {
  readonly refresh = (): void => this.requestUpdate();
  readonly dialogs = new Dialogs(
    this,
    (word) => DIALOG_WORDS[word],
    (isOpen) => isOpen && this.tags.pause(),
  );
  readonly preferences = new Preferences(this.refresh);
  readonly updates = new Updates(this.refresh);
  readonly installer = new Installer(this.refresh);
  readonly toasts = new Toasts(this.refresh);
  readonly tags = new GameTags();
  readonly home = new HomePage(this);
  page = '';
  #embedPage: { render(): unknown } | undefined;
  /** Links are followed one at a time, since each borrows its game's attributes. */
  #following = Promise.resolve();
  #openingCount = 0;

  get game(): GameEntry | undefined {
    return GAMES.find(({ id }) => id === this.page);
  }

  /** Every score that this page knows of, stored or not. */
  get results(): readonly GameResult[] {
    return this.querySelector<ScoreBoard>('score-board[storage-key]')?.results ?? [];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', () => void this.#navigate(true));
    persistWhenWorthIt(this);
    void this.#navigate(false);
  }

  /** With all its code at hand, a tab goes on working after another tab has taken an update. */
  loadEverything(): Promise<unknown> {
    const games = GAMES.flatMap((game) => [game.define(), game.rules()]);
    return Promise.allSettled([...games, loadScoreBoard(), loadEmbedPage(), loadSettingsDialog()]);
  }

  async openSettings(): Promise<void> {
    await this.#withCode(async () => (await loadSettingsDialog()).openSettingsDialog(this));
  }

  async acceptUpdate(): Promise<void> {
    const { all } = this.tags;
    // The notice alone would not tell, as the player can dismiss it.
    const isUnsaved =
      all.some(({ state }) => state.error?.code.startsWith('storage-')) ||
      (await findUnsaved(all)).length > 0;
    const question = {
      title: 'Update now?',
      text: 'Storage is not working, so the progress of this visit would be lost.',
      action: 'Update',
    };
    if (!isUnsaved || (await this.dialogs.confirm(question))) this.updates.accept();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render() {
    const { game, page } = this;
    for (const element of this.tags.all)
      element.setAttribute('feedback', this.preferences.feedback);
    return html`<div class="themed shell ${page || 'home'} ${game ? 'playing' : ''}">
      ${renderHeader(this)}
      <main aria-busy=${this.#openingCount > 0}>
        <h1 tabindex="-1" class=${game ? 'unseen' : ''}>${TITLES.get(page)}</h1>
        ${game ? this.tags.get(game) : this.#renderPage()}
        <score-board
          for=${GAME_IDS}
          storage-key=${STORAGE_KEY}
          ?hidden=${page !== 'scores'}
        ></score-board>
        ${this.toasts.render()}
      </main>
      ${this.dialogs.render()}
    </div>`;
  }

  #renderPage() {
    if (this.page === '') return this.home.render();
    if (this.page === 'credits') return renderCredits();
    return this.page === 'embed' ? this.#embedPage?.render() : nothing;
  }

  async #navigate(movesFocus: boolean): Promise<void> {
    const { page, query } = routeOf(location.hash);
    this.page = TITLES.has(page) ? page : '';
    document.title = this.page ? `${TITLES.get(page)} · Playtags` : 'Playtags';
    const { hash } = location;
    this.#openingCount++;
    this.dialogs.close();
    this.toasts.clear();
    if (page !== this.page)
      this.toasts.warn('That link leads nowhere in Playtags, so here is the home page.');
    await this.updateComplete;
    scrollTo(0, 0);
    if (movesFocus) this.querySelector('h1')?.focus({ preventScroll: true });
    await this.#withCode(() => this.#open(query));
    // From now on a reload or Back should find the latest game, and not follow the link again.
    const isSpent = (query || page !== this.page) && hash === location.hash;
    if (isSpent) history.replaceState(null, '', `#/${this.page}`);
    this.#openingCount--;
    this.requestUpdate();
  }

  async #open(query: string): Promise<void> {
    const { game, page } = this;
    if (page === '') return this.home.refresh();
    if (page === 'embed') this.#embedPage ??= new (await loadEmbedPage()).EmbedPage(this);
    // The board must be listening before any game can end.
    const [element] = await Promise.all([game && this.tags.prepare(game), loadScoreBoard()]);
    this.requestUpdate();
    await this.updateComplete;
    if (!game || !element?.isConnected) return;
    element.focus();
    if (!query) return element.whenReady().catch(() => undefined);
    this.#following = this.#following
      .then(() =>
        query === 'new' ? startAnother(game, element) : followLink(game, element, query),
      )
      .catch((failure: Error) => this.toasts.warn(failure.message));
    await this.#following;
  }

  async #withCode(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch {
      this.toasts.warn(
        'This part of Playtags could not be loaded. Check the connection, and reload the page.',
      );
    }
  }
}
