import { ContextProvider } from '@lit/context';
import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type PropertyDeclarations } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { openStores, type Stores } from '../../storage/stores.js';
import { followColorScheme } from '../../ui/light-dark.js';
import { liveText } from '../../ui/live-text.js';
import { guardRepeatTaps } from '../../ui/repeat-taps.js';
import { Installer } from '../pwa/install.js';
import { persistWhenWorthIt } from '../pwa/persistence.js';
import { Updates } from '../pwa/updates.js';
import { AppElement } from './app-element.js';
import {
  follow,
  installerContext,
  settingsContext,
  STORAGE_KEY,
  storesContext,
  updatesContext,
} from './contexts.js';
import { t } from './messages.js';
import { renderHomeHeader, renderHomeLink, renderUpdate } from './navigation.js';
import type { Page } from './page.js';
import type { Route } from './route.js';
import { routeOf } from './routes.js';
import { SettingsStore } from './settings.js';
import { SheetHistory } from './sheet-history.js';
import { shellStyles } from './styles.js';
import { Toasts } from './toasts.js';
import { awaitTypeface } from './typeface.js';

/** Fetching the rest of the app would slow the first page's first moments. */
const OFFLINE_DELAY_MS = 1000;

/** Follows the address, and shows its page under the header. */
export class App extends AppElement {
  static override styles = [AppElement.styles, shellStyles];
  static override properties: PropertyDeclarations = {
    route: { state: true },
    isOpening: { state: true },
  };

  declare route: Route;
  /** The page has not yet shown what the route asks for. */
  declare isOpening: boolean;

  #followedHash = '';
  readonly #settings = new SettingsStore();
  readonly #updates = new Updates();
  readonly #toasts = new Toasts(this, this.stores.failureChanges);
  readonly #sheets = new SheetHistory();

  readonly #code = new Task(this, {
    args: () => [this.route],
    task: async ([route]) => {
      await route.page.load(route);
      return route;
    },
    onError: (failure) => {
      this.report(failure);
      this.isOpening = false;
    },
  });

  constructor() {
    super();
    new ContextProvider(this, { context: storesContext, initialValue: this.stores });
    new ContextProvider(this, { context: settingsContext, initialValue: this.#settings });
    new ContextProvider(this, { context: updatesContext, initialValue: this.#updates });
    new ContextProvider(this, { context: installerContext, initialValue: new Installer() });
    follow(this, () => [this.#updates, { changes: this.stores.failureChanges }]);
    followColorScheme(this);
    guardRepeatTaps(this);
    persistWhenWorthIt(this, [this.stores.drawings, this.stores.packs, this.stores.handIns]);
    addEventListener('hashchange', () => void this.#navigate());
    this.addEventListener('page-open', () => setTimeout(this.#prepareOffline, OFFLINE_DELAY_MS), {
      once: true,
    });
    window.launchQueue?.setConsumer(({ files: [handle] }) => {
      if (handle) void this.attempt(() => this.#openFile(handle));
    });
    awaitTypeface(this);
    void this.stores.database.warmUp();
    this.#followAddress();
  }

  override get stores(): Stores {
    return openStores(STORAGE_KEY);
  }

  /** A page in English would flash by before the player's language came. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await this.#settings.languageReady;
    await super.scheduleUpdate();
  }

  protected override render() {
    const { route } = this;
    const { page } = route;
    const fillsScreen = this.#fillsScreen;
    const isHome = !route.name;
    const hasWayBack = !isHome && !fillsScreen;
    return html`<div class="themed shell ${fillsScreen ? 'playing' : ''} ${isHome ? 'home' : ''}">
      <header>
        ${hasWayBack ? renderHomeLink() : nothing}
        <h1 tabindex="-1" class=${hasWayBack ? '' : 'unseen'}>${liveText(page.title(route))}</h1>
        ${hasWayBack ? renderUpdate(this, this.#updates, 'bare') : nothing}
        ${isHome ? renderHomeHeader(this, this.#updates) : nothing}
      </header>
      <main aria-busy=${this.isOpening} @page-open=${this.#onPageOpen}>
        ${cache(this.#renderPage())}
        ${this.#toasts.render(page.hasOwnNotices ? undefined : this.stores.failure)}
      </main>
      ${this.dialogs.render()}
    </div>`;
  }

  protected override updated(): void {
    const { route } = this;
    document.title = route.name ? `${route.page.title(route)} · Playtags` : 'Playtags';
    this.toggleAttribute('playing', this.#fillsScreen);
  }

  /** A page whose code has failed to load needs the header as a way out. */
  get #fillsScreen(): boolean {
    return Boolean(this.route.page.isFullScreen) && this.#code.status !== TaskStatus.ERROR;
  }

  /** The page stays while another link to it is followed. */
  #renderPage() {
    const loaded = this.#code.value;
    return loaded?.name === this.route.name ? loaded.page.render(loaded) : nothing;
  }

  #followAddress(): void {
    this.#followedHash = location.hash;
    const route = routeOf(location.hash);
    this.route = route ?? routeOf('')!;
    this.isOpening = true;
    this.#toasts.show(route ? undefined : { kind: 'problem', text: () => t('unknownRoute') });
  }

  async #navigate(): Promise<void> {
    this.#sheets.close();
    this.#followAddress();
    await this.updateComplete;
    scrollTo(0, 0);
    if (this.isOpening) this.renderRoot.querySelector('h1')?.focus({ preventScroll: true });
  }

  readonly #onPageOpen = ({ target }: Event): void => {
    const { route } = this;
    if ((target as Page).route !== route) return;
    this.isOpening = false;
    void this.#shortenAddress(route, (target as Page).lastingAddress);
  };

  /** From then on a reload or Back finds the latest game, and does not follow the link again. */
  async #shortenAddress(route: Route, address: string): Promise<void> {
    // Until the puzzle and its rival are stored, only the link's fields can bring them back. A command
    // such as `new` has none, and Back must not repeat it.
    if ((await this.stores.hasUnsaved()) && route.query.includes('=')) return;
    // The address changes before its event comes, so it may already be another link's.
    if (route === this.route && location.hash === this.#followedHash)
      history.replaceState(history.state, '', address);
  }

  /** Without a network or a service worker, as on plain http, the app goes on as it is. */
  readonly #prepareOffline = (): void => {
    import('../pwa/offline.js')
      .then(({ prepareOffline }) => prepareOffline(this.#updates))
      .catch(() => undefined);
  };

  async #openFile(handle: FileSystemFileHandle): Promise<void> {
    const { playFile } = await import('../pwa/incoming.js');
    await playFile(this, await handle.getFile());
  }
}
