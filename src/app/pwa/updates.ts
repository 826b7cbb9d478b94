import type { Workbox } from 'workbox-window';
import { Emitter } from '../../core/emitter.js';

/** The service worker's news: the app works offline, or a new version is ready. */
export class Updates {
  readonly changes = new Emitter();
  isOfflineReady = false;
  isOffered = false;
  #workbox: Workbox | undefined;
  #registration: ServiceWorkerRegistration | undefined;
  #isAccepted = false;
  /** The worker whose version this tab runs. */
  #own: ServiceWorker | null | undefined;

  async start(): Promise<void> {
    const { Workbox } = await import('workbox-window');
    const workbox = (this.#workbox = new Workbox('./sw.js'));
    this.#registration = await workbox.register({ immediate: true });
    // Workbox's own events stop after the second download, even if that one broke off.
    this.#registration?.addEventListener('updatefound', this.#look);
    this.#look();
    // An installed app may stay open for weeks.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) workbox.update().catch(() => undefined);
    });
  }

  /** Reloads this tab alone. The others have all their code already, and are offered the same. */
  accept(): void {
    this.#isAccepted = true;
    if (this.#registration?.waiting) this.#workbox?.messageSkipWaiting();
    else location.reload();
  }

  /** Goes by this app's registration, as the page's controller may be another app's. */
  readonly #look = (): void => {
    const { installing, waiting, active } = this.#registration ?? {};
    for (const worker of [installing, waiting, active])
      worker?.addEventListener('statechange', this.#look);
    this.#own ??= active;
    const isReplaced = active !== this.#own;
    if (isReplaced && this.#isAccepted) return location.reload();
    this.isOfflineReady ||= active?.state === 'activated';
    this.isOffered = isReplaced || Boolean(active && waiting);
    this.changes.emit();
  };
}
