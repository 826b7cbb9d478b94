import { errorsFrom } from './errors.js';
import type { MaybePromise } from './maybe-promise.js';

export const loadErrors = {
  cancelled: 'Loading was cancelled.',
  'not-ready': 'There is no game to save yet. Wait for whenReady().',
  'part-not-loaded':
    'This part of the game could not be loaded. Check the connection and try again.',
};
export const loadError = errorsFrom(loadErrors);

/** How a caller follows and stops slow work. */
export interface TaskOptions {
  /** Aborting rejects with the error `cancelled`. */
  signal?: AbortSignal;
  /** Hears how much is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export function stopIfCancelled(signal?: AbortSignal): void {
  if (signal?.aborted) throw loadError('cancelled');
}

/** Turns the failure of a dynamic import into an error that a player can act on. */
export function lazyPart<Module>(importing: Promise<Module>): Promise<Module> {
  return importing.catch(() => Promise.reject(loadError('part-not-loaded')));
}

/** A module that a game can play without. All tags share it once one has fetched it. */
export class LazyModule<Module> {
  /** Absent until it has been fetched. Code that cannot wait imports the module itself, and sets this. */
  value: Module | undefined;
  readonly #import: () => Promise<Module>;

  constructor(importModule: () => Promise<Module>) {
    this.#import = importModule;
  }

  /** For code that runs only after a `load`. */
  get loaded(): Module {
    if (!this.value) throw loadError('part-not-loaded');
    return this.value;
  }

  /** Like `load`, but with no promise once the module is there. */
  loadIfAbsent(): MaybePromise<Module> {
    return this.value ?? this.load();
  }

  /** After a failure, the next call tries again. */
  readonly load = async (): Promise<Module> => (this.value ??= await lazyPart(this.#import()));

  /** Fetches it if it is still absent. Nobody waits for it, so a failure is not worth a notice. */
  prefetch(onLoaded: () => void): void {
    if (!this.value) this.load().then(onLoaded, () => undefined);
  }
}
