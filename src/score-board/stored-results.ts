import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameError } from '../core/errors.js';
import type { Notices } from '../element/controllers/notices.js';
import { isStorageFailure, storageError } from '../storage/errors.js';
import { openStores } from '../storage/stores.js';
import { Album } from './album.js';

/** Keeps a board up to date with the results under its `storage-key`, and reports their troubles. */
export class StoredResults implements ReactiveController {
  stores = openStores('');
  readonly album: Album;
  readonly #host: ReactiveElement;
  readonly #notices: Notices;
  #subscriptions: (() => void)[] = [];
  #reportedFailure: GameError | undefined;
  #hasReportedUnreadable = false;

  constructor(host: ReactiveElement, notices: Notices) {
    this.#host = host;
    this.#notices = notices;
    this.album = new Album(host);
    host.addController(this);
  }

  /** Results that came before the page named a key go on under that key. */
  useKey(key: string): void {
    const old = this.stores;
    if (key === old.key) return;
    this.hostDisconnected();
    this.stores = openStores(key);
    if (!old.key && old.results.all.length > 0) this.stores.results.add(...old.results.all);
    if (this.#host.isConnected) this.hostConnected();
  }

  hostConnected(): void {
    const { results, pictures, failureChanges } = this.stores;
    this.hostDisconnected();
    this.#subscriptions = [
      results.changes.subscribe(this.#onChange),
      failureChanges.subscribe(this.#onChange),
      pictures.changes.subscribe(this.album.refresh),
    ];
    this.album.refresh();
    void results.ready.then(this.#onChange);
  }

  hostDisconnected(): void {
    for (const unsubscribe of this.#subscriptions.splice(0)) unsubscribe();
  }

  readonly #onChange = (): void => {
    const { failure, results } = this.stores;
    this.#host.requestUpdate();
    if (failure !== this.#reportedFailure) {
      this.#reportedFailure = failure;
      this.#notices.clear(isStorageFailure);
      if (failure) this.#notices.report(failure);
    }
    if (results.hasUnreadable !== this.#hasReportedUnreadable) {
      this.#hasReportedUnreadable = results.hasUnreadable;
      if (results.hasUnreadable) this.#notices.report(storageError('results-set-aside'));
    }
  };
}
