import type { GameError } from '../../core/errors.js';
import { without, type Options } from '../../core/options.js';
import type { Session } from '../../core/session.js';
import { Loader, type LoaderOwner, type Soon } from '../../element/loader.js';
import { fetchBlob } from '../../pictures/decode/fetch-blob.js';
import { pictureError } from '../../pictures/errors.js';
import { readPicture } from '../../pictures/read-picture.js';
import type { Head } from '../../storage/head.js';
import { withSaves } from '../../storage/saves.js';
import { DEFAULT_MODE } from './rules/choices.js';
import { sizeFrom, type ColorPuzzle } from './rules/options.js';
import type { Fill, Painting } from './rules/rules.js';
import type { PictureSource } from './source.js';

export type ColorSession = Session<ColorPuzzle, Painting, Fill>;

const anyGame = () => true;

/** A picture can be slow to come, or fail to. A load that fails or is cancelled changes nothing. */
export class PictureLoader extends Loader<ColorPuzzle, Painting, Fill> {
  /** From 0 to 1 while a file is being read. */
  progress: number | undefined;
  readonly source: PictureSource;
  #aborter = new AbortController();
  /** Settles as the latest load does. */
  #latest: Promise<void> | undefined;

  constructor(owner: LoaderOwner<ColorPuzzle, Painting, Fill>, source: PictureSource) {
    super(owner);
    this.source = source;
  }

  /** Opens the latest game with these options, or a new one. The old game keeps its progress. */
  switchTo(options: Options): Promise<void> {
    return this.#switchTo(() => options);
  }

  /** The same for the picture in a file. `columns` and `colors` are for converting an image. */
  switchToFile(file: Blob, size: { columns?: number; colors?: number }): Promise<void> {
    const { mode } = this;
    return this.#switchTo(async () => ({ picture: await this.#read(file, size), mode }));
  }

  /** The mode in which another picture opens. */
  get mode(): string {
    const wanted = this.attributes.options.mode;
    return (this.isLoading && wanted) || (this.session?.puzzle.mode ?? DEFAULT_MODE);
  }

  cancel(): void {
    if (!this.session) return this.load(() => this.#fallBack());
    this.#abort();
    this.owner.host.requestUpdate();
  }

  /** Gives up a picture with all the progress in it. It must not be the one on the board. */
  async forget(id: string): Promise<void> {
    const { shelf } = this;
    this.source.forget(id);
    const sessions = await shelf.find(isOfPicture(id));
    for (const session of sessions) shelf.drop(session);
    if (!shelf.key) return;
    // Full storage refuses a transaction that also writes, as the shelf's next one would.
    await withSaves('readwrite', shelf.key, this.owner.game.rules.game, (saves) => {
      for (const session of sessions) saves.remove(session.id);
    }).catch(() => undefined);
  }

  override async whenReady(): Promise<void> {
    await super.whenReady();
    return this.#latest;
  }

  /** Attributes that name no picture leave the present one on the board. */
  protected override get nextOptions(): Options {
    const { options } = this.attributes;
    return options.picture || options.src ? options : this.rivalOptions;
  }

  protected override get rivalOptions(): Options {
    return { ...withoutSrc(this.attributes.options), picture: this.session!.puzzle.id };
  }

  protected override choose(
    options: Options,
    mayResume?: (head: Head) => boolean,
    otherwise?: ColorSession,
  ): Soon<ColorSession> {
    const { picture: id, src = '' } = options;
    if (id ? this.source.has(id) : !src) return super.choose(options, mayResume, otherwise);
    const fetching = id
      ? this.#recall(id)
      : this.#read(fetchBlob(src, this.#aborter.signal), sizeFrom(options));
    return fetching.then((picture) =>
      super.choose({ ...withoutSrc(options), picture }, mayResume, otherwise),
    );
  }

  protected override load(task: () => Soon<ColorSession>, replaced?: ColorSession): void {
    this.#abort();
    const { signal } = (this.#aborter = new AbortController());
    this.#latest = undefined;
    const coming = task();
    if (!(coming instanceof Promise)) return super.load(() => coming, replaced);
    this.#latest = this.#receive(coming, signal, replaced);
    // A failure is shown and announced, so nobody has to wait for the promise.
    this.pending = this.#latest.catch(() => {
      if (!signal.aborted) this.pending = undefined;
    });
    this.owner.host.requestUpdate();
  }

  #abort(): void {
    this.#aborter.abort();
    this.pending = undefined;
    this.progress = undefined;
  }

  async #receive(coming: Promise<ColorSession>, signal: AbortSignal, replaced?: ColorSession) {
    const { notices } = this.owner;
    let failure: GameError | undefined;
    const session = await coming.catch((error) => {
      failure = notices.explain(error);
      return this.session || signal.aborted ? undefined : this.#fallBack();
    });
    if (signal.aborted) throw notices.explain(pictureError('cancelled'));
    this.pending = undefined;
    if (session) this.takeUp(session, replaced);
    if (!failure) return;
    notices.report(failure);
    throw failure;
  }

  #switchTo(options: () => Soon<Options>): Promise<void> {
    this.owner.notices.clear();
    this.load(async () => this.choose(await options(), anyGame));
    return this.#latest!;
  }

  /** A game for a board that would otherwise stay empty. */
  #fallBack(): Soon<ColorSession> {
    const options = withoutSrc(this.attributes.options);
    const isAtHand = this.source.has(options.picture ?? '');
    return this.choose(isAtHand ? options : without(options, 'picture'), anyGame);
  }

  /** Gives the picture's id. */
  async #read(file: Soon<Blob>, size: { columns?: number; colors?: number }): Promise<string> {
    const { signal } = this.#aborter;
    const onProgress = (fraction: number) => {
      if (!signal.aborted) this.progress = fraction;
      this.owner.host.requestUpdate();
    };
    onProgress(0);
    return this.source.adopt(await readPicture(await file, { ...size, signal, onProgress }));
  }

  async #recall(id: string): Promise<string> {
    const [saved] = await this.shelf.find(isOfPicture(id), 1);
    if (!saved) throw pictureError('missing-picture');
    return this.source.adopt(saved.puzzle.picture, id);
  }
}

const isOfPicture = (id: string) => (head: Head) => head.options.picture === id;

const withoutSrc = (options: Options) => without(options, 'src', 'columns', 'colors');
