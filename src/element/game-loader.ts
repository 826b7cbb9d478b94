import type { GameDefinition } from '../core/definition.js';
import { Emitter } from '../core/emitter.js';
import { randomId } from '../core/ids.js';
import { stopIfCancelled, type RunOptions } from '../core/loading.js';
import { andThen, type MaybePromise } from '../core/maybe-promise.js';
import { now } from '../core/now.js';
import { fits, isSamePuzzle, parseOptionsOrThrow, without, type Options } from '../core/options.js';
import { Session, type AnySession } from '../core/session.js';
import { gamesChannel, listen } from '../storage/channels.js';
import type { Database } from '../storage/database.js';
import { storageError } from '../storage/errors.js';
import { SaveStore } from '../storage/save-store.js';
import type { GameSummary } from '../storage/summary.js';
import type { Change } from './change.js';
import { SessionFinder } from './session-finder.js';

/** What a page says through a game's attributes. `options` is the same object until one changes. */
export interface Configuration {
  options: Options;
  storageKey: string;
}

type LoadEvent<Puzzle, State, Move> =
  | Extract<Change<Move>, { type: 'loading' | 'progress' | 'error' | 'storage-recovered' }>
  | { type: 'revealed' }
  | { type: 'loaded'; previous: Session<Puzzle, State, Move> | undefined };

interface LoadRequest<Puzzle, State, Move> {
  find(
    finder: SessionFinder<Puzzle, State, Move>,
    run: RunOptions,
  ): MaybePromise<Session<Puzzle, State, Move>>;
  /** The game that is given up if the load succeeds. */
  replaces?: Session<Puzzle, State, Move> | undefined;
  isStartingOver?: boolean;
  /** A failure goes to the caller alone. */
  isQuiet?: boolean;
}

/** Decides which game is on the board. The latest request wins, and a failed one changes nothing. */
export class GameLoader<Puzzle, State, Move> {
  readonly events = new Emitter<LoadEvent<Puzzle, State, Move>>();
  /** Absent until the first load is done. */
  session: Session<Puzzle, State, Move> | undefined;
  saves: SaveStore<Puzzle, State, Move>;
  /** From 0 to 1 during a load that can tell. */
  progress: number | undefined;

  readonly #definition: GameDefinition<Puzzle, State, Move>;
  readonly #database: Database;
  readonly #label: (puzzle: Puzzle) => string;
  #attributes: Options | undefined;
  #pending: AbortController | undefined;
  /** Settles as the latest load does. */
  #ready = Promise.resolve();
  #watching: BroadcastChannel | undefined;
  #isWatching = false;

  constructor(
    definition: GameDefinition<Puzzle, State, Move>,
    database: Database,
    label: (puzzle: Puzzle) => string,
  ) {
    this.#definition = definition;
    this.#label = label;
    this.#database = database;
    this.saves = this.#createStore('');
  }

  get isLoading(): boolean {
    return !this.session || this.#pending !== undefined;
  }

  /** The first load has failed, and so has its fallback. */
  get hasFailed(): boolean {
    return !this.session && !this.#pending && this.#attributes !== undefined;
  }

  hasConfiguration({ options, storageKey }: Configuration): boolean {
    return options === this.#attributes && storageKey === this.saves.key;
  }

  /** Follows the attributes, if they have changed. */
  configure(configuration: Configuration): void {
    const { options, storageKey } = configuration;
    const hasNewOptions = options !== this.#attributes;
    const oldKey = this.saves.key;
    this.#remember(configuration);
    if (!hasNewOptions && (storageKey === oldKey || !storageKey)) return;

    const previous = storageKey === oldKey ? this.session : undefined;
    const mayResume = ({ id, isDisposable }: GameSummary) =>
      !previous || (storageKey !== '' && id !== previous.id && !isDisposable);
    const wanted = previous ? { ...this.#stickyOptions(previous), ...options } : options;
    // A game that was begun before the page named a `storage-key` goes on under that key.
    const carried = hasNewOptions || oldKey || this.#pending ? undefined : this.session;
    void this.#load({
      find: (finder) =>
        carried?.isUnderway ? carried : finder.fitting(wanted, mayResume, carried),
      replaces: this.#unreachable,
    });
  }

  /** Opens the puzzle that these values give. A failure only rejects. */
  async open(values: Record<string, unknown>): Promise<void> {
    const options = parseOptionsOrThrow(this.#definition.parsers, values);
    const present = this.session;
    await this.#load({ find: (finder) => finder.exact(options, present), isQuiet: true });
    if (this.session === present) await this.checkOtherTabs();
  }

  /** The same for options that may be slow to come. A failure is reported too. */
  switchTo(getOptions: (run: RunOptions) => MaybePromise<Options>): Promise<void> {
    return this.#load({
      find: (finder, run) =>
        andThen(getOptions(run), (options) => finder.exact(options, this.session)),
    });
  }

  /** Starts the present kind of puzzle afresh, with some `changes`, and gives the old game up. */
  startOver(changes?: Options): void {
    const replaces = this.#pending ? undefined : this.session;
    const present = replaces
      ? { ...this.#localAttributes, ...without(replaces.options, 'seed') }
      : this.#attributes;
    const options = { ...present, ...changes };
    void this.#load({ find: (finder) => finder.create(options), replaces, isStartingOver: true });
  }

  /** Opens a save, whatever the attributes say. Throws, and changes nothing, if it cannot. */
  restore(saved: unknown, configuration: Configuration): void {
    const session = Session.restore(this.#definition.rules, saved, now);
    this.#remember(configuration);
    void this.#load({ find: () => session, replaces: this.#unreachable });
  }

  /** Goes on with the ended game as it was before its last move, under a new id. */
  reopen(): void {
    const ended = this.session!;
    const saved = { ...ended.save(), id: randomId(), log: ended.log.slice(0, -1) };
    this.replace(Session.restore(ended.rules, saved, now));
  }

  /** Puts a game on the board, and gives up the one that was there. */
  replace(session: Session<Puzzle, State, Move>): void {
    void this.#load({ find: () => session, replaces: this.session });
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

  /** Resolves once the board shows whatever newer game storage has. */
  async checkOtherTabs(): Promise<void> {
    const { session } = this;
    if (!this.isLoading && session && (await this.saves.isOvertaken(session)))
      await this.#catchUp(session, false);
  }

  /** While it is watching, an import or a deletion in any tab is followed at once. */
  setWatching(isWatching: boolean): void {
    const { key } = this.saves;
    this.#isWatching = isWatching;
    this.#watching?.close();
    this.#watching =
      isWatching && key ? listen(gamesChannel(key), () => void this.checkOtherTabs()) : undefined;
  }

  #load(request: LoadRequest<Puzzle, State, Move>): Promise<void> {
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

  async #run(request: LoadRequest<Puzzle, State, Move>, signal: AbortSignal): Promise<void> {
    const onProgress = (fraction: number) => {
      if (signal.aborted) return;
      this.progress = fraction;
      this.events.emit({ type: 'progress' });
    };
    const run = { signal, onProgress };
    const finder = new SessionFinder(this.#definition, this.saves, run);
    let session: Session<Puzzle, State, Move>;
    try {
      const finding = request.find(finder, run);
      session = finding instanceof Promise ? await finding : finding;
    } catch (error) {
      stopIfCancelled(signal);
      const fallback = this.session ?? (await this.#fallBack(finder).catch(() => undefined));
      stopIfCancelled(signal);
      this.#show(fallback);
      if (!request.isQuiet || !fallback) this.events.emit({ type: 'error', error });
      throw error;
    }
    stopIfCancelled(signal);
    this.#show(session, request.replaces);
  }

  #show(
    session: Session<Puzzle, State, Move> | undefined,
    replaces?: Session<Puzzle, State, Move>,
  ): void {
    const previous = this.session;
    this.#pending = this.progress = undefined;
    if (session === previous) return this.events.emit({ type: 'progress' });
    this.session = session;
    if (replaces) this.saves.discard(replaces);
    this.events.emit({ type: 'loaded', previous });
  }

  /** A game for a board that would otherwise stay empty. */
  async #fallBack(
    finder: SessionFinder<Puzzle, State, Move>,
  ): Promise<Session<Puzzle, State, Move>> {
    const options = this.#localAttributes;
    try {
      return await finder.fitting(options);
    } catch {
      return finder.fitting(without(options, this.#definition.stickyOption ?? ''));
    }
  }

  /** Shows what another tab or an import has made of the present game. */
  async #catchUp(stale: AnySession, hasNewMoves: boolean): Promise<void> {
    const { saves, session } = this;
    if (!session || stale !== session) return;
    const successorOptions = { ...this.#localAttributes, ...this.#stickyOptions(session) };
    const newer =
      (await saves.findLatest(({ id }) => session.hasStarted && id === session.id)) ??
      (await saves.findLatest(({ options }) => isSamePuzzle(options, session.options))) ??
      (await saves.findLatest(({ options }) => fits(options, successorOptions)));
    const isDeleted = !newer && (await saves.wasDeleted(session));
    if (session !== this.session || this.#pending || newer === session) return;

    if (newer) {
      void this.#load({ find: () => newer });
      if (session.hasStarted) this.events.emit({ type: 'error', error: storageError('stale-tab') });
    } else if (isDeleted) {
      void this.#load({ find: (finder) => this.#fallBack(finder), replaces: session });
      this.events.emit({ type: 'error', error: storageError('deleted-elsewhere') });
    } else if (hasNewMoves) saves.saveAgain(session);
  }

  #remember({ options, storageKey }: Configuration): void {
    this.#attributes = options;
    if (storageKey === this.saves.key) return;
    this.saves = this.#createStore(storageKey);
    this.setWatching(this.#isWatching);
    this.events.emit({ type: 'storage-recovered' });
  }

  #createStore(key: string): SaveStore<Puzzle, State, Move> {
    const saves = new SaveStore(this.#definition.rules, key, this.#database, this.#label);
    saves.events.subscribe((event) => {
      if (saves !== this.saves) return;
      if (event.type === 'conflict') void this.#catchUp(event.session, event.hasNewMoves);
      else if (event.type === 'revealed') {
        if (event.session === this.session) this.events.emit({ type: 'revealed' });
      } else this.events.emit(event.type === 'error' ? event : { type: 'storage-recovered' });
    });
    return saves;
  }

  /** The attributes, less those that point to a puzzle elsewhere. */
  get #localAttributes(): Options {
    return without(this.#attributes ?? {}, ...(this.#definition.source?.names ?? []));
  }

  #stickyOptions({ options }: AnySession): Options {
    const name = this.#definition.stickyOption;
    return name ? { [name]: options[name]! } : {};
  }

  /** Without storage there is no way back to a game that the page has replaced. */
  get #unreachable(): Session<Puzzle, State, Move> | undefined {
    return this.saves.key ? undefined : this.session;
  }
}
