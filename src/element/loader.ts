import { randomId } from '../core/ids.js';
import { now } from '../core/now.js';
import { fits, without, type Options } from '../core/options.js';
import { Session } from '../core/session.js';
import type { Head } from '../storage/summary.js';
import { Shelf, shelfError } from '../storage/save-store.js';
import { Attributes } from './attributes.js';
import type { Puzzles } from './game-view.js';
import { isAboutStorage, type Notices } from './notices.js';

export interface LoaderOwner<P, S, M> {
  readonly host: HTMLElement & { storageKey?: string; requestUpdate(): void };
  readonly game: Puzzles<P, S, M>;
  readonly notices: Notices;
  readonly settings: Attributes;
  label(puzzle: P): string;
  onOpen(): void;
}

export type Soon<Value> = Value | Promise<Value>;

/** Decides which game is on the board. The latest request wins. */
export class Loader<P, S, M> {
  /** Absent until the first load is done. */
  session: Session<P, S, M> | undefined;
  shelf: Shelf<P, S, M>;
  readonly attributes: Attributes;
  protected readonly owner: LoaderOwner<P, S, M>;
  /** The load that the board is waiting for. */
  protected pending: Promise<void> | undefined;

  constructor(owner: LoaderOwner<P, S, M>) {
    this.owner = owner;
    this.attributes = new Attributes(owner.host, owner.game.parsers, owner.notices);
    this.shelf = this.#shelfFor('');
  }

  get isLoading(): boolean {
    return this.#isStale || Boolean(this.pending);
  }

  /** Follows the attributes, if they have changed. */
  sync(): void {
    if (!this.#isStale) return;
    const { session: current, shelf: oldShelf } = this;
    const hasChanged = this.#readAttributes();
    const { key } = this.shelf;
    const isNewKey = key !== oldShelf.key;
    if (!hasChanged && !(isNewKey && key)) return;
    const previous = isNewKey ? undefined : current;
    const mayResume = (head: Head) =>
      !previous || (key !== '' && head.id !== previous.id && !head.isDisposable);
    // A game that was begun before the page named a `storage-key` goes on under that key.
    const carried = hasChanged || oldShelf.key || this.pending ? undefined : current;
    const options = previous ? this.nextOptions : this.attributes.options;
    this.load(
      () => (carried?.isUnderway ? carried : this.choose(options, mayResume, carried)),
      this.#unkept,
    );
  }

  /** Starts the present kind of puzzle afresh, with some `changes`, and gives the old game up. */
  startOver(changes?: Options): void {
    const settled = this.pending ? undefined : this.session;
    const present = settled && without(settled.options, 'seed');
    this.owner.notices.clear();
    this.load(() => this.choose({ ...this.attributes.options, ...present, ...changes }), settled);
  }

  /** Throws, and changes nothing, if the save cannot be opened. */
  restore(saved: unknown): void {
    const session = Session.restore(this.owner.game.rules, saved, now);
    this.#readAttributes();
    this.load(() => session, this.#unkept);
  }

  /** Waits for the last load, however many overtake the present one. */
  async whenReady(): Promise<void> {
    while (this.pending) await this.pending;
  }

  newSession(options: Options): Session<P, S, M> {
    const { game } = this.owner;
    return new Session(game.rules, game.make(options), randomId(), now);
  }

  /** What the present game gives way to when the attributes change. */
  protected get nextOptions(): Options {
    return this.attributes.options;
  }

  /** What another tab's game must have, to be one that has replaced the present game. */
  protected get rivalOptions(): Options {
    return this.attributes.options;
  }

  /** The latest game with these options that `mayResume`, or `otherwise`, or else a new one. */
  protected choose(
    options: Options,
    mayResume?: (head: Head) => boolean,
    otherwise?: Session<P, S, M>,
  ): Soon<Session<P, S, M>> {
    const orNew = ([found]: Session<P, S, M>[]) => found ?? otherwise ?? this.newSession(options);
    if (!mayResume) return orNew([]);
    const isWanted = (head: Head) => fits(head.options, options) && mayResume(head);
    const { shelf } = this;
    return shelf.key ? shelf.find(isWanted, 1).then(orNew) : orNew(shelf.held(isWanted));
  }

  /** Waits only when it must, so that a plain `newGame()` has taken effect when it returns. */
  protected load(task: () => Soon<Session<P, S, M>>, replaced?: Session<P, S, M>): void {
    const coming = task();
    this.owner.host.requestUpdate();
    if (coming instanceof Session) return this.takeUp(coming, replaced);
    const pending = (this.pending = coming.then((session): void => {
      if (this.pending === pending) this.takeUp(session, replaced);
    }));
  }

  protected takeUp(session: Session<P, S, M>, replaced?: Session<P, S, M>): void {
    const old = this.session;
    if (old?.status === 'playing' && old !== session) old.pause();
    this.pending = undefined;
    this.session = session;
    if (replaced && replaced !== session) this.shelf.drop(replaced);
    this.shelf.takeUp(session);
    this.owner.onOpen();
  }

  get #storageKey(): string {
    return String(this.owner.host.storageKey ?? '').trim();
  }

  get #isStale(): boolean {
    return this.attributes.areStale || this.#storageKey !== this.shelf.key;
  }

  /** Without storage there is no way back to a game that the page has replaced. */
  get #unkept(): Session<P, S, M> | undefined {
    return this.shelf.key ? undefined : this.session;
  }

  #readAttributes(): boolean {
    const { notices, settings } = this.owner;
    if (this.#storageKey !== this.shelf.key) {
      this.shelf.stopRetrying();
      this.shelf = this.#shelfFor(this.#storageKey);
      notices.clear(isAboutStorage);
    }
    notices.clear((error) => !isAboutStorage(error) && !settings.errors.includes(error));
    return this.attributes.read();
  }

  async #catchUp(stale: Session<P, S, M>, hasPlayedOn: boolean): Promise<void> {
    const { shelf, rivalOptions } = this;
    const [same] = await shelf.find((head) => head.id === stale.id, 1);
    const [newer] = same ? [same] : await shelf.find((head) => fits(head.options, rivalOptions), 1);
    if (stale !== this.session || this.pending || newer === stale) return;
    if (newer) {
      this.load(() => newer);
      this.owner.notices.report(shelfError('stale-tab'));
    } else if (hasPlayedOn) shelf.revive(stale);
  }

  #shelfFor(key: string): Shelf<P, S, M> {
    const { game, notices } = this.owner;
    return new Shelf(key, {
      rules: game.rules,
      label: (puzzle) => this.owner.label(puzzle),
      onTrouble: notices.tellOfStorage,
      onStale: (session, hasPlayedOn) => void this.#catchUp(session, hasPlayedOn),
    });
  }
}
