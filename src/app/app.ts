import { html, LitElement, nothing, render } from 'lit';
import type { GameMeta } from '../core/meta.js';
import type { ScoreBoard } from '../score-board/index.js';
import { gamesChannel, listen } from '../storage/channels.js';
import { Dialogs } from '../ui/dialogs.js';
import { liveText } from '../ui/live-text.js';
import { followLink, startAnother } from './follow-link.js';
import type { GameTag } from './game-tag.js';
import { GameTags } from './game-tags.js';
import { defineTag, gameById, GAMES, loadAllRules, loadGameList } from './games.js';
import { Installer } from './install.js';
import { preloadLazyParts } from './lazy-parts.js';
import { PROGRESS_FIELDS, routeOf } from './links.js';
import { renderHeader, renderSlots } from './navigation.js';
import { HomePage } from './pages/home.js';
import { persistWhenWorthIt } from './persistence.js';
import type { GameProgress } from './progress/game-progress.js';
import { ROUTES } from './routes.js';
import { Preferences } from './settings.js';
import { SheetHistory } from './sheet-history.js';
import type { Handover, LazyPage, Shell } from './shell.js';
import { STORAGE_KEY } from './storage-key.js';
import { dialogWord, explain, t } from './text.js';
import { Toasts } from './toasts.js';
import { Updates } from './updates.js';

const GAME_IDS = GAMES.map(({ id }) => id).join(' ');
const SCORE_MESSAGES = {
  ...Object.fromEntries(GAMES.map(({ id, name }) => [id, () => t(name)])),
  clearText: () =>
    t(
      'All results will be lost, and with them your calendar, your streaks and the stars of the journey.',
    ),
};

const loadScoreBoard = () => import('../score-board/index.js');
const loadGameProgress = () => import('./progress/game-progress.js');
const loadIncoming = () => import('./pictures/incoming.js');
const loadSettingsDialog = () => import('./settings-dialog.js');

/** Routes, header and pages. It has no shadow root, as it is the page itself. */
export class App extends LitElement {
  readonly #shell: Shell;
  readonly #home: HomePage;
  readonly #sheets = new SheetHistory();
  readonly #pages = new Map<string, LazyPage>();
  readonly #progress = new Map<GameTag, GameProgress>();
  #handover: Handover = {};
  #page = '';
  #openingCount = 0;
  #firstPage: Promise<void> | undefined;

  constructor() {
    super();
    const refresh = () => this.requestUpdate();
    const tags = new GameTags();
    this.#shell = {
      dialogs: new Dialogs(this, {
        text: dialogWord,
        whileOpen: () => tags.pause(),
      }),
      toasts: new Toasts(refresh),
      preferences: new Preferences(refresh),
      updates: new Updates(refresh),
      installer: new Installer(refresh),
      tags,
      refresh,
      goTo: (page, handover) => {
        this.#handover = handover;
        if (routeOf(location.hash).page === page) void this.#navigate(true);
        else location.hash = `#/${page}`;
      },
      results: async () => (await this.#scoreBoard()).results,
      warnIfUnloaded: (work) => this.#warnIfUnloaded(work),
    };
    this.#home = new HomePage(this.#shell);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', () => void this.#navigate(true));
    // Another tab may have played or imported meanwhile, and the date may have changed.
    const refreshHome = () => {
      if (this.#page === '' && !document.hidden) void this.#home.refresh();
    };
    document.addEventListener('visibilitychange', refreshHome);
    listen(gamesChannel(STORAGE_KEY), refreshHome);
    persistWhenWorthIt(this);
    window.launchQueue?.setConsumer(({ files: [handle] }) => {
      if (handle)
        void this.#warnIfUnloaded(async () =>
          (await loadIncoming()).openFile(this.#shell, await handle.getFile()),
        );
    });
    this.#firstPage = this.#navigate(false);
  }

  /** Fetches what the first page did not need, and installs the service worker. */
  async finishLoading(): Promise<void> {
    await this.#firstPage;
    // With all its code at hand, a tab goes on working after another tab has taken an update.
    await Promise.allSettled([
      ...GAMES.map(defineTag),
      loadAllRules(),
      loadGameList(),
      loadScoreBoard(),
      ...[...ROUTES.values()].flatMap(({ load }) => load?.() ?? []),
      loadIncoming(),
      loadGameProgress(),
      loadSettingsDialog(),
      preloadLazyParts(),
    ]);
    // Without a service worker, as on plain http or in `npm run dev`, the app works online only.
    if (import.meta.env.PROD) await this.#shell.updates.start().catch(() => undefined);
  }

  /** A page in English would flash by before the player's language came. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await this.#shell.preferences.languageReady;
    await super.scheduleUpdate();
  }

  protected override updated(): void {
    document.title = this.#page ? `${ROUTES.get(this.#page)!.title()} · Playtags` : 'Playtags';
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render() {
    const { tags, preferences, toasts, dialogs } = this.#shell;
    const page = this.#page;
    const game = gameById(page);
    const element = game && tags.get(game);
    const openSettings = () => void this.#openSettings();
    if (element) {
      element.setAttribute('feedback', preferences.feedback);
      const slots = renderSlots(this.#shell, game, element, openSettings);
      render([slots, this.#progress.get(element)?.render()], element);
    }
    const { title, isFullScreen } = ROUTES.get(page)!;
    // A page whose code has failed to load needs the header as a way out.
    const isPlaying = isFullScreen && (element || this.#pages.has(page) || this.#openingCount > 0);
    return html`<div class="themed shell ${page || 'home'} ${isPlaying ? 'playing' : ''}">
      ${isPlaying ? nothing : renderHeader(this.#shell, page, openSettings)}
      <main aria-busy=${this.#openingCount > 0}>
        <h1 tabindex="-1" class=${isFullScreen || !page ? 'unseen' : ''}>${liveText(title())}</h1>
        ${element ?? this.#renderPage()}
        <score-board
          for=${GAME_IDS}
          storage-key=${STORAGE_KEY}
          .messages=${SCORE_MESSAGES}
          ?hidden=${page !== 'scores'}
        ></score-board>
        ${toasts.render()}
      </main>
      ${dialogs.render()}
    </div>`;
  }

  #renderPage() {
    return this.#page === '' ? this.#home.render() : this.#pages.get(this.#page)?.render();
  }

  async #navigate(movesFocus: boolean): Promise<void> {
    if (!this.hasUpdated) await this.#shell.preferences.languageReady;
    const { page, query } = routeOf(location.hash);
    this.#pages.get(this.#page)?.close?.();
    this.#page = ROUTES.has(page) ? page : '';

    const { hash } = location;
    this.#openingCount++;
    this.#sheets.close();
    this.#shell.toasts.clear();
    if (page !== this.#page)
      this.#shell.toasts.warn(t('That link leads nowhere in Playtags, so here is the home page.'));
    await this.updateComplete;
    scrollTo(0, 0);
    if (movesFocus) this.querySelector('h1')?.focus({ preventScroll: true });
    await this.#warnIfUnloaded(() => this.#open(query));
    // From now on a reload or Back should find the latest game, and not follow the link again.
    const isSpent = (query || page !== this.#page) && hash === location.hash;
    if (isSpent) history.replaceState(history.state, '', `#/${this.#page}`);
    this.#openingCount--;
    this.requestUpdate();
  }

  async #open(query: string): Promise<void> {
    const { tags, toasts } = this.#shell;
    const page = this.#page;
    const game = gameById(page);
    const handover = this.#handover;
    this.#handover = {};
    if (page === '') return this.#home.refresh();
    const Page = await ROUTES.get(page)!.load?.();
    if (Page && page === this.#page) {
      if (!this.#pages.has(page)) this.#pages.set(page, new Page(this.#shell));
      await this.#pages.get(page)!.open?.(handover);
    }
    const first = game && (!query || query === 'new') ? await tags.firstOptions(game) : undefined;
    // The board must be listening before any game can end.
    const [element] = await Promise.all([game && tags.prepare(game), loadScoreBoard()]);
    this.requestUpdate();
    await this.updateComplete;
    if (!game || !element?.isConnected) return;

    element.focus();
    try {
      // The link that was followed before it may still stand in the address.
      if (handover.picture) await element.open({ picture: handover.picture });
      else if (first) await element.open(first);
      else if (query === 'new') await startAnother(game, element);
      else if (query === 'shared') void (await loadIncoming()).openShared(this.#shell);
      else if (PROGRESS_FIELDS.some((name) => new URLSearchParams(query).has(name)))
        await (await this.#progressOf(game, element)).follow(query);
      else if (query) await followLink(game, element, query);
    } catch (failure) {
      toasts.warn(explain(failure));
    }
    // The game itself shows why it could not load.
    await element.whenReady().catch(() => undefined);
    // The first move need not wait for it, and the game plays without it.
    void this.#progressOf(game, element).catch(() => undefined);
  }

  async #progressOf(game: GameMeta, element: GameTag): Promise<GameProgress> {
    const { GameProgress } = await loadGameProgress();
    if (!this.#progress.has(element))
      this.#progress.set(element, new GameProgress(this.#shell, game, element));
    return this.#progress.get(element)!;
  }

  async #scoreBoard(): Promise<ScoreBoard> {
    await Promise.all([loadScoreBoard(), this.updateComplete]);
    const scores = this.querySelector<ScoreBoard>('score-board[storage-key]')!;
    await scores.whenReady();
    return scores;
  }

  #openSettings(): Promise<void> {
    return this.#warnIfUnloaded(async () => {
      const [{ openSettingsDialog }, scores] = await Promise.all([
        loadSettingsDialog(),
        this.#scoreBoard(),
      ]);
      openSettingsDialog(this.#shell, scores, async () => {
        const page = ['daily', 'journey'].includes(this.#page)
          ? this.#pages.get(this.#page)
          : undefined;
        await Promise.all([
          this.#home.refresh(),
          this.#shell.tags.resumeUntouched(),
          page?.open?.({}),
        ]);
      });
    });
  }

  async #warnIfUnloaded(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch {
      this.#shell.toasts.warn(
        t('This part of Playtags could not be loaded. Check the connection, and reload the page.'),
      );
    }
  }
}
