import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameError } from '../core/errors.js';
import type { Notices } from '../element/controllers/notices.js';
import { isOwnId } from '../pictures/model/own-id.js';
import type { Picture } from '../pictures/model/picture.js';
import { isStorageFailure, storageError } from '../storage/errors.js';
import { openStores } from '../storage/stores.js';

/** Keeps a board up to date with the results under its `storage-key`, and reports their troubles. */
export class StoredResults implements ReactiveController {
  stores = openStores('');
  /** The present names of the player's own pictures, by variant. A result has the name that it had then. */
  ownNames = new Map<string, string | undefined>();
  readonly #host: ReactiveElement;
  readonly #notices: Notices;
  #subscriptions: (() => void)[] = [];
  #reportedFailure: GameError | undefined;
  #hasReportedUnreadable = false;
  #naming = Promise.resolve();

  constructor(host: ReactiveElement, notices: Notices) {
    this.#host = host;
    this.#notices = notices;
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

  async whenSettled(): Promise<void> {
    await this.stores.results.whenSettled();
    await this.#naming;
  }

  hostConnected(): void {
    const { results, pictures, failureChanges } = this.stores;
    this.hostDisconnected();
    this.#subscriptions = [results.changes, pictures.changes, failureChanges].map((changes) =>
      changes.subscribe(this.#onChange),
    );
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
    this.#naming = this.#naming.then(() => this.#readNames());
  };

  async #readNames(): Promise<void> {
    const { results, pictures } = this.stores;
    const variants = new Set(results.all.map(({ variant }) => variant).filter(isOwnId));
    const named = [...variants].map(async (variant) => {
      const id = variant.split('/')[0]!;
      const record = (await pictures.get(id)) as { picture?: Picture } | undefined;
      return [variant, record?.picture?.name] as const;
    });
    this.ownNames = new Map(await Promise.all(named));
    this.#host.requestUpdate();
  }
}
