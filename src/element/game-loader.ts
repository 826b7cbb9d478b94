import { isRecord } from '../core/checks.js';
import type { AnyDefinition } from '../core/definition.js';
import { Emitter } from '../core/emitter.js';
import type { GameError } from '../core/errors.js';
import { randomId } from '../core/ids.js';
import { stopIfCancelled, type TaskOptions } from '../core/loading.js';
import { andThen, type MaybePromise } from '../core/maybe-promise.js';
import { now } from '../core/now.js';
import {
  fits,
  isSamePuzzle,
  only,
  parseOptionsOrThrow,
  without,
  type Options,
} from '../core/options.js';
import { Session, type AnySession } from '../core/session.js';
import { storageError } from '../storage/errors.js';
import type { GamesChange, SaveOutcome } from '../storage/game-repository.js';
import type { Stores } from '../storage/stores.js';
import { hasProgress, revisionOf, type GameSummary } from '../storage/summary.js';
import type { Change } from './change.js';
import { isOwnChoice } from './own-choice.js';
import { fixedOptions, SessionFinder } from './session-finder.js';
import { keptOnChange, optionsOfNewGame } from './sticky-options.js';

/** What a page says through a game's attributes. `options` is the same object until one changes. */
export interface Configuration {
  options: Options;
  storageKey: string;
}

type LoadEvent =
  | Extract<Change<never>, { type: 'loading' | 'progress' | 'error' | 'storage-recovered' }>
  | { type: 'revealed' }
  | { type: 'loaded'; previous: AnySession | undefined };

interface LoadRequest {
  find(finder: SessionFinder, run: TaskOptions): MaybePromise<AnySession>;
  /** The game that is given up if the load succeeds. */
  replaces?: AnySession;
  isStartingOver?: boolean;
  /** A failure goes to the caller alone. */
  isQuiet?: boolean;
}

/** Decides which game is on the board. The latest request wins, and a failed one changes nothing. */
export class GameLoader {
  readonly events = new Emitter<LoadEvent>();
  /** Absent until the first load is done. */
  session: AnySession | undefined;
  /** Those of the present `storage-key`. */
  stores: Stores;
  /** From 0 to 1 during a load that can tell. */
  progress: number | undefined;

  readonly #definition: AnyDefinition;
  readonly #openStores: (key: string) => Stores;
  #attributes: Options | undefined;
  #pending: AbortController | undefined;
  #preparing: AbortController | undefined;
  /** Settles as the latest load does. */
  #ready = Promise.resolve();
  /** Ends the subscriptions to the stores. It is empty unless the loader is watching. */
  #subscriptions: (() => void)[] = [];
  #reportedFailure: GameError | undefined;
  /** The game that the attributes gave while storage could not be asked for a saved one. */
  #standIn: AnySession | undefined;

  constructor(definition: AnyDefinition, openStores: (key: string) => Stores) {
    this.#definition = definition;
    this.#openStores = openStores;
    this.stores = openStores('');
  }

  get isLoading(): boolean {
    return !this.session || this.#pending !== undefined;
  }

  /** The first load has failed, and so has its fallback. */
  get hasFailed(): boolean {
    return !this.session && !this.#pending && this.#attributes !== undefined;
  }

  get attributes(): Options {
    return this.#attributes ?? {};
  }

  hasConfiguration({ options, storageKey }: Configuration): boolean {
    return options === this.#attributes && storageKey === this.stores.key;
  }

  /** Follows the attributes, if they have changed. */
  configure(configuration: Configuration): void {
    const { options, storageKey } = configuration;
    const hasNewOptions = options !== this.#attributes;
    const oldKey = this.stores.key;
    const keepsGame = this.#differsOnlyInChangeable(options) && !this.#pending;
    const before = this.attributes;
    this.#remember(configuration);
    if (!hasNewOptions && (storageKey === oldKey || !storageKey)) return;

    const previous = storageKey === oldKey ? this.session : undefined;
    if (previous && keepsGame) {
      const changed = { ...fixedOptions(this.#definition, previous.options), ...options };
      return void this.#load({ find: (finder) => finder.changed(previous, changed) });
    }
    const mayResume = (game: GameSummary, isFit: boolean) =>
      previous
        ? isFit && storageKey !== '' && game.id !== previous.id && !game.isDisposable
        : isFit || isOwnChoice(game, options);
    const wanted =
      previous && !this.#definition.source?.isUsed(options)
        ? {
            ...keptOnChange(this.#stickyNames, previous.options, { before, after: options }),
            ...options,
          }
        : options;
    // A game that was begun before the page named a `storage-key` goes on under that key.
    const carried = hasNewOptions || oldKey || this.#pending ? undefined : this.session;
    const find = (finder: SessionFinder) =>
      andThen(finder.fitting(wanted, mayResume, carried), (found) => {
        this.#standIn = this.stores.failure && found;
        return found;
      });
    void this.#load({
      find: carried?.isUnderway ? () => carried : find,
      replaces: this.#unreachable,
    });
  }

  /** Opens the puzzle that these values give. A failure only rejects. */
  async open(values: Record<string, unknown>): Promise<void> {
    const options = parseOptionsOrThrow(this.#definition.parsers, values);
    const present = this.session;
    this.#preparing?.abort();
    await this.#load({ find: (finder) => finder.exact(options, present), isQuiet: true });
    if (this.session === present) await this.checkOtherTabs();
  }

  /** The same for options that may be slow to come. A failure is reported too. */
  switchTo(getOptions: (run: TaskOptions) => MaybePromise<Options>): Promise<void> {
    return this.#load({
      find: (finder, run) =>
        andThen(getOptions(run), (options) => finder.exact(options, this.session)),
    });
  }

  /** Starts the present kind of puzzle afresh, with some `changes`, and gives the old game up. */
  startOver(changes?: Options): void {
    const replaces = this.#pending ? undefined : this.session;
    const attributes = without(this.#localAttributes, ...(this.#definition.optionalOptions ?? []));
    const present = replaces
      ? optionsOfNewGame(this.#stickyNames, replaces.options, attributes)
      : this.#attributes;
    const options = { ...present, ...changes };
    void this.#load({ find: (finder) => finder.create(options), replaces, isStartingOver: true });
  }

  /** Begins the very same puzzle again as a new game, and gives the old game up. */
  restart(): boolean {
    const replaces = this.session;
    if (!replaces || this.#pending) return false;
    void this.#load({ find: (finder) => finder.start(replaces.puzzle), replaces });
    return true;
  }

  /** Fetches any code that `restore` needs for a save. A later save or `open` cancels the wait. */
  prepare(saved: unknown): MaybePromise<void> {
    this.#preparing?.abort();
    const { signal } = (this.#preparing = new AbortController());
    const fetching = this.#definition.rules.prepare?.(isRecord(saved) && saved.puzzle);
    return andThen(fetching, () => stopIfCancelled(signal));
  }

  /** Opens a save, whatever the attributes say. Throws, and changes nothing, if it cannot. */
  restore(saved: unknown, configuration: Configuration): void {
    const restored = Session.restore(this.#definition.rules, saved, now);
    this.#remember(configuration);
    const { games } = this.stores;
    if (this.#unreachable) games.discard(this.#unreachable);
    const session = games.isIdTaken(restored) ? restored.copy({ id: randomId() }) : restored;
    void this.#load({ find: () => session });
  }

  /** Goes on with the ended game as it was before its last move, under a new id. */
  reopen(): void {
    const ended = this.session!;
    const session = ended.copy({ id: randomId(), log: ended.log.slice(0, -1) });
    void this.#load({ find: () => session, replaces: ended });
  }

  /** Stays with the game on the board. Without one, it loads any that can be had. */
  cancel(): void {
    void this.#load({ find: (finder) => this.session ?? this.#fallBack(finder) });
  }

  /** Waits for the last load, however many overtake the present one. */
  async whenReady(): Promise<void> {
    while (this.#pending) await this.#ready.catch(() => undefined);
    return this.#ready;
  }

  /** Stores the game on the board, and follows what the write finds out. */
  save(): void {
    const { session, stores } = this;
    if (!session) return;
    stores.games.save(session, (outcome) => {
      if (session === this.session && stores === this.stores) this.#onSaved(session, outcome);
    });
  }

  /** Resolves once the board shows whatever newer game storage has. */
  async checkOtherTabs(): Promise<void> {
    const { session } = this;
    if (!this.isLoading && session && (await this.stores.games.isOvertaken(session)))
      await this.#catchUp(session);
  }

  /** While it is watching, failures are reported, and imports and deletions are followed at once. */
  setWatching(isWatching: boolean): void {
    for (const unsubscribe of this.#subscriptions.splice(0)) unsubscribe();
    if (!isWatching) return;
    this.#subscriptions = [
      this.stores.games.changes.subscribe((change) => this.#onGamesChange(change)),
      this.stores.failureChanges.subscribe(() => this.#reportFailure()),
    ];
    this.#reportFailure();
  }

  #load(request: LoadRequest): Promise<void> {
    this.#pending?.abort();
    const { signal } = (this.#pending = new AbortController());
    this.progress = undefined;
    this.events.emit({ type: 'loading', isStartingOver: request.isStartingOver ?? false });

    this.#ready = Promise.resolve();
    const loading = this.#run(request, signal);
    const handled = loading.catch(() => undefined);
    if (this.#pending?.signal === signal) this.#ready = request.isQuiet ? handled : loading;
    return loading;
  }

  async #run(request: LoadRequest, signal: AbortSignal): Promise<void> {
    const onProgress = (fraction: number) => {
      if (signal.aborted) return;
      this.progress = fraction;
      this.events.emit({ type: 'progress' });
    };
    const run = { signal, onProgress };
    const finder = new SessionFinder(this.#definition, this.stores.games, run);
    let session: AnySession;
    try {
      const finding = request.find(finder, run);
      session = finding instanceof Promise ? await finding : finding;
    } catch (error) {
      stopIfCancelled(signal);
      const fallback = this.session ?? (await this.#fallBack(finder).catch(() => undefined));
      stopIfCancelled(signal);
      this.#show(fallback, finder.replaced);
      if (!request.isQuiet || !fallback) this.events.emit({ type: 'error', error });
      throw error;
    }
    stopIfCancelled(signal);
    this.#show(session, request.replaces, finder.replaced);
  }

  #show(session: AnySession | undefined, ...givenUp: (AnySession | undefined)[]): void {
    const previous = this.session;
    this.#pending = this.progress = undefined;
    if (session === previous) return this.events.emit({ type: 'progress' });
    this.session = session;
    for (const game of givenUp) if (game) this.stores.games.discard(game);
    this.events.emit({ type: 'loaded', previous });
  }

  /** A game for a board that would otherwise stay empty. */
  async #fallBack(finder: SessionFinder): Promise<AnySession> {
    const attributes = this.#localAttributes;
    const anyPicture = without(attributes, ...this.#stickyNames);
    for (const options of [attributes, anyPicture]) {
      try {
        return await finder.fitting(options);
      } catch {
        // That picture, or that of the latest save, is missing or cannot be fetched.
      }
    }
    return finder.exact(anyPicture);
  }

  #onGamesChange(change: GamesChange): void {
    if (change.type === 'set-aside' && change.game === this.#definition.rules.game)
      this.events.emit({ type: 'error', error: change.error });
    if (change.type !== 'replaced') return;

    const { session } = this;
    if (this.#pending || !session || session !== this.#standIn || session.hasStarted)
      return void this.checkOtherTabs();
    this.#standIn = undefined;
    void this.#load({
      find: (finder) =>
        finder.fitting(this.attributes, (game, isFit) => isFit && hasProgress(game), session),
    });
  }

  #onSaved(session: AnySession, outcome: SaveOutcome): void {
    if (outcome.type === 'revealed') return this.events.emit(outcome);
    if (this.#pending) return;
    if (outcome.type === 'overtaken') return void this.#catchUp(session);

    const { copy } = outcome;
    if (outcome.isBehind) {
      const finding = this.stores.games.findLatest(session.rules, ({ id }) => id === session.id);
      void this.#load({ find: () => andThen(finding, (further) => further ?? copy) });
      this.events.emit({ type: 'error', error: storageError('stale-tab') });
    } else {
      if (session.status === 'playing') copy.resume();
      void this.#load({ find: () => copy });
    }
  }

  /** Shows what another tab or an import has made of the present game, which has no unsaved move. */
  async #catchUp(session: AnySession): Promise<void> {
    const { games } = this.stores;
    const revision = revisionOf(session.log);
    const findOther = (isWanted: (summary: GameSummary) => boolean) =>
      games.findLatest(
        session.rules,
        (other) => (other.id !== session.id || other.mark !== revision) && isWanted(other),
      );
    const successorOptions = {
      ...without(this.#localAttributes, ...this.#stickyNames),
      ...only(session.options, ...this.#stickyNames),
    };
    const newer =
      (await findOther(({ id }) => session.hasStarted && id === session.id)) ??
      (await findOther(({ options }) => isSamePuzzle(options, session.options))) ??
      (await findOther(({ options }) => fits(options, successorOptions)));
    const isDeleted = !newer && (await games.isPictureDeleted(session));
    // A move that was made meanwhile is being saved, and that write decides.
    if (session !== this.session || this.#pending || revision !== revisionOf(session.log)) return;

    if (newer) {
      void this.#load({ find: () => newer });
      if (session.hasStarted) this.events.emit({ type: 'error', error: storageError('stale-tab') });
    } else if (isDeleted) {
      void this.#load({ find: (finder) => this.#fallBack(finder), replaces: session });
      this.events.emit({ type: 'error', error: storageError('deleted-elsewhere') });
    }
  }

  #reportFailure(): void {
    const { failure } = this.stores;
    const reported = this.#reportedFailure;
    if (failure === reported) return;
    this.#reportedFailure = failure;
    if (reported) this.events.emit({ type: 'storage-recovered' });
    if (failure) this.events.emit({ type: 'error', error: failure });
  }

  #remember({ options, storageKey }: Configuration): void {
    this.#attributes = options;
    if (storageKey === this.stores.key) return;
    this.stores = this.#openStores(storageKey);
    this.setWatching(this.#subscriptions.length > 0);
  }

  #differsOnlyInChangeable(options: Options): boolean {
    const old = this.#attributes;
    if (!old || isSamePuzzle(old, options)) return false;
    return isSamePuzzle(
      fixedOptions(this.#definition, old),
      fixedOptions(this.#definition, options),
    );
  }

  /** The attributes, less those that point to a puzzle elsewhere. */
  get #localAttributes(): Options {
    return without(this.attributes, ...(this.#definition.source?.names ?? []));
  }

  get #stickyNames(): string[] {
    return (
      this.#definition.stickyOptions?.({ ...this.#attributes, ...this.session?.options }) ?? []
    );
  }

  /** Without storage there is no way back to a game that the page has replaced. */
  get #unreachable(): AnySession | undefined {
    return this.stores.key ? undefined : this.session;
  }
}
